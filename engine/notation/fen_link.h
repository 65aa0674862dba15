#pragma once

#include <string>
#include <string_view>

namespace jackdaw {

// The FEN in what was pasted, without the link, percent-encoding, label or quotation marks around it. Knows
// the paths of lichess's analysis board and editor, and any "fen=" parameter. Other text is returned as it
// is.
std::string unwrap_fen(std::string_view text);

}  // namespace jackdaw

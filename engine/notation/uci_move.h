#pragma once

#include <string>
#include <string_view>

#include "chess/position.h"

namespace jackdaw {

// With `chess960`, castling is written as the king taking its rook.
std::string make_uci_move(Move move, bool chess960);
// Takes either spelling of castling.
Result<Move> parse_uci_move(const Position& position, std::string_view text);

}  // namespace jackdaw

#pragma once

#include "notation/uci_move.h"

namespace jackdaw {

// For the moves of a game so far, which may include the null move "0000".
inline Result<Move> parse_uci_move_or_pass(const Position& position, std::string_view text) {
  if (text == "0000" && !position.in_check()) return Move::null();
  return parse_uci_move(position, text);
}

}  // namespace jackdaw

#pragma once

#include <string>
#include <string_view>

#include "chess/position.h"

namespace jackdaw {

// The square that UCI names as a move's destination.
constexpr Square uci_destination(Move move, bool chess960) {
  return move.kind() == Move::kCastling && !chess960 ? move.castled_king() : move.to();
}

// With `chess960`, castling is written as the king taking its rook.
std::string make_uci_move(Move move, bool chess960);
// Takes either spelling of castling.
Result<Move> parse_uci_move(const Position& position, std::string_view text);

// For the moves of a game so far, which may include the null move "0000".
inline Result<Move> parse_uci_move_or_pass(const Position& position, std::string_view text) {
  if (text == "0000" && !position.in_check()) return Move::null();
  return parse_uci_move(position, text);
}

// The legal move between two squares, or why there is none. `promotion` is kNoPieceType for other moves.
Result<Move> find_move(const Position& position, Square from, Square to, PieceType promotion);

}  // namespace jackdaw

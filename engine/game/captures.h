#pragma once

#include "game/cursor.h"

namespace jackdaw {

// How many of each piece have been taken on the way to the cursor.
inline ByPiece<int> count_captures(const Cursor& cursor) {
  ByPiece<int> taken = {};
  for (const Cursor::Step& step : cursor.steps()) {
    if (step.captured != kNoPiece) ++taken[step.captured];
  }
  return taken;
}

// White's lead by the values that players count in.
inline int material_balance(const Position& position) {
  constexpr ByPieceType<int> kPawns = {1, 3, 3, 5, 9, 0};
  int balance = 0;
  for (const Square square : Squares(position.occupied())) {
    const Piece piece = position.piece_on(square);
    balance += color_of(piece) == kWhite ? kPawns[type_of(piece)] : -kPawns[type_of(piece)];
  }
  return balance;
}

}  // namespace jackdaw

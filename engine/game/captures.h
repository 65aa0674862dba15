#pragma once

#include "chess/material.h"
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
  return pawn_units(position, kWhite) - pawn_units(position, kBlack);
}

}  // namespace jackdaw

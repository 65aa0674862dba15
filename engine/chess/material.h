#pragma once

#include "chess/position.h"

namespace jackdaw {

// The values that players count with.
inline constexpr ByPieceType<int> kPawnUnits = {1, 3, 3, 5, 9, 0};

inline int pawn_units(const Board& position, Color color) {
  int units = 0;
  for (const Square square : Squares(position.pieces(color)))
    units += kPawnUnits[type_of(position.piece_on(square))];
  return units;
}

// Whether a side's material could ever mate, even with the other side's help. A flag fall against a side
// that cannot is a draw.
inline bool can_mate(const Position& position, Color color) {
  const Bitboard own = position.pieces(color) & ~position.pieces(kKing);
  const Bitboard theirs = position.pieces(~color) & ~position.pieces(kKing);
  const Bitboard knights = position.pieces(kKnight);
  const Bitboard bishops = position.pieces(kBishop);
  if ((own & ~(knights | bishops)) != 0) return true;
  if (own == 0) return false;
  // A lone knight needs an enemy piece to block the king in, and a queen there could always take it.
  if ((own & knights) != 0) return several(own) || (theirs & ~position.pieces(kQueen)) != 0;
  // Bishops on one colour need a blocker on the other, of a kind that cannot step into the check.
  const bool both_colors = (bishops & kDarkSquares) != 0 && (bishops & ~kDarkSquares) != 0;
  return both_colors || (theirs & (knights | position.pieces(kPawn))) != 0;
}

inline bool is_insufficient_material(const Position& position) {
  return (position.pieces(kPawn) | position.orthogonal_sliders()) == 0 && !can_mate(position, kWhite) &&
         !can_mate(position, kBlack);
}

}  // namespace jackdaw

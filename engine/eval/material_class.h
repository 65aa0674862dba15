#pragma once

#include "chess/board.h"

namespace jackdaw {

inline constexpr int kMaterialClasses = 16;

// The kind of game that the pieces make. The same pawn more wins in one kind and draws in another, so each
// has its own head in the network.
inline int material_class(const Board& position) {
  enum FirstClass : std::uint8_t {
    kQueenEnding = 0,
    kQueensAndPieces = 1,
    kPawnEnding = 5,
    kOppositeBishops = 6,
    kRookEnding = 8,
    kMinorEnding = 10,
    kRooksAndMinors = 12
  };
  const int men = count(position.occupied());
  const auto size = [men](auto... limits) { return ((men > limits ? 1 : 0) + ...); };
  const Bitboard bishops = position.pieces(kBishop);
  const Bitboard minors = bishops | position.pieces(kKnight);
  const Bitboard rooks = position.pieces(kRook);

  if (position.pieces(kQueen) != 0)
    return (minors | rooks) == 0 ? kQueenEnding : kQueensAndPieces + size(14, 20, 26);
  if (minors == 0) return rooks == 0 ? kPawnEnding : kRookEnding + size(9);
  const bool has_opposite_bishops = minors == bishops && count(bishops) == 2 &&
                                    count(position.pieces(kWhite, kBishop)) == 1 &&
                                    count(bishops & kDarkSquares) == 1;
  if (has_opposite_bishops) return kOppositeBishops + (rooks == 0 ? 1 : 0);
  return rooks == 0 ? kMinorEnding + size(9) : kRooksAndMinors + size(10, 15, 21);
}

}  // namespace jackdaw

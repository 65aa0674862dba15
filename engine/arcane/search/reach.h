#pragma once

#include "arcane/rules/position.h"
#include "chess/material.h"

namespace jackdaw::arcane {

// What the unfrozen pieces of one side attack. Prizes are in pawns, as players count.
class Reach {
 public:
  Reach(const Position& position, Color side);

  Bitboard all() const { return all_; }
  Bitboard of(PieceType type) const { return by_type_[type]; }
  // By the pieces that can use a portal.
  Bitboard of_officers() const { return of(kKnight) | of(kBishop) | of(kRook) | of(kQueen); }

  // What this side wins by taking a piece on a square at once.
  int prize(PieceType victim, Square square, const Reach& defence) const;
  // The same if the piece cannot leave, so that there is time to attack it first.
  int slow_prize(const Position& position, Square square, const Reach& defence) const;
  // The greatest of each among the enemy pieces on some squares.
  int best_prize(const Position& position, Bitboard squares, const Reach& defence) const;
  int best_slow_prize(const Position& position, Bitboard squares, const Reach& defence) const;

 private:
  ByPieceType<Bitboard> by_type_ = {};
  Bitboard all_ = 0;
  // Where its pawns can step.
  Bitboard pawn_steps_;
};

inline Bitboard minors(const Board& board) { return board.pieces(kKnight) | board.pieces(kBishop); }
inline Bitboard officers(const Board& board, Color side) {
  return board.pieces(side) & ~(board.pieces(kPawn) | board.pieces(kKing));
}

inline int Reach::prize(PieceType victim, Square square, const Reach& defence) const {
  if (!contains(all_, square)) return 0;
  const int units = kPawnUnits[victim];
  if (!contains(defence.all_, square)) return units;
  for (const PieceType type : {kPawn, kKnight, kBishop, kRook}) {
    if (contains(by_type_[type], square)) return std::max(units - kPawnUnits[type], 0);
  }
  return 0;
}

}  // namespace jackdaw::arcane

#pragma once

#include <cstdlib>

#include "chess/bitboard.h"

// The moves of the pieces as a rulebook gives them, to check the tables against.
namespace jackdaw::slow {

inline bool reaches(Piece piece, Square from, Square to, Bitboard occupied) {
  const int files = file_of(to) - file_of(from);
  const int ranks = rank_of(to) - rank_of(from);
  const int distance = std::abs(files) > std::abs(ranks) ? std::abs(files) : std::abs(ranks);
  const PieceType type = type_of(piece);
  if (type == kPawn) return std::abs(files) == 1 && ranks * 8 == pawn_step(color_of(piece));
  if (type == kKnight) return std::abs(files * ranks) == 2;
  if (type == kKing || distance == 0) return distance == 1;
  const bool diagonal = std::abs(files) == std::abs(ranks) && type != kRook;
  const bool straight = files * ranks == 0 && type != kBishop;
  if (!diagonal && !straight) return false;
  for (int step = 1; step < distance; ++step) {
    if (contains(occupied, offset(from, (to - from) / distance * step))) return false;
  }
  return true;
}

inline Bitboard attacks(Piece piece, Square from, Bitboard occupied) {
  Bitboard reached = 0;
  for (const Square to : Squares(kAllSquares)) {
    if (reaches(piece, from, to, occupied)) reached |= bit(to);
  }
  return reached;
}

}  // namespace jackdaw::slow

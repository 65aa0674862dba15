#pragma once

#include "chess/position.h"

namespace jackdaw {

// Where a board lets each piece be put down, by the square that it stands on. Castling goes onto the rook,
// and also onto the king's destination where that cannot be taken for an ordinary step.
using Destinations = BySquare<Bitboard>;

Bitboard destinations_of(Move move);
Destinations legal_destinations(const Position& position);
// For the side not to move: at least every move that some reply would make legal.
Destinations premove_destinations(const Board& position, Bitboard castling_rooks, Square skipped);
inline Destinations premove_destinations(const Position& position) {
  return premove_destinations(position, position.castling_rooks(), position.en_passant());
}

inline bool promotes(Piece piece, Square to) {
  return type_of(piece) == kPawn && relative_rank(color_of(piece), to) == 7;
}

}  // namespace jackdaw

#pragma once

#include "chess/setup.h"

// The rights that a position editor can offer for a placement.
namespace jackdaw {

// The outermost rook on each side of a king on its first rank. Outside Chess960, both must be at home.
Bitboard possible_castling_rooks(const Setup& setup, bool chess960);
// The squares on which the side to move could capture en passant. None if the position is illegal.
Bitboard possible_en_passant_squares(Setup setup);

}  // namespace jackdaw

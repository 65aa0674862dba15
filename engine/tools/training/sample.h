#pragma once

#include <array>
#include <cstdint>

#include "chess/position.h"

namespace jackdaw {

// A labelled position in 32 bytes, turned so that White is to move. A data file is an array of these.
struct Sample {
  Bitboard occupied;
  // Four bits for each occupied square, from a1 up.
  std::array<std::uint8_t, 16> pieces;
  // In the teacher's units.
  std::int16_t score;
  ByColor<Square> kings;

  static Sample of(const Position& position, int score) {
    const Color us = position.turn();
    Sample sample = {0,
                     {},
                     static_cast<std::int16_t>(score),
                     {relative_square(us, position.king(us)), relative_square(us, position.king(~us))}};
    sample.occupied = us == kWhite ? position.occupied() : __builtin_bswap64(position.occupied());
    int index = 0;
    for (const Square square : Squares(sample.occupied)) {
      sample.pieces[index / 2] |= (position.piece_on(relative_square(us, square)) ^ int{us})
                                  << (index % 2 * 4);
      ++index;
    }
    return sample;
  }

  Piece piece(int index) const { return static_cast<Piece>(pieces[index / 2] >> (index % 2 * 4) & 15); }
};

static_assert(sizeof(Sample) == 32);

}  // namespace jackdaw

#pragma once

#include <bit>
#include <cstdint>

#include "chess/types.h"

namespace jackdaw {

// A set of squares: bit 0 is a1, bit 63 is h8.
using Bitboard = std::uint64_t;

inline constexpr Bitboard kAllSquares = ~Bitboard{0};
inline constexpr Bitboard kDarkSquares = 0xaa55aa55aa55aa55;

constexpr Bitboard bit(Square square) { return Bitboard{1} << square; }
constexpr Bitboard file_mask(int file) { return Bitboard{0x0101010101010101} << file; }
constexpr Bitboard rank_mask(int rank) { return Bitboard{0xff} << (8 * rank); }
constexpr Bitboard relative_rank_mask(Color color, int rank) { return rank_mask(rank ^ (color * 7)); }

constexpr bool contains(Bitboard set, Square square) { return (set >> square & 1) != 0; }
constexpr int count(Bitboard set) { return std::popcount(set); }
constexpr bool several(Bitboard set) { return (set & (set - 1)) != 0; }
// The set must not be empty.
constexpr Square lowest(Bitboard set) { return static_cast<Square>(std::countr_zero(set)); }
constexpr Square highest(Bitboard set) { return static_cast<Square>(63 - std::countl_zero(set)); }

constexpr Bitboard forward(Color color, Bitboard set) { return color == kWhite ? set << 8 : set >> 8; }
constexpr Bitboard west(Bitboard set) { return (set & ~file_mask(0)) >> 1; }
constexpr Bitboard east(Bitboard set) { return (set & ~file_mask(7)) << 1; }

// for (const Square square : Squares(set)), from a1 to h8.
class Squares {
 public:
  constexpr explicit Squares(Bitboard set) : remaining_(set) {}

  constexpr Squares begin() const { return *this; }
  static constexpr Squares end() { return Squares(0); }
  constexpr Square operator*() const { return lowest(remaining_); }
  constexpr void operator++() { remaining_ &= remaining_ - 1; }
  constexpr bool operator==(const Squares&) const = default;

 private:
  Bitboard remaining_;
};

}  // namespace jackdaw

#pragma once

#include "chess/bitboard.h"

namespace jackdaw::arcane {

// How many more of its owner's turns each piece stays frozen, from 0 to 3. Each binary digit of the counts is
// a bitboard, so that all of them count down at once.
class Freezes {
 public:
  Bitboard squares() const { return ones_ | twos_; }
  int turns(Square square) const {
    return (contains(ones_, square) ? 1 : 0) + (contains(twos_, square) ? 2 : 0);
  }
  // The squares that stay frozen for at least so many turns, from 1 to 3.
  Bitboard lasting(int turns) const { return turns == 1 ? squares() : turns == 2 ? twos_ : ones_ & twos_; }

  void set(Bitboard squares, int turns) {
    thaw(squares);
    ones_ |= (turns & 1) != 0 ? squares : 0;
    twos_ |= (turns & 2) != 0 ? squares : 0;
  }
  void thaw(Bitboard squares) {
    ones_ &= ~squares;
    twos_ &= ~squares;
  }
  // Returns the squares that thaw.
  Bitboard count_down(Bitboard among) {
    among &= squares();
    twos_ &= ~among | ones_;
    ones_ ^= among;
    return among & ~squares();
  }

  bool operator==(const Freezes&) const = default;

 private:
  Bitboard ones_ = 0;
  Bitboard twos_ = 0;
};

// A side has at most one crowned queen, since it cannot cast while it has one.
struct Crown {
  Square square = kNoSquare;
  std::uint8_t turns = 0;

  explicit operator bool() const { return square != kNoSquare; }
  bool operator==(const Crown&) const = default;
};

// Every effect that runs out. Each counts its owner's turns, the one in progress included; Turn::count_down
// alone advances them.
struct Timers {
  Freezes freezes;
  ByColor<Crown> crowns = {};
  ByColor<std::uint8_t> cooldowns = {};

  bool operator==(const Timers&) const = default;
};

}  // namespace jackdaw::arcane

#pragma once

#include "arcane/rules/hand.h"
#include "arcane/rules/timers.h"
#include "chess/setup.h"

namespace jackdaw::arcane {

struct Totem {
  // The card that placed it.
  Card card = kNoCard;
  Square square = kNoSquare;

  explicit operator bool() const { return card != kNoCard; }
  bool operator==(const Totem&) const = default;
};

// What Arcane adds to a position of chess.
struct Magic {
  Timers timers;
  // None or two.
  Bitboard portals = 0;
  ByColor<Hand> hands = {};
  ByColor<Totem> totems = {};
  // The side to move has yet to make this turn's draft.
  bool drafting = false;
  // The side to move began its turn in check or without a move, and must make a plain chess move.
  bool off = false;

  bool operator==(const Magic&) const = default;
};

// A description of a position that nobody has checked yet. Position::from_setup does that.
struct Setup {
  jackdaw::Setup chess = chess960_start(kStandardStartNumber);
  Magic magic;
};

}  // namespace jackdaw::arcane

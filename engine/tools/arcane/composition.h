#pragma once

#include <optional>

#include "arcane/rules/position.h"
#include "chess/random.h"

namespace jackdaw::arcane {

// A position from a game, being edited into an attack on one king. The hands are empty, nothing is frozen or
// crowned, neither king is in check, no piece can simply be won, and the next draft is as far off as can be.
class Composition {
 public:
  // The side to move is the attacker. None unless it is a middlegame that is still open.
  static std::optional<Composition> of(const Position& source);

  // With one piece taken off, or set down near the defender's king; or none, if that is no composition.
  std::optional<Composition> edited(Random& random) const;

  const Position& attacker_to_move() const { return attacking_; }
  const Position& defender_to_move() const { return defending_; }

 private:
  Composition(const Position& attacking, const Position& defending)
      : attacking_(attacking), defending_(defending) {}
  static std::optional<Composition> from_setup(Setup setup, const Deal& deal);

  Position attacking_;
  Position defending_;
};

}  // namespace jackdaw::arcane

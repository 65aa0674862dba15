#pragma once

#include <cstdint>
#include <memory>
#include <string>

#include "arcane/game/game.h"
#include "arcane/search/engine.h"
#include "chess/random.h"

namespace jackdaw::arcane {

// The computer, or the computer with one of its abilities taken away.
struct Style {
  enum Casting : std::uint8_t { kWell, kNever, kAtRandom };

  std::string name = "full";
  Casting casting = kWell;
  Weights weights = kWeights;
  int level = SearchLimits::kTopLevel;
};

// "full", "never-casts", "casts-at-random", "no-card-terms", "level:N", or "weights:FILE" with what `fit`
// printed.
Result<Style> parse_style(const std::string& name);

// The game's position, with the turns before it.
SearchRoot root_of(const Game& game);

class Player {
 public:
  struct Decision {
    Action action;
    // For the side to move.
    Score score;
  };

  // At the top level, it starts no new iteration after so many nodes.
  Player(const Network& network, Style style, std::uint64_t nodes);

  const Style& style() const { return style_; }
  void new_game() { engine_.new_game(); }
  Decision decide(const Game& game, Random& random) { return decide(game, random, style_.level); }
  Decision decide(const Game& game, Random& random, int level);

 private:
  Style style_;
  std::uint64_t nodes_;
  Engine engine_;
};

}  // namespace jackdaw::arcane

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "arcane/game/game.h"

namespace jackdaw::arcane {

// A position that one card decides.
struct Puzzle {
  enum Kind : std::uint8_t {
    // Only a cast of it mates within `turns`.
    kAttack,
    // Only a cast of it escapes a mate within `turns`.
    kRescue,
    // The other side holds it, and so mates within `turns` after all but a few actions.
    kParry
  };

  Card card;
  Kind kind;
  int turns;
  Game game;
  std::vector<Action> answers = {};
};

// Every right answer, by mate_solver.h; none unless the position is what the puzzle claims.
std::vector<Action> prove(const Puzzle& puzzle);

// One line: card, kind, turns, position and answers, with semicolons between them.
std::string make_puzzle_text(const Puzzle& puzzle);
// Passes over the lines that begin with #.
Result<std::vector<Puzzle>> parse_puzzles(std::string_view text);

}  // namespace jackdaw::arcane

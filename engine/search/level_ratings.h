#pragma once

#include <array>

namespace jackdaw {

// Roughly how each level plays on the scale of Stockfish 19's UCI_Elo. docs/figures.md has the matches.
inline constexpr std::array<int, 12> kLevelRatings = {200,  500,  800,  1100, 1350, 1650,
                                                      1850, 2200, 2500, 2800, 3100, 3400};

constexpr int level_nearest(int rating) {
  int level = 1;
  while (level < static_cast<int>(kLevelRatings.size()) &&
         2 * rating > kLevelRatings[level - 1] + kLevelRatings[level])
    ++level;
  return level;
}

}  // namespace jackdaw

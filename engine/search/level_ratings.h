#pragma once

#include <array>

namespace jackdaw {

// Roughly how each level plays on the scale of Stockfish 19's UCI_Elo. docs/figures.md has the matches.
inline constexpr std::array<int, 12> kLevelRatings = {200,  550,  900,  1200, 1450, 1650,
                                                      1950, 2300, 2550, 2850, 3100, 3400};

constexpr int level_nearest(int rating) {
  int level = 1;
  while (level < static_cast<int>(kLevelRatings.size()) &&
         2 * rating > kLevelRatings[level - 1] + kLevelRatings[level])
    ++level;
  return level;
}

}  // namespace jackdaw

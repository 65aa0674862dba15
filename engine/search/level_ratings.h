#pragma once

#include <array>

namespace jackdaw {

// Roughly how each level plays on the scale of Stockfish 19's UCI_Elo. docs/figures.md has the matches.
inline constexpr std::array<int, 12> kLevelRatings = {400,  700,  1000, 1250, 1500, 1750,
                                                      2000, 2250, 2500, 2700, 2900, 3200};

constexpr int level_nearest(int rating) {
  int level = 1;
  while (level < static_cast<int>(kLevelRatings.size()) &&
         2 * rating > kLevelRatings[level - 1] + kLevelRatings[level])
    ++level;
  return level;
}

}  // namespace jackdaw

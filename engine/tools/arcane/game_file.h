#pragma once

#include <string_view>
#include <vector>

#include "arcane/game/game.h"

namespace jackdaw::arcane {

// Takes the texts of games one after another, as self-play and the server write them. An error names the
// game.
Result<std::vector<Game>> parse_games(std::string_view text);

// 1 for a win, and a half for a draw. The game must be finished.
inline double points_of(const Game& game, Color side) {
  const std::optional<Color> winner = game.outcome().value_or(Outcome{}).winner;
  return !winner ? 0.5 : *winner == side ? 1 : 0;
}

}  // namespace jackdaw::arcane

#pragma once

#include <gtest/gtest.h>

#include "arcane/game/position_text.h"
#include "chess/random.h"

namespace jackdaw::arcane::samples {

// With the first card table, whose numbers never change.
inline Game game_at(const std::string& position) {
  const Result<Game> game = parse_position(position + " cards=1");
  EXPECT_TRUE(game) << position << ": " << game.error().message;
  return game ? *game : Game(Deal(0));
}

// Most legal actions are casts, so these games are full of magic.
inline Action random_action(const Game& game, Random& random) {
  const std::vector<Action> actions = game.legal_actions();
  return actions[random.below(static_cast<std::uint32_t>(actions.size()))];
}

// Calls visit(game) at each position of the first turns of some random games.
inline void for_random_positions(int games, const auto& visit) {
  constexpr int kActions = 120;
  Random random(11);
  for (int number = 0; number < games; ++number) {
    for (Game game{Deal(number)}; !game.is_over() && game.length() < kActions;
         game.play(random_action(game, random)))
      visit(game);
  }
}

}  // namespace jackdaw::arcane::samples

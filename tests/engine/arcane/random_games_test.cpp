#include "arcane/random_games.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace jackdaw::arcane {
namespace {

TEST(ArcaneRandomGames, AgreeWithTheReferenceAndMeetEveryCardAndEvent) {
  Tally tally;
  for (std::uint32_t seed = 0; seed < 200; ++seed)
    ASSERT_EQ(check_random_game(seed, seed < 60 ? 1 : 20, tally), "");
  EXPECT_GT(*std::ranges::min_element(tally.casts), 50);
  EXPECT_GT(*std::ranges::min_element(tally.events), 50);
  EXPECT_GT(tally.most_legal_actions, 1000U);
}

}  // namespace
}  // namespace jackdaw::arcane

#include "game/clock.h"

#include <gtest/gtest.h>

namespace jackdaw {
namespace {

Clock started_clock() {
  Clock clock(Clock::State{{{{10'000, 2000}, {5000, 0}}}});
  clock.start(kWhite, 100);
  return clock;
}

TEST(Clock, APressAddsTheIncrementAndHandsOver) {
  Clock clock = started_clock();
  EXPECT_TRUE(clock.press(3100));
  EXPECT_EQ(clock.running(), kBlack);
  EXPECT_EQ(clock.remaining(kWhite, 4100), 9000);
  EXPECT_EQ(clock.remaining(kBlack, 4100), 4000);
  EXPECT_FALSE(Clock().press(0));
}

TEST(Clock, ALatePressDoesNotSaveAFallenFlag) {
  Clock clock = started_clock();
  EXPECT_EQ(clock.flagged(10'099), std::nullopt);
  EXPECT_FALSE(clock.press(10'100));
  EXPECT_EQ(clock.flagged(10'100), kWhite);
  EXPECT_EQ(clock.remaining(kWhite, 99'000), 0);
}

TEST(Clock, APauseCostsNothing) {
  Clock clock = started_clock();
  clock.pause(1100);
  EXPECT_EQ(clock.running(), std::nullopt);
  clock.resume(50'000);
  clock.resume(50'500);
  EXPECT_EQ(clock.remaining(kWhite, 51'000), 8000);
}

TEST(Clock, TimeNeverRunsBackwards) {
  Clock clock = started_clock();
  EXPECT_TRUE(clock.press(0));
  EXPECT_EQ(clock.remaining(kWhite, 100), 12'000);
  EXPECT_EQ(clock.remaining(kBlack, 100), 5000);
}

TEST(Clock, IsRestoredPausedAndResetToItsControl) {
  Clock clock(started_clock().save(4100));
  EXPECT_EQ(clock.remaining(kWhite, 90'000), 6000);
  clock.resume(0);
  EXPECT_EQ(clock.remaining(kWhite, 1000), 5000);
  clock.reset();
  EXPECT_EQ(clock.turn(), std::nullopt);
  EXPECT_EQ(clock.remaining(kWhite), 10'000);
}

}  // namespace
}  // namespace jackdaw

#include "notation/comment.h"

#include <gtest/gtest.h>

namespace jackdaw {
namespace {

TEST(Comment, PartsProseFromCommands) {
  std::string comment = "[%cal Ge2e4] Odd [%emt 0:00:04]move [%cal\nRa1a8] [%open";
  EXPECT_EQ(comment_prose(comment), "Odd move [%open");
  EXPECT_EQ(command_arguments(comment, "cal"), "Ge2e4,Ra1a8");
  set_comment_prose(comment, "New");
  set_command(comment, "cal", "");
  set_command(comment, "clk", "0:01:00");
  EXPECT_EQ(comment, "[%clk 0:01:00] [%emt 0:00:04] New");
}

TEST(Comment, ReadsAndWritesClocks) {
  EXPECT_EQ(parse_clock("1:02:03.4"), 3'723'400);
  EXPECT_EQ(parse_clock("2:30"), 150'000);
  for (const char* bad : {"", "soon", "1:-2", "999999:00:00"})
    EXPECT_EQ(parse_clock(bad), std::nullopt) << bad;
  EXPECT_EQ(make_clock(3'723'400), "1:02:03.4");
  EXPECT_EQ(make_clock(600'000), "0:10:00");
}

TEST(Comment, ReadsAndWritesScores) {
  const auto rewritten = [](std::string_view text) {
    const std::optional<CommentedScore> score = parse_commented_score(text);
    return score ? make_commented_score(*score) : "none";
  };
  EXPECT_EQ(rewritten("-0.5,22"), "-0.50");
  EXPECT_EQ(rewritten("+12"), "12.00");
  EXPECT_EQ(rewritten("#-3"), "#-3");
  EXPECT_EQ(rewritten("good"), "none");
}

TEST(Comment, PassesOverWhatIsNoShape) {
  const std::vector<Shape> shapes = parse_shapes("Xa1a2, Ra1b2,Ga9,Yh8");
  ASSERT_EQ(shapes.size(), 2);
  EXPECT_EQ(shapes[0].to, make_square(1, 1));
  EXPECT_EQ(kShapeColors[shapes[1].color], 'Y');
}

}  // namespace
}  // namespace jackdaw

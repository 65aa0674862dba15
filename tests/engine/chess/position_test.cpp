#include "chess/position.h"

#include <set>
#include <utility>

#include "chess/material.h"
#include "notation/samples.h"

namespace jackdaw::samples {
namespace {

TEST(Position, MovesAreReversibleAndKeepKeysAsAFreshCountGives) {
  for_random_positions(20, [](const Position& before) {
    Position position = before;
    for (const Move move : legal_moves(before)) {
      const Position::Undo undo = position.make(move);
      const Result<Position> fresh = Position::from_setup(position.to_setup());
      ASSERT_TRUE(fresh) << make_fen(position);
      ASSERT_EQ(position.key(), fresh->key());
      ASSERT_EQ(position.pawn_key(), fresh->pawn_key());
      ASSERT_EQ(position.non_pawn_key(kBlack), fresh->non_pawn_key(kBlack));
      position.unmake(move, undo);
      ASSERT_EQ(position, before);
    }
    if (position.in_check()) return;
    position.unmake_null(position.make_null());
    ASSERT_EQ(position, before);
  });
}

TEST(Position, NamesWhyAPositionIsImpossible) {
  const std::pair<const char*, const char*> cases[] = {
      {"4k3/8/8/8/8/8/8/R7 w", "White has no king"},
      {"k3k3/8/8/8/8/8/8/4K3 w", "Black has more than one king"},
      {"8/8/8/3kK3/8/8/8/8 w", "next to each other"},
      {"P3k3/8/8/8/8/8/8/4K3 w", "first or last rank"},
      {"4k3/8/8/8/8/P7/PPPPPPPP/4K3 w", "more than 8 pawns"},
      {"4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w", "promoted pieces"},
      {"4k3/8/8/8/8/8/8/4RK2 w", "Black is in check"},
      {"4k3/8/8/8/8/3n1n2/8/4K3 w", "no move can cause"},
  };
  for (const auto& [fen, cause] : cases) EXPECT_TRUE(mentions(parse_fen(fen).error().message, cause));
}

TEST(Position, Chess960HasItsNumberedStarts) {
  const auto back_rank = [](int number) {
    return make_fen(*Position::from_setup(chess960_start(number))).substr(0, 8);
  };
  EXPECT_EQ(back_rank(0), "bbqnnrkr");
  EXPECT_EQ(back_rank(kStandardStartNumber), "rnbqkbnr");
  EXPECT_EQ(back_rank(959), "rkrnnqbb");
  std::set<std::string> distinct;
  for (int number = 0; number < kChess960StartCount; ++number) distinct.insert(back_rank(number));
  EXPECT_EQ(distinct.size(), 960U);
}

TEST(Material, KnowsWhoCouldStillMate) {
  EXPECT_TRUE(is_insufficient_material(position_of("4k3/8/8/8/8/4B3/8/2B1K3 w")));
  EXPECT_FALSE(is_insufficient_material(position_of("2b1k3/8/8/8/8/8/8/2B1K3 w")));
  EXPECT_TRUE(can_mate(position_of("r3k3/8/8/8/8/8/8/1N2K3 w"), kWhite));
  EXPECT_FALSE(can_mate(position_of("3qk3/8/8/8/8/8/8/1N2K3 w"), kWhite));
  EXPECT_FALSE(can_mate(position_of("r3k3/8/8/8/8/8/8/2B1K3 w"), kWhite));
}

}  // namespace
}  // namespace jackdaw::samples

#include "eval/endgame.h"

#include "eval/pawn_ending.h"
#include "notation/samples.h"

namespace jackdaw::samples {
namespace {

// The totals are those of the published endgame tables.
TEST(PawnEnding, HasTheKnownNumberOfWins) {
  ByColor<int> wins = {0, 0};
  for (const Square pawn : Squares(~(rank_mask(0) | rank_mask(7)))) {
    for (const Square white_king : Squares(~bit(pawn))) {
      for (const Square black_king : Squares(~(bit(pawn) | bit(white_king)))) {
        jackdaw::Setup setup;
        setup.board[pawn] = kWhitePawn;
        setup.board[white_king] = kWhiteKing;
        setup.board[black_king] = kBlackKing;
        for (const Color turn : kColors) {
          setup.turn = turn;
          const Result<Position> position = Position::from_setup(setup);
          if (position && pawn_wins(*position)) ++wins[turn];
        }
      }
    }
  }
  EXPECT_EQ(wins[kWhite], 124960);
  EXPECT_EQ(wins[kBlack], 97604);
}

TEST(PawnEnding, TurnsOnTheOpposition) {
  EXPECT_FALSE(pawn_wins(position_of("8/8/8/4p3/4k3/8/4K3/8 b")));
  EXPECT_TRUE(pawn_wins(position_of("8/8/8/4p3/4k3/8/4K3/8 w")));
}

TEST(Endgame, DeadDrawsScoreNothing) {
  for (const char* fen : {"7k/8/8/8/8/8/8/NN2K3 w", "7k/8/8/7P/8/8/8/3BK3 w", "k7/8/P7/P7/8/8/8/4K3 w",
                          "7k/7p/8/8/8/8/8/3BK3 w"}) {
    EXPECT_EQ(apply_endgame_theory(position_of(fen), 500), kDraw) << fen;
  }
  EXPECT_EQ(apply_endgame_theory(position_of("7k/8/8/7P/8/8/8/2B1K3 w"), 500), 500);
}

}  // namespace
}  // namespace jackdaw::samples

#include "game/game.h"

#include "game/captures.h"
#include "game/destinations.h"
#include "game/pgn_writer.h"
#include "game/samples.h"

namespace jackdaw::samples {
namespace {

void play(Game& game, std::string_view san) { EXPECT_FALSE(game.play(move_of(game.position(), san))); }

TEST(Game, AMoveBeforeTheEndBecomesTheMainLine) {
  Game game = game_of("1. e4 e5 2. Nf3 1-0");
  ASSERT_TRUE(game.go_to(1));
  play(game, "e5");
  EXPECT_EQ(game.length(), 3);
  EXPECT_TRUE(game.outcome());

  ASSERT_TRUE(game.go_to(1));
  play(game, "c5");
  EXPECT_TRUE(mentions(make_pgn(game), "1. e4 c5 (1... e5 2. Nf3) *"));
  EXPECT_FALSE(game.go_to(3));
  EXPECT_FALSE(game.go_to(-1));
  EXPECT_EQ(game.cursor().ply(), 2);
}

TEST(Game, TruncatingFreesNodesForNewMoves) {
  Game game = game_of("1. e4 e5 {old} (1... c5 2. Nf3) 2. Nf3 1-0");
  const NodeId last = game.cursor().node();
  ASSERT_TRUE(game.truncate(1));
  EXPECT_EQ(game.record().tree.size(), 1);
  for (const char* san : {"d5", "exd5", "Qxd5", "Nc3"}) play(game, san);
  EXPECT_LE(game.cursor().node(), last);
  EXPECT_TRUE(mentions(make_pgn(game), "1. e4 d5 2. exd5 Qxd5 3. Nc3 *"));
}

TEST(Game, ReportsEachStatus) {
  const std::pair<const char*, Status> cases[] = {
      {"Nf3 Nf6 Ng1 Ng8", Status::kOngoing},
      {"Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", Status::kThreefold},
      {"Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8", Status::kFivefold},
      {"[FEN \"6k1/8/6K1/8/8/8/8/R7 w - - 99 120\"] Ra2", Status::kFifty},
      {"[FEN \"6k1/8/6K1/8/8/8/8/R7 w - - 149 120\"] Ra2", Status::kSeventyFive},
      {"[FEN \"6k1/8/6K1/8/8/8/8/R7 w - - 149 120\"] Ra8", Status::kCheckmate},
      {"[FEN \"k7/2Q5/8/8/8/8/8/4K3 b - - 0 40\"]", Status::kStalemate},
      {"[FEN \"k7/8/8/8/8/8/8/4KN2 b - - 0 40\"]", Status::kInsufficient},
  };
  for (const auto& [pgn, status] : cases) EXPECT_EQ(game_of(pgn).cursor().status(), status) << pgn;
}

TEST(Game, EachEndingSurvivesThePgn) {
  const auto expect_outcome = [](const auto& end, const Outcome& outcome) {
    Game game = Game::starting_at(position_of("4k3/8/8/8/8/8/8/3QK3 w - - 0 1"));
    end(game);
    game.resign(kBlack);
    EXPECT_EQ(game.outcome(), outcome);
    EXPECT_EQ(game_of(make_pgn(game)).outcome(), outcome);
  };
  expect_outcome([](Game& game) { game.resign(kWhite); }, {kBlack, Outcome::kResignation});
  expect_outcome([](Game& game) { game.agree_draw(); }, {std::nullopt, Outcome::kAgreement});
  expect_outcome([](Game& game) { game.flag(kBlack); }, {kWhite, Outcome::kTimeout});
  expect_outcome([](Game& game) { game.flag(kWhite); }, {std::nullopt, Outcome::kTimeout});
}

TEST(Game, TheOutcomeIsThatOfTheLastPosition) {
  Game game = game_of("1. f3 e6 2. g4 Qh4");
  ASSERT_TRUE(game.go_to(0));
  EXPECT_EQ(game.outcome(), (Outcome{kBlack, Outcome::kOnTheBoard, Status::kCheckmate}));
  EXPECT_EQ(game_of("1. e4 1-0").outcome(), (Outcome{kWhite, Outcome::kUnknown}));
}

TEST(Game, RefusesTagsThatWouldBreakItsPgn) {
  Game game;
  EXPECT_TRUE(game.set_tag("Two words", "a"));
  EXPECT_TRUE(game.set_tag("Event", "two\nlines"));
  EXPECT_TRUE(game.set_tag("FEN", kStartFen));
  EXPECT_TRUE(game.set_tag("Result", "2-0"));
  EXPECT_EQ(game.record().tags.size(), 0);
}

TEST(Game, CountsCapturesAndNotPromotions) {
  const Game game = game_of("1. e4 d5 2. exd5 c6 3. dxc6 Nf6 4. cxb7 e6 5. bxa8=Q");
  const ByPiece<int> taken = count_captures(game.cursor());
  EXPECT_EQ(taken[kBlackPawn], 3);
  EXPECT_EQ(taken[kBlackRook], 1);
  EXPECT_EQ(taken[kWhitePawn], 0);
  EXPECT_EQ(material_balance(game.position()), 16);
}

TEST(DrawOffer, IsTakenWhenWorseOrLateAndLevel) {
  const Position late = position_of("r3k3/8/8/8/8/8/8/R3K3 w - - 0 40");
  EXPECT_FALSE(accepts_draw(Position::start(), kWhite, 0));
  EXPECT_TRUE(accepts_draw(Position::start(), kWhite, -300));
  EXPECT_TRUE(accepts_draw(late, kWhite, 0));
  EXPECT_FALSE(accepts_draw(late, kWhite, 150));
  EXPECT_TRUE(accepts_draw(position_of("4k3/7p/8/8/8/8/8/4K3 w - - 0 1"), kWhite, 0));
}

TEST(Destinations, OfferCastlingWithoutAmbiguity) {
  const Bitboard back_rank = rank_mask(0);
  EXPECT_EQ(legal_destinations(position_of("4k3/8/8/8/8/8/8/4K2R w K - 0 1"))[kE1] & back_rank,
            bit(kD1) | bit(kF1) | bit(kG1) | bit(kH1));
  EXPECT_EQ(legal_destinations(position_of("4k3/8/8/8/8/8/8/6KR w K - 0 1"))[kG1] & back_rank,
            bit(kF1) | bit(kH1));
}

TEST(Destinations, PremovesCoverEveryMoveAfterAnyReply) {
  for_random_positions(12, [](const Position& position) {
    const Destinations premoves = premove_destinations(position);
    for (const Move reply : legal_moves(position)) {
      Position after = position;
      after.make(reply);
      const Destinations legal = legal_destinations(after);
      for (const Square from : Squares(after.pieces(after.turn()))) {
        EXPECT_EQ(legal[from] & ~premoves[from], 0) << make_fen(after);
      }
    }
  });
}

TEST(Destinations, PremovesStopAtOwnPieces) {
  const Destinations premoves = premove_destinations(Position::start());
  EXPECT_EQ(premoves[kA8], bit(kA7) | bit(kB8));
  EXPECT_EQ(premoves[kE7], bit(kE6) | bit(kE5) | bit(kD6) | bit(kF6));
  EXPECT_EQ(premoves[kE2], 0);
}

}  // namespace
}  // namespace jackdaw::samples

#include <algorithm>
#include <initializer_list>
#include <vector>

#include "eval/shipped_network.h"
#include "notation/samples.h"
#include "review/accuracy.h"
#include "review/explanation.h"
#include "review/judge.h"
#include "review/summary.h"

namespace jackdaw::samples {
namespace {

// Judges the last of the moves.
Verdict judge(const char* fen, std::initializer_list<const char*> moves, bool is_theory = false) {
  SearchRoot root(position_of(fen));
  for (const auto* san = moves.begin(); san + 1 != moves.end(); ++san)
    root.play(move_of(root.position, *san));
  Engine engine(&shipped_network());
  SearchListener silent;
  return judge_move(engine, root, move_of(root.position, *(moves.end() - 1)), is_theory, silent);
}

SearchLine line_of(Position position, Score score, std::initializer_list<const char*> moves) {
  SearchLine line = {score, {}};
  for (const char* san : moves) position.make(line.moves.emplace_back(move_of(position, san)));
  return line;
}

const char* const kStart = kStartFen.data();

TEST(Accuracy, FollowsThePublishedCurves) {
  EXPECT_DOUBLE_EQ(win_percent(kDraw), 50);
  EXPECT_EQ(to_centipawns(500), 398);
  EXPECT_NEAR(win_percent(500), 81.24, 0.05);
  EXPECT_NEAR(win_percent(mated_in(4)), 2.46, 0.01);
  EXPECT_DOUBLE_EQ(move_accuracy(0), 100);
  EXPECT_NEAR(move_accuracy(10), 64.58, 0.01);
  EXPECT_DOUBLE_EQ(move_accuracy(95), 0);
}

TEST(Accuracy, CentipawnsGrowWithTheScore) {
  for (Score score = 0; score < kMate; ++score) {
    ASSERT_LE(to_centipawns(score), to_centipawns(score + 1));
    ASSERT_EQ(to_centipawns(-score), -to_centipawns(score));
  }
}

TEST(Accuracy, WeighsMovesByHowMuchTheChancesSwing) {
  const std::vector<double> chances = {50, 50, 48, 60, 10};
  EXPECT_EQ(volatility_weights(chances), (std::vector<double>{0.5, 1, 6, 12}));
  AccuracyMean mean;
  EXPECT_FALSE(mean.value());
  mean.add(100, 1);
  mean.add(25, 2);
  EXPECT_DOUBLE_EQ(*mean.value(), (50.0 + 40.0) / 2);
}

TEST(Summary, SplitsBySideAndPhaseAndKeepsTheCostliestErrors) {
  std::vector<JudgedMove> moves;
  for (int index = 0; index < 16; ++index) {
    const bool errs = index % 2 == 1;
    moves.push_back({errs ? kBlack : kWhite, errs ? Label::kBlunder : Label::kBest,
                     index < 4 ? Phase::kOpening : Phase::kMiddlegame, 50, 50, errs ? 20.0 + index : 0});
  }
  const GameSummary summary = summarise_game(moves);
  EXPECT_DOUBLE_EQ(*summary.sides[kWhite].accuracy, 100);
  EXPECT_GT(summary.sides[kBlack].accuracy_by_phase[0], summary.sides[kBlack].accuracy_by_phase[1]);
  EXPECT_FALSE(summary.sides[kBlack].accuracy_by_phase[2]);
  EXPECT_EQ(summary.sides[kBlack].counts[static_cast<int>(Label::kBlunder)], 8);
  EXPECT_EQ(summary.key_moments, (std::vector{5, 7, 9, 11, 13, 15}));
  EXPECT_FALSE(summarise_game({}).sides[kWhite].accuracy);
}

TEST(Judge, TheoryExcusesAGambitButNotABlunder) {
  EXPECT_EQ(judge(kStart, {"e4", "e5", "f4"}, true).label, Label::kBook);
  const Verdict verdict = judge(kStart, {"f3", "e5", "g4"}, true);
  EXPECT_EQ(verdict.label, Label::kBlunder);
  EXPECT_EQ(verdict.explanation, "It allows mate in 1 with Qh4#.");
  EXPECT_FALSE(verdict.is_acceptable);
}

TEST(Judge, AcceptsAnyMoveAboutAsGoodAsTheBest) {
  for (const char* san : {"e4", "d4", "Nf3", "c4"}) EXPECT_TRUE(judge(kStart, {san}).is_acceptable) << san;
}

TEST(Judge, NamesAMissedMateEvenWhenTheMoveStillWins) {
  const Verdict verdict = judge("6k1/pp3ppp/8/8/8/8/PP3PPP/R3R1K1 w", {"h3"});
  EXPECT_EQ(verdict.label, Label::kMissedMate);
  EXPECT_EQ(verdict.explanation, "It misses mate in 1 with Re8#.");
  EXPECT_EQ(verdict.phase, Phase::kEndgame);
}

TEST(Judge, PraisesAnOnlyMoveButNotARecapture) {
  EXPECT_EQ(judge("r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 w", {"Nc7+"}).label, Label::kOnlyMove);
  EXPECT_EQ(judge(kStart, {"e4", "e5", "Nf3", "Nc6", "d4", "exd4", "Nxd4", "Nxd4", "Qxd4"}).label,
            Label::kBest);
}

TEST(Judge, ThrowingAWinAwayByStalemateIsABlunder) {
  const Verdict verdict = judge("7k/8/8/8/8/8/2Q5/K7 w", {"Qg6"});
  EXPECT_EQ(verdict.label, Label::kBlunder);
  EXPECT_EQ(verdict.explanation, "It is stalemate, a draw.");
}

TEST(Judge, SaysThatAPieceHangs) {
  EXPECT_EQ(judge(kStart, {"e4", "e5", "Nf3", "Qg5"}).explanation, "It hangs the queen on g5 to Nxg5.");
  for (const char* fen : {"r3k2r/pp3ppp/4p3/8/8/8/PP3PPP/3QK2R w", "4k3/8/4p3/8/8/8/P7/3QK3 w"}) {
    EXPECT_EQ(judge(fen, {"Qd7+"}).explanation, "It hangs the queen on d7 to Kxd7.");
  }
  EXPECT_EQ(judge(kStart, {"e4", "e5", "Qf3", "Nf6", "Qxf6"}).explanation,
            "It gives up the queen for a knight after Qxf6.");
}

TEST(Explanation, GoesByTheScoresWhereTheBestLineIsUnclear) {
  const Position position = position_of("rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq");
  const SearchLine hangs = line_of(position, -1500, {"Qg5", "Nxg5", "Nf6", "d3", "Nc6"});
  EXPECT_EQ(explain(position, line_of(position, -60, {"Nf6", "Nxe5"}), hangs),
            "It hangs the queen on g5 to Nxg5.");
  EXPECT_EQ(explain(position, line_of(position, -1300, {"Nf6", "Nxe5"}), hangs), "");
}

TEST(Explanation, SaysWhatTheLinesProveAndNoMore) {
  const Position position = position_of("r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 b");
  const SearchLine safe = line_of(position, 500, {"Rc8", "Kd2", "Kd7", "Kd3", "Kd6"});
  EXPECT_EQ(
      explain(position, safe, line_of(position, -500, {"h6", "Nc7+", "Kd7", "Nxa8", "Kc6", "Kd2", "b6"})),
      "It allows Nc7+, which forks the king and rook.");
  EXPECT_EQ(explain(position, safe, line_of(position, 0, {"h6", "Kd2", "Kd7", "Kd3", "Kd6"})),
            "It lets a win slip: Rc8 keeps a winning position.");
  EXPECT_EQ(explain(position, safe, line_of(position, 300, {"h6", "Kd2", "Kd7", "Kd3", "Kd6"})), "");
  // A line that ends in the middle of the action proves nothing.
  EXPECT_EQ(explain(position, safe, line_of(position, 300, {"h6", "Nc7+", "Kd7", "Nxa8"})), "");
}

}  // namespace
}  // namespace jackdaw::samples

#include "search/engine.h"

#include <set>
#include <utility>

#include "eval/shipped_network.h"
#include "notation/samples.h"

namespace jackdaw::samples {
namespace {

constexpr const char* kMiddlegame = "r2q1rk1/1b2bppp/p1n1pn2/1p6/3P4/P1N1BN2/BP2QPPP/3R1RK1 w - - 2 15";

class Search : public testing::Test {
 protected:
  SearchReport search(const char* fen) { return engine.search(SearchRoot(position_of(fen)), limits); }

  // The position at the end of the line, which must be legal.
  static Position play_out(Position position, const SearchLine& line) {
    for (const Move move : line.moves) {
      EXPECT_TRUE(is_legal(position, move)) << make_fen(position);
      if (is_legal(position, move)) position.make(move);
    }
    return position;
  }

  static bool is_mated(const Position& position) {
    return position.in_check() && count_legal_moves(position) == 0;
  }

  Engine engine{&shipped_network()};
  SearchLimits limits;
};

TEST_F(Search, FindsMatesWithTheirLines) {
  limits.depth = 14;
  const std::pair<const char*, int> cases[] = {
      {"6k1/5ppp/8/8/8/8/8/R3K3 w", 1},
      {"r6k/6pp/7N/8/8/1Q6/8/6K1 w", 2},
      {"r6k/6pp/8/6N1/8/1Q6/8/6K1 w", 4},
      {"k7/2K5/8/8/8/8/8/1R6 b", -1},
      // Mate on the hundredth half-move stands.
      {"6k1/8/6K1/8/8/8/8/R7 w - - 99 120", 1},
  };
  for (const auto& [fen, moves] : cases) {
    const SearchLine line = search(fen).lines.at(0);
    ASSERT_TRUE(is_mate(line.score)) << fen;
    EXPECT_EQ(moves_to_mate(line.score), moves) << fen;
    EXPECT_TRUE(is_mated(play_out(position_of(fen), line))) << fen;
  }
}

TEST_F(Search, HasNoLineWhereThereIsNoMove) {
  EXPECT_FALSE(search("k7/2Q5/8/8/8/8/8/4K3 b").best_move());
  EXPECT_FALSE(search("R5k1/5ppp/8/8/8/8/8/4K3 b").best_move());
}

TEST_F(Search, ScoresDrawsAsZero) {
  limits.depth = 14;
  for (const char* fen :
       {"7k/8/8/8/8/8/8/NN2K3 w", "8/4k3/8/4K3/4P3/8/8/8 w", "7k/8/8/8/8/8/8/R3K3 w - - 98 90"}) {
    EXPECT_EQ(search(fen).lines.at(0).score, kDraw) << fen;
  }
}

TEST_F(Search, ALosingSideTakesAThirdRepetition) {
  limits.depth = 8;
  SearchRoot root(position_of("1n2k3/pppp4/8/8/8/8/PPPP4/QN2K3 w"));
  for (const char* san : {"Nc3", "Nc6", "Nb1"}) root.play(move_of(root.position, san));
  EXPECT_LT(engine.search(root, limits).lines.at(0).score, -3 * kPawnScore);
  for (const char* san : {"Nb8", "Nc3", "Nc6", "Nb1"}) root.play(move_of(root.position, san));
  const SearchReport report = engine.search(root, limits);
  EXPECT_EQ(report.best_move(), move_of(root.position, "Nb8"));
  EXPECT_EQ(report.lines.at(0).score, kDraw);
}

TEST_F(Search, WinsTheBasicEndings) {
  limits.nodes = 100'000;
  for (const char* fen : {"8/8/8/4k3/8/8/8/KQ6 w", "8/8/8/4k3/8/8/8/KR6 w", "8/8/8/4k3/8/8/8/KBB5 w",
                          "8/8/8/4k3/8/8/8/KBN5 w", "kbn5/8/8/8/4K3/8/8/8 b", "4k3/8/8/8/8/8/4P3/4K3 w"}) {
    SearchRoot root(position_of(fen));
    while (root.position.halfmove_clock() < 100 && count_legal_moves(root.position) > 0) {
      root.play(engine.search(root, limits).best_move());
    }
    EXPECT_TRUE(is_mated(root.position)) << fen << " ended in " << make_fen(root.position);
  }
}

TEST_F(Search, GivesSeveralDistinctLegalLinesBestFirst) {
  limits.depth = 7;
  limits.lines = 4;
  int visited = 0;
  for_random_positions(4, [&](const Position& position) {
    if (++visited % 8 != 0) return;
    const SearchReport report = engine.search(SearchRoot(position), limits);
    std::set<int> first_moves;
    Score previous = kInfinity;
    for (const SearchLine& line : report.lines) {
      first_moves.insert(line.moves.at(0).bits());
      play_out(position, line);
      EXPECT_LE(line.score, previous);
      previous = line.score;
    }
    EXPECT_EQ(static_cast<int>(first_moves.size()), std::min(4, count_legal_moves(position)));
  });
}

TEST_F(Search, KeepsToItsLimits) {
  limits.nodes = 20'000;
  const std::uint64_t nodes = search(kMiddlegame).nodes;
  EXPECT_GE(nodes, 20'000U);
  EXPECT_LT(nodes, 20'500U);
  limits.root_moves = {move_of(position_of(kMiddlegame), "Qxb5")};
  EXPECT_EQ(search(kMiddlegame).best_move(), limits.root_moves[0]);
}

TEST_F(Search, HasAMoveEvenWhenStoppedAtOnce) {
  struct Impatient : SearchListener {
    bool should_stop() override { return true; }
  } listener;
  const Position position = position_of(kMiddlegame);
  EXPECT_TRUE(is_legal(position, engine.search(SearchRoot(position), limits, listener).best_move()));
}

TEST_F(Search, ThreadsAgreeOnAMateAndCanBeAddedAndRemoved) {
  limits.depth = 14;
  for (const int threads : {3, 1, 2}) {
    engine.set_threads(threads);
    engine.new_game();
    EXPECT_EQ(search("r1b2k1r/ppp1bppp/8/1B1Q4/5q2/2P5/PPP2PPP/R3R1K1 w").lines.at(0).score, mate_in(3));
    play_out(position_of(kMiddlegame), search(kMiddlegame).lines.at(0));
  }
}

TEST_F(Search, ALevelDependsOnItsSeedAndNothingElse) {
  Engine other(&shipped_network(), 2);
  other.set_threads(2);
  std::set<int> moves;
  for (limits.level = 1; limits.level < SearchLimits::kTopLevel; ++limits.level) {
    limits.seed = limits.level;
    SearchLimits warm_up;
    warm_up.depth = 6;
    other.search(SearchRoot(position_of(kMiddlegame)), warm_up);
    const SearchReport report = search(kMiddlegame);
    const SearchReport again = other.search(SearchRoot(position_of(kMiddlegame)), limits);
    EXPECT_EQ(report.best_move(), again.best_move());
    EXPECT_EQ(report.nodes, again.nodes);
    moves.insert(report.best_move().bits());
  }
  EXPECT_GT(moves.size(), 2U);
}

TEST_F(Search, EveryLevelPlaysLegalMovesAndAHigherOneWins) {
  for (int level = 1; level <= 7; level += 2) {
    SearchRoot root(Position::start());
    for (int ply = 0; ply < 300 && count_legal_moves(root.position) > 0; ++ply) {
      limits.level = root.position.turn() == kWhite ? level : 11;
      const Move move = engine.search(root, limits).best_move();
      ASSERT_TRUE(is_legal(root.position, move)) << make_fen(root.position);
      root.play(move);
    }
    EXPECT_TRUE(is_mated(root.position) && root.position.turn() == kWhite) << make_fen(root.position);
  }
}

}  // namespace
}  // namespace jackdaw::samples

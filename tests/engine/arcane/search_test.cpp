#include <set>

#include "arcane/game/action_text.h"
#include "arcane/search_samples.h"
#include "eval/shipped_network.h"
#include "tools/arcane/player.h"
#include "tools/arcane/puzzle.h"
#include "tools/files.h"

namespace jackdaw::arcane::samples {
namespace {

constexpr const char* kMiddlegame =
    "r2q1rk1/1b2bppp/p1n1pn2/1p6/3P4/P1N1BN2/BP2QPPP/3R1RK1 w - - 2 14 "
    "hands=sidestep,freeze,teleport,portals,blizzard/boost-totem,crown,swap,summon-knight,banish";

std::vector<Puzzle> puzzles() {
  return or_fail(parse_puzzles(read_text_file(JACKDAW_PUBLIC_DIR "/../tests/bench/arcane-puzzles.txt")));
}

class ArcaneSearch : public testing::Test {
 protected:
  Engine::Report search(const Game& game) { return engine.search(root_of(game), limits); }
  std::string best_action(const std::string& position) {
    return make_action_text(search(game_at(position)).best_move());
  }

  static void expect_legal_lines(const Game& game, const Engine::Report& report) {
    ASSERT_FALSE(report.lines.empty()) << make_position_text(game.position());
    for (const auto& line : report.lines) {
      Position position = game.position();
      for (const Action action : line.moves) {
        ASSERT_TRUE(is_legal(position, action)) << make_position_text(game.position());
        position.make(action);
      }
    }
  }

  Engine engine{&jackdaw::samples::shipped_network()};
  SearchLimits limits;
};

TEST_F(ArcaneSearch, GivesLegalLinesThroughDraftsAndCasts) {
  limits.nodes = 1500;
  for_random_positions(5, [&](const Game& game) {
    limits.lines = 1 + game.length() % 2;
    expect_legal_lines(game, search(game));
  });
}

TEST_F(ArcaneSearch, DraftsTheCardThatWinsAndThenCastsIt) {
  limits.depth = 10;
  std::uint32_t deal = 0;
  while (Deal(deal, *find_card_table(1)).offer(1)[kRare] != kTeleport) ++deal;
  // The rook is walled in, and mates on the back rank once it is out.
  const Game game = game_at("6Nr/6pP/6P1/8/8/7p/5k1P/7K b - - 0 9 phase=draft deal=" + std::to_string(deal));
  const auto line = search(game).lines.at(0);
  EXPECT_TRUE(is_win(line.score));
  EXPECT_TRUE(make_action_text(line.moves.at(0)).contains("teleport"));
  EXPECT_TRUE(make_action_text(line.moves.at(1)).starts_with("teleport:h8"));
}

TEST_F(ArcaneSearch, KnowsTheDrawsOfArcane) {
  limits.depth = 6;
  // Each side has one turn left.
  EXPECT_EQ(search(game_at("4k3/8/8/8/8/8/8/QQ2K3 w - - 0 200")).lines.at(0).score, kDraw);
  EXPECT_EQ(search(game_at("4k3/8/8/8/8/8/8/QQ2K3 w - - 98 70")).lines.at(0).score, kDraw);
  EXPECT_EQ(best_action("6k1/8/6K1/8/8/8/8/R7 w - - 0 200"), "a1a8");

  // Black is lost unless it repeats the position for the third time.
  Game game = game_at("1n2k3/pppp4/8/8/8/8/PPPP4/QN2K3 w - - 0 1");
  for (const char* text : {"b1c3", "b8c6", "c3b1", "c6b8", "b1c3", "b8c6", "c3b1"})
    game.play(*parse_action(game.position(), text));
  game.play(default_draft(game.position()));
  EXPECT_EQ(make_action_text(search(game).best_move()), "c6b8");
}

TEST_F(ArcaneSearch, SharesItsWorkAmongThreads) {
  const Game game = game_at(kMiddlegame);
  engine.set_threads(3);
  limits.nodes = 60'000;
  expect_legal_lines(game, search(game));
}

TEST_F(ArcaneSearch, ALevelDependsOnItsSeedAlone) {
  const Game game = game_at(kMiddlegame);
  std::set<std::uint32_t> choices;
  for (limits.level = 1; limits.level < SearchLimits::kTopLevel; ++limits.level) {
    limits.seed = limits.level;
    const Engine::Report report = search(game);
    expect_legal_lines(game, report);
    EXPECT_EQ(search(game).best_move(), report.best_move());
  }
  limits.level = 1;
  for (limits.seed = 0; limits.seed < 12; ++limits.seed) choices.insert(search(game).best_move().bits());
  EXPECT_GT(choices.size(), 2);
}

TEST(ArcanePuzzles, EachCardHasThreeAndEachIsProved) {
  ByCard<int> counts = {};
  for (const Puzzle& puzzle : puzzles()) {
    ++counts[puzzle.card];
    EXPECT_FALSE(puzzle.answers.empty());
    EXPECT_EQ(prove(puzzle), puzzle.answers) << make_puzzle_text(puzzle);
  }
  for (const int count : counts) EXPECT_EQ(count, 3);
}

// With a tenth of the nodes of the benchmark's second, and room for retuned margins.
TEST_F(ArcaneSearch, SolvesMostPuzzles) {
  limits.nodes = 100'000;
  int solved = 0;
  for (const Puzzle& puzzle : puzzles()) {
    engine.new_game();
    solved += static_cast<int>(std::ranges::count(puzzle.answers, search(puzzle.game).best_move()));
  }
  EXPECT_GE(solved, 36);
}

}  // namespace
}  // namespace jackdaw::arcane::samples

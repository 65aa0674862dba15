#include "game/edit_history.h"
#include "game/identity.h"
#include "game/pgn_writer.h"
#include "game/puzzle.h"
#include "game/samples.h"
#include "game/setup_rights.h"

namespace jackdaw::samples {
namespace {

std::string movetext(const Game& game) {
  const std::string pgn = make_pgn(game);
  return pgn.substr(pgn.find("\n\n") + 2);
}

NodeId node_at(Game& game, const std::vector<std::string_view>& line) {
  return game.add_line(NodeId::kRoot, line)->back();
}

NodeId random_node(const Game& game, Random& random) {
  Cursor cursor(game.record().start);
  for (auto steps = random.below(game.tree().size() + 1); steps > 0; --steps) cursor.walk(game.tree());
  return cursor.node();
}

void edit_at_random(Game& game, Random& random) {
  const NodeId node = random_node(game, random);
  const auto choice = random.below(8);
  if (choice == 0) {
    game.promote(node);
  } else if (choice == 1) {
    game.make_main_line(node);
  } else if (choice == 2 && node != NodeId::kRoot) {
    game.remove(node);
  } else if (choice == 3) {
    game.set_annotation(node, {"", std::to_string(random.below(100)), {}});
  } else {
    game.go_to(node);
    const Move move = random_move(game.position(), random);
    EXPECT_FALSE(move && game.explore(move));
  }
}

TEST(Edits, PromoteOnePlaceOrAllTheWay) {
  Game game = game_of("1. e4 (1. d4) (1. c4 e5 (1... c5 2. g3)) 1-0");
  const NodeId deep = node_at(game, {"c4", "c5", "g3"});
  game.promote(deep);
  EXPECT_EQ(movetext(game), "1. e4 (1. d4) (1. c4 c5 (1... e5) 2. g3) 1-0\n");
  game.promote(deep);
  EXPECT_EQ(movetext(game), "1. e4 (1. c4 c5 (1... e5) 2. g3) (1. d4) 1-0\n");
  game.make_main_line(deep);
  EXPECT_EQ(movetext(game), "1. c4 (1. e4) (1. d4) 1... c5 (1... e5) 2. g3 1-0\n");
}

TEST(Edits, PlayingInAVariationMakesItTheGame) {
  Game game = game_of("1. e4 (1. d4 d5) e5 1-0");
  game.go_to(node_at(game, {"d4", "d5"}));
  EXPECT_EQ(game.length(), 2);
  EXPECT_FALSE(game.play(move_of(game.position(), "c4")));
  EXPECT_EQ(movetext(game), "1. d4 (1. e4 e5) 1... d5 2. c4 *\n");
}

TEST(Edits, ALineIsAddedWholeOrNotAtAll) {
  Game game = game_of("1. e4 *");
  EXPECT_TRUE(mentions(game.add_line(NodeId::kRoot, {"d4", "d5", "Ke3"}).error().message, "Ke3"));
  EXPECT_EQ(game.tree().size(), 1);
  EXPECT_TRUE(game.add_line(NodeId::kRoot, {"d2d4", "--", "c4"}));
  EXPECT_EQ(movetext(game), "1. e4 (1. d4 -- 2. c4) *\n");
}

TEST(Edits, KeepTheMainLineAndPositionsAsTheLinksHaveThem) {
  Random random(6);
  Game game;
  for (int edit = 0; edit < 1000; ++edit) {
    edit_at_random(game, random);
    if (random.below(100) == 0) game.truncate(static_cast<int>(random.below(game.length() + 1)));
    const MoveTree& tree = game.tree();
    Cursor slow(game.record().start);
    while (slow.forward(tree)) ASSERT_EQ(tree.main_line_node(slow.ply()), slow.node());
    ASSERT_EQ(game.length(), slow.ply());
    const NodeId node = random_node(game, random);
    ASSERT_EQ(tree.is_main_line(node), slow.has_passed(tree, node));
    slow.go_to(tree, node);
    ASSERT_EQ(game.cursor().position_at(tree, node), slow.position());
  }
}

TEST(Edits, RandomOnesUndoAndRedoExactly) {
  Random random(5);
  Game game;
  EditHistory history;
  std::vector<std::string> states = {make_pgn(game)};
  while (states.size() <= EditHistory::kMaxEdits) {
    const unsigned revision = game.revision();
    history.begin(game);
    edit_at_random(game, random);
    history.end(game);
    Cursor fresh(game.record().start);
    fresh.go_to(game.tree(), game.cursor().node());
    ASSERT_EQ(fresh.position().key(), game.position().key());
    if (game.revision() != revision) states.push_back(make_pgn(game));
  }
  for (std::size_t index = states.size() - 1; index-- > 0;) {
    ASSERT_TRUE(history.undo(game));
    ASSERT_EQ(make_pgn(game), states[index]);
  }
  EXPECT_FALSE(history.undo(game));
  while (history.redo(game)) {
  }
  EXPECT_EQ(make_pgn(game), states.back());
}

TEST(Puzzle, JudgesByTheTreeAndByMate) {
  Game game = game_of(
      "[FEN \"6k1/5ppp/8/8/8/8/8/RR2K3 w - - 0 1\"] 1. Ra8# (1. Ra7!! {Slow}) (1. Rb7 h6 {[%clk 0:01] Too "
      "late}) *");
  game.go_to(NodeId::kRoot);
  const auto judge = [&game](std::string_view san) {
    return judge_puzzle_move(game.tree(), game.cursor(), move_of(game.position(), san));
  };
  EXPECT_EQ(judge("Ra8").kind, PuzzleVerdict::kSolution);
  EXPECT_EQ(judge("Ra7").kind, PuzzleVerdict::kAlternative);
  EXPECT_EQ(judge("Rb8").kind, PuzzleVerdict::kMate);
  EXPECT_EQ(judge("Rb7").kind, PuzzleVerdict::kWrong);
  EXPECT_EQ(judge("Rb7").comment, "Too late");
  EXPECT_EQ(judge("Kd2").node, NodeId::kNone);
}

TEST(Identity, IgnoresFormAndNotesButNotPlayersOrMoves) {
  const auto identity = [](std::string_view pgn) { return game_identity(game_of(pgn).record()); };
  const std::uint64_t plain = identity("[White \"Tal, M.\"] 1. e4 e5 1-0");
  EXPECT_EQ(plain, identity("[Date \"????.??.??\"][White \"tal,m\"]\r\ne2e4! {best} (1. d4) e7-e5"));
  EXPECT_NE(plain, identity("[Black \"Tal, M.\"] 1. e4 e5 1-0"));
  EXPECT_NE(plain, identity("[White \"Tal, M.\"] 1. e4 e6 1-0"));
}

TEST(SetupRights, FollowThePlacement) {
  const auto setup = *parse_setup("r2k3r/8/8/2pPp3/8/8/8/1R2K2R w");
  EXPECT_EQ(possible_castling_rooks(setup, false), bit(make_square(7, 0)));
  EXPECT_EQ(count(possible_castling_rooks(setup, true)), 4);
  EXPECT_EQ(possible_en_passant_squares(setup), bit(make_square(2, 5)) | bit(make_square(4, 5)));
}

}  // namespace
}  // namespace jackdaw::samples

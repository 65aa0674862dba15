#include "uci/uci.h"

#include <atomic>
#include <initializer_list>
#include <thread>
#include <utility>

#include "eval/shipped_network.h"
#include "notation/samples.h"

namespace jackdaw::samples {
namespace {

std::string converse(std::initializer_list<std::string> lines) {
  std::string replies;
  Uci uci(&shipped_network(), [&](const std::string& line) { replies += line + '\n'; });
  for (const std::string& line : lines) uci.handle(line);
  uci.finish();
  return replies;
}

TEST(Uci, IntroducesItself) {
  const std::string replies = converse({"uci", "\tisready \r"});
  EXPECT_TRUE(mentions(replies, "option name Threads type spin default 1 min 1 max 64\n"));
  EXPECT_TRUE(mentions(replies, "option name UCI_Chess960 type check default false\n"));
  EXPECT_TRUE(mentions(replies, "uciok\nreadyok\n"));
}

TEST(Uci, ReportsLinesAndTheBestMove) {
  const std::string replies =
      converse({"setoption name multipv value 2", "position startpos moves f2f3 e7e5 g2g4", "go depth 4"});
  EXPECT_TRUE(mentions(replies, "multipv 1 score mate 1 "));
  EXPECT_TRUE(mentions(replies, "multipv 2 score "));
  EXPECT_TRUE(mentions(replies, "bestmove d8h4\n"));
  EXPECT_TRUE(
      mentions(converse({"position startpos moves f2f3 e7e5 g2g4 d8h4", "go depth 4"}), "bestmove 0000"));
}

TEST(Uci, SpellsCastlingAsTheOptionSays) {
  const std::string position = "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1";
  EXPECT_TRUE(mentions(converse({position, "go perft 1"}), "e1g1: 1\n"));
  EXPECT_TRUE(
      mentions(converse({"setoption name UCI_Chess960 value true", position, "go perft 1"}), "e1h1: 1\n"));
  EXPECT_TRUE(mentions(converse({"go perft 3"}), "Nodes searched: 8902\n"));
}

TEST(Uci, HoldsTheMoveBackWhileInfiniteOrPondering) {
  for (const auto& [go, release] :
       {std::pair("go infinite depth 1", "stop"), {"go ponder depth 1", "ponderhit"}}) {
    const std::string replies = converse({go, "isready", release});
    EXPECT_TRUE(mentions(replies, "bestmove"));
    EXPECT_LT(replies.find("readyok"), replies.find("bestmove"));
  }
}

TEST(Uci, StopIsHeardBehindWaitingCommands) {
  const std::string replies =
      converse({"go depth 90", "position startpos moves e2e4", "go depth 90", "isready", "stop"});
  EXPECT_TRUE(mentions(replies, "readyok"));
  EXPECT_LT(replies.find("bestmove"), replies.rfind("bestmove"));
}

TEST(Uci, AMateSearchEndsByItself) {
  EXPECT_TRUE(
      mentions(converse({"position fen r1b2k1r/ppp1bppp/8/1B1Q4/5q2/2P5/PPP2PPP/R3R1K1 w", "go mate 2"}),
               "bestmove d5d8"));
  EXPECT_TRUE(mentions(converse({"go mate 1"}), "info depth 18 "));
}

TEST(Uci, ALimitedStrengthPlaysAtTheNearestLevel) {
  EXPECT_EQ(level_nearest(kLevelRatings[4] + 1), 5);
  EXPECT_TRUE(mentions(converse({"setoption name UCI_LimitStrength value true",
                                 "setoption name UCI_Elo value 500", "go depth 90"}),
                       "bestmove"));
}

TEST(Uci, MovesWhenItsClockHasRunOut) {
  EXPECT_TRUE(mentions(converse({"go wtime -5 btime 1000"}), "bestmove "));
}

TEST(Uci, SearchesOnlyTheNamedMoves) {
  EXPECT_TRUE(mentions(converse({"go searchmoves h2h4 depth 3"}), "bestmove h2h4"));
}

TEST(Uci, PassesOverWhatItDoesNotKnow) {
  EXPECT_EQ(converse({"joho isready", "\ufeffisready", "joho debug on"}), "readyok\nreadyok\n");
  const std::string replies = converse({"joho position\u00a0startpos moves e2e4", "go deep 7 depth 2", "d"});
  for (const char* part : {"info string Ignored \"deep\"", "info depth 2 ", "bestmove ", "4P3"})
    EXPECT_TRUE(mentions(replies, part));
}

TEST(Uci, AnswersEverySearch) {
  for (const char* go :
       {"go movetime -1", "go depth 0 nodes 0 mate 0 wtime 50 winc -1", "go depth 999999 nodes 9"})
    EXPECT_TRUE(mentions(converse({go}), " pv ")) << go;
  for (const char* go : {"go depth soon", "go searchmoves e2e5"})
    EXPECT_TRUE(converse({go}).ends_with("\nbestmove 0000\n")) << go;
}

// Mostly for the thread sanitizer. Each search is interrupted only once it has reported.
TEST(Uci, ThreadsHearStopAndPonderhitInMidSearch) {
  std::atomic<int> reports = 0;
  std::atomic<int> moves = 0;
  Uci uci(&shipped_network(), [&](const std::string& line) {
    if (line.starts_with("info depth 6 ")) ++reports;
    if (line.starts_with("bestmove") && line != "bestmove 0000") ++moves;
  });
  const std::pair<const char*, const char*> rounds[] = {
      {"go infinite", "stop"}, {"go ponder depth 9", "ponderhit"}, {"go ponder wtime 900 btime 900", "stop"}};
  int searches = 0;
  for (const char* threads : {"3", "2", "4"}) {
    uci.handle(std::string("setoption name Threads value ") + threads);
    uci.handle(std::string("setoption name Hash value ") + threads);
    for (const auto& [go, release] : rounds) {
      reports = 0;
      uci.handle("ucinewgame");
      uci.handle(go);
      while (reports == 0) std::this_thread::yield();
      uci.handle("isready");
      uci.handle(release);
      for (++searches; moves < searches;) std::this_thread::yield();
    }
  }
  uci.finish();
  EXPECT_EQ(moves, 9);
}

TEST(Uci, ARefusedLineNamesItsCauseAndChangesNothing) {
  const std::pair<const char*, const char*> cases[] = {
      {"position fen 8/8/8/8/8/8/8/K7 w - - 0 1", "Black has no king"},
      {"position startpos moves d2d4 d2d5", "d2"},
      {"position startpos e2e4", "\"moves\""},
      {"go depth soon", "depth takes a whole number"},
      {"go perft 99", "from 1 to 15"},
      {"setoption name Hash value 0", "from 1 to 1024"},
      {"setoption name Ponder value maybe", "true or false"},
      {"setoption name Colour value red", "no option \"Colour\""},
      {"castle", "no command \"castle\""},
  };
  for (const auto& [line, cause] : cases) {
    const std::string replies = converse({"position startpos moves e2e4", line, "d"});
    EXPECT_TRUE(mentions(replies, "info string Error: "));
    EXPECT_TRUE(mentions(replies, cause));
    EXPECT_TRUE(mentions(replies, "Fen: rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b"));
  }
}

}  // namespace
}  // namespace jackdaw::samples

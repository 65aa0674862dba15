#include "uci/bench.h"

#include <array>

#include "search/engine.h"
#include "uci/commands.h"

namespace jackdaw {
namespace {

constexpr std::array kPositions = {
    "startpos",
    "startpos moves e2e4 c7c5 g1f3 d7d6 d2d4 c5d4 f3d4 g8f6 b1c3 a7a6 c1e3 e7e5 d4b3 c8e6 f2f3 f8e7 d1d2 "
    "e8g8",
    "startpos moves d2d4 g8f6 c2c4 g7g6 b1c3 f8g7 e2e4 d7d6 g1f3 e8g8 f1e2 e7e5 e1g1 b8c6 d4d5 c6e7 f3e1 "
    "f6d7",
    "startpos moves e2e4 e7e6 d2d4 d7d5 b1c3 f8b4 e4e5 c7c5 a2a3 b4c3 b2c3 g8e7 d1g4 d8c7 g4g7 h8g8 g7h7 "
    "c5d4",
    "startpos moves d2d4 d7d5 c2c4 c7c6 g1f3 g8f6 b1c3 e7e6 c1g5 d5c4 e2e4 b7b5 e4e5 h7h6 g5h4 g7g5",
    "fen r2q1rk1/1b2bppp/p1n1pn2/1p6/3P4/P1N1BN2/BP2QPPP/3R1RK1 w - - 2 15",
    "fen 2rr2k1/pp2qpp1/2n1bn1p/3p4/3N4/1PN1P1P1/P2Q1PBP/2RR2K1 b - - 1 19",
    "fen r4rk1/1pq2pbp/p1p3p1/4n3/2P1P1b1/1PN1B3/P1Q1BPPP/3R1RK1 w - - 4 17",
    "fen 3r2k1/5pp1/1p2q2p/p1p1P3/P1Pr1P2/1P2R1P1/4Q2P/4R1K1 b - - 3 31",
    "fen 8/5pk1/2r3p1/p3R2p/P6P/6P1/5PK1/8 w - - 0 41",
    "fen 8/2k2p2/1p2b1p1/p2pP2p/P2N1P1P/1P2K1P1/8/8 w - - 6 38",
    "fen 8/pp3k2/2p3p1/5p2/3P1P2/2P3K1/PP6/8 b - - 0 35",
    "fen nrbkqbrn/pppppppp/8/8/8/8/PPPPPPPP/NRBKQBRN w GBgb - 0 1",
};

}  // namespace

BenchResult run_bench(const Network* network, int depth) {
  Engine engine(network);
  SearchLimits limits;
  limits.depth = depth;
  BenchResult result;
  for (const char* position : kPositions) {
    engine.new_game();
    const SearchReport report = engine.search(*parse_position(Words(position)), limits);
    result.nodes += report.nodes;
    result.elapsed_ms += report.elapsed_ms;
  }
  return result;
}

}  // namespace jackdaw

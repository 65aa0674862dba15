#include "chess/movegen.h"

#include <algorithm>
#include <set>
#include <tuple>

#include "chess/perft.h"
#include "notation/samples.h"

namespace jackdaw::samples {
namespace {

std::multiset<int> bits_of(const MoveList& moves) {
  std::multiset<int> bits;
  for (const Move move : moves) bits.insert(move.bits());
  return bits;
}

// The counts are the well-known ones that engines check themselves against.
TEST(Perft, CountsKnownPositions) {
  const std::tuple<const char*, int, std::uint64_t> cases[] = {
      {kStartFen.data(), 5, 4865609},
      {"r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", 4, 4085603},
      {"8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 6, 11030083},
      {"r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 5, 15833292},
      {"rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 4, 2103487},
      {"bqnb1rkr/pp3ppp/3ppn2/2p5/5P2/P2P4/NPP1P1PP/BQ1BNRKR w HFhf - 2 9", 5, 8146062},
      {"R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1", 1, 218},
  };
  for (const auto& [fen, depth, leaves] : cases) {
    Position position = position_of(fen);
    EXPECT_EQ(perft(position, depth), leaves) << fen;
    EXPECT_EQ(position, position_of(fen));
  }
}

TEST(Movegen, NoisyAndQuietMovesMakeUpAllMoves) {
  for_random_positions(60, [](const Position& position) {
    MoveList staged;
    generate<MoveSet::kNoisy>(position, staged);
    const std::size_t noisy = staged.size();
    generate<MoveSet::kQuiet>(position, staged);
    for (std::size_t index = 0; index < staged.size(); ++index) {
      EXPECT_EQ(is_noisy(position, staged[index]), index < noisy) << make_fen(position);
    }
    EXPECT_EQ(bits_of(staged), bits_of(legal_moves(position))) << make_fen(position);
    EXPECT_EQ(count_legal_moves(position), static_cast<int>(staged.size()));
  });
}

TEST(Movegen, IsLegalAcceptsExactlyTheGeneratedMoves) {
  const auto check = [](const Position& position) {
    MoveList accepted;
    for (unsigned bits = 0; bits <= 0xffff && !accepted.full(); ++bits) {
      const Move move = Move::from_bits(static_cast<std::uint16_t>(bits));
      if (is_legal(position, move)) accepted.push_back(move);
    }
    EXPECT_EQ(bits_of(accepted), bits_of(legal_moves(position))) << make_fen(position);
  };
  for_random_positions(6, check);
  for (const char* fen : {"r3k2r/8/8/3pP3/8/8/8/R3K2R w KQkq d6", "4k3/8/8/8/8/8/8/rRK5 w B -",
                          "7k/8/8/KPp4r/8/8/8/8 w - c6", "1n2k3/P7/8/8/8/8/8/5KR1 w G -"}) {
    check(position_of(fen));
  }
}

}  // namespace
}  // namespace jackdaw::samples

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "eval/accumulator_stack.h"
#include "eval/piece_square.h"
#include "eval/shipped_network.h"
#include "notation/samples.h"

namespace jackdaw::samples {
namespace {

// The network as it is defined: no vectors, nothing kept from another position.
Score evaluate_from_scratch(const Network& network, const Position& position) {
  const int output = Network::output_for(count(position.occupied()));
  std::int64_t sum = 0;
  for (const Color side : kColors) {
    const Viewpoint viewpoint(side, position.king(side));
    std::vector<int> hidden(network.hidden_biases.begin(), network.hidden_biases.end());
    for (const Square square : Squares(position.occupied())) {
      const auto* row = network.input_weights[viewpoint.input(position.piece_on(square), square)].data();
      for (int& value : hidden) value += *row++;
    }
    const auto* weight = network.output_weights[output][side == position.turn() ? 0 : 1].data();
    for (const int value : hidden) {
      const std::int64_t clipped = std::clamp(value, 0, Network::kHiddenOne);
      sum += clipped * clipped * *weight++;
    }
  }
  return network.score(output, static_cast<std::int32_t>(sum));
}

Score evaluate(const char* fen) { return evaluate_from_scratch(shipped_network(), position_of(fen)); }

TEST(Network, LazyVectorUpdatesAgreeWithTheDefinition) {
  const auto stack = std::make_unique<AccumulatorStack>();
  stack->set_network(shipped_network());
  Random random(7);
  for (int game = 0; game < 30; ++game) {
    Position position =
        game % 3 == 0 ? position_of("r3k2r/1P4P1/8/2pP4/8/8/1p4p1/R3K2R w KQkq c6") : random_start(random);
    stack->set_root(position);
    std::vector<std::pair<Move, Position::Undo>> line;
    for (int step = 0; step < 250; ++step) {
      const Move move = random_move(position, random);
      if (move && line.size() < kMaxPly && (line.empty() || random.below(4) != 0)) {
        stack->push(position, move);
        line.emplace_back(move, position.make(move));
      } else {
        position.unmake(line.back().first, line.back().second);
        line.pop_back();
        stack->pop();
      }
      if (random.below(3) != 0) continue;
      ASSERT_EQ(stack->evaluate(position), evaluate_from_scratch(shipped_network(), position))
          << make_fen(position);
    }
  }
}

TEST(Network, SeesBothColoursAndWingsAlike) {
  const Score score = evaluate("r4rk1/pp3ppp/2n5/3p4/8/2B5/PP3PPP/3R1RK1 w");
  EXPECT_EQ(evaluate("3r1rk1/pp3ppp/2b5/8/3P4/2N5/PP3PPP/R4RK1 b"), score);
  EXPECT_EQ(evaluate("1kr4r/ppp3pp/5n2/4p3/8/5B2/PPP3PP/1KR1R3 w"), score);
}

TEST(Evaluation, BothKindsKnowWhatAPieceIsWorth) {
  const char* knight_up = "r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w";
  EXPECT_LT(std::abs(evaluate(kStartFen.data())), kPawnScore);
  EXPECT_GT(evaluate(knight_up), 2 * kPawnScore);
  EXPECT_EQ(evaluate_piece_squares(Position::start()), 0);
  EXPECT_GT(evaluate_piece_squares(position_of(knight_up)), 2 * kPawnScore);
}

TEST(NetworkFile, IsWrittenAsItWasRead) {
  EXPECT_EQ(make_network_file(shipped_network()), shipped_network_file());
}

TEST(NetworkFile, NamesItsFault) {
  const auto fault_after = [](const auto& change) {
    std::vector<std::uint8_t> bytes = shipped_network_file();
    change(bytes);
    return parse_network(bytes).error().message;
  };
  EXPECT_TRUE(mentions(fault_after([](auto& bytes) { bytes.clear(); }), "cut short"));
  EXPECT_TRUE(mentions(fault_after([](auto& bytes) { bytes.pop_back(); }), "cut short"));
  EXPECT_TRUE(mentions(fault_after([](auto& bytes) { bytes.push_back(0); }), "damaged"));
  EXPECT_TRUE(mentions(fault_after([](auto& bytes) { bytes[50000] ^= 1; }), "damaged"));
  EXPECT_TRUE(mentions(fault_after([](auto& bytes) { bytes[0] = '<'; }), "not a Jackdaw network"));
  EXPECT_TRUE(mentions(fault_after([](auto& bytes) { ++bytes[4]; }), "another version"));
}

}  // namespace
}  // namespace jackdaw::samples

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "eval/accumulator_stack.h"
#include "eval/evaluator.h"
#include "eval/piece_square.h"
#include "eval/shipped_network.h"
#include "notation/samples.h"

namespace jackdaw::samples {
namespace {

// The network as it is defined: no vectors, nothing kept from another position.
Score evaluate_from_scratch(const Network& network, const Position& position) {
  const Head& head = network.heads[material_class(position)];
  std::vector<std::int64_t> mixed(head.mixer.biases.begin(), head.mixer.biases.end());
  std::int64_t output = head.mixer.output_bias;
  for (const Color side : kColors) {
    const Viewpoint viewpoint(side, position.king(side));
    std::vector<int> hidden(network.hidden_biases.begin(), network.hidden_biases.end());
    for (const Square square : Squares(position.occupied())) {
      const auto* row = network.input_weights[viewpoint.input(position.piece_on(square), square)].data();
      for (int& value : hidden) value += *row++;
    }
    const int role = side == position.turn() ? 0 : 1;
    std::array<std::int64_t, Head::kSums> sums = {};
    for (int i = 0; i < kHiddenSize; ++i) {
      const std::int64_t clipped = std::clamp(hidden[i], 0, Head::kHiddenOne);
      sums[i / Head::kStretch * 4 + i / 2 % 4] += clipped * clipped * head.hidden_weights[role][i];
    }
    for (int sum = 0; sum < Head::kSums; ++sum) {
      const std::int64_t value = sums[sum] >> Head::kSumShift;
      output += value;
      for (int unit = 0; unit < Head::kMixed; ++unit)
        mixed[unit] += value * head.mixer.weights[sum][unit][role];
    }
  }
  std::int64_t weighed = 0;
  for (int unit = 0; unit < Head::kMixed; ++unit) {
    weighed += std::clamp<std::int64_t>(mixed[unit] >> Head::kMixShift, 0, Head::kMaxMixed) *
               head.mixer.output_weights[unit];
  }
  return Head::to_score(static_cast<std::int32_t>(output + (weighed >> Head::kOutputShift)));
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

TEST(Network, KnowsThatOppositeBishopsDraw) {
  const char* opposite = "8/5pk1/4b1p1/7p/P6P/4B1P1/5PK1/8 w";
  const char* alike = "8/5pk1/3b2p1/7p/P6P/4B1P1/5PK1/8 w";
  EXPECT_NE(material_class(position_of(opposite)), material_class(position_of(alike)));
  EXPECT_LT(2 * evaluate(opposite), evaluate(alike));
}

TEST(Evaluation, BothKindsKnowWhatAPieceIsWorth) {
  const char* knight_up = "r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w";
  EXPECT_LT(std::abs(evaluate(kStartFen.data())), kPawnScore);
  EXPECT_GT(evaluate(knight_up), 2 * kPawnScore);
  EXPECT_EQ(evaluate_piece_squares(Position::start()), 0);
  EXPECT_GT(evaluate_piece_squares(position_of(knight_up)), 2 * kPawnScore);
}

TEST(Evaluation, ANewRootDropsTheMovesThatWereNotTakenBack) {
  const auto evaluator = std::make_unique<Evaluator>();
  const Position start = Position::start();
  for (int root = 0; root < 2 * kMaxPly; ++root) {
    evaluator->set_root(start);
    ASSERT_EQ(evaluator->evaluate(start), evaluate_piece_squares(start));
    evaluator->push(start, move_of(start, "e4"));
  }
}

TEST(NetworkFile, IsReadAsItWasWritten) {
  const auto again = parse_network(make_network_file(shipped_network()));
  ASSERT_TRUE(again);
  EXPECT_TRUE(**again == shipped_network());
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

#include "tools/training/optimiser.h"

#include <algorithm>
#include <cmath>
#include <functional>

#include "chess/random.h"

namespace jackdaw {
namespace {

constexpr float kMeanDecay = 0.9F;
constexpr float kMeanSquareDecay = 0.995F;
constexpr float kWeightDecay = 0.01F;

// A pawn on the first or last rank, or the own king on the right half.
bool never_occurs(int input) {
  const auto piece = static_cast<Piece>(input / kSquareCount);
  const auto square = static_cast<Square>(input % kSquareCount);
  return (type_of(piece) == kPawn && rank_of(square) % 7 == 0) ||
         (piece == kWhiteKing && file_of(square) > 3);
}

// Replaces each slope by the way to go, which is of about the same length for every weight.
template <typename Floats>
void normalise(Floats& gradient, std::array<Floats, 2>& moments) {
  const std::span<float> slopes = flat<float>(gradient);
  float* __restrict means = flat<float>(moments[0]).data();
  float* __restrict squares = flat<float>(moments[1]).data();
  for (std::size_t i = 0; i < slopes.size(); ++i) {
    means[i] += (1 - kMeanDecay) * (slopes[i] - means[i]);
    squares[i] += (1 - kMeanSquareDecay) * (slopes[i] * slopes[i] - squares[i]);
    slopes[i] = means[i] / (std::sqrt(squares[i]) + 1e-6F);
  }
}

void add(Parameters::OfHead& total, const Parameters::OfHead& part) {
  const std::span<float> sums = flat<float>(total);
  std::ranges::transform(sums, flat<const float>(part), sums.begin(), std::plus());
}

}  // namespace

std::unique_ptr<Optimiser> Optimiser::fresh() {
  auto optimiser = std::make_unique<Optimiser>();
  Random random(1);
  const auto randomise = [&](std::span<float> values, float size) {
    for (float& value : values) value = size * (static_cast<float>(random.below(2001)) / 1000 - 1);
  };
  for (auto& slice : optimiser->weights.inputs) {
    for (int input = 0; input < Network::kInputs; ++input) {
      if (!never_occurs(input)) randomise(slice[input], 0.06F);
    }
    slice[Parameters::kBiasInput].fill(0.1F);
  }
  // All heads start alike, so that they come to share the meaning of each hidden value.
  Parameters::OfHead head = {};
  randomise(flat<float>(head.hidden), 0.05F);
  randomise(flat<float>(head.mix), 0.4F);
  randomise(head.output, 0.05F);
  optimiser->weights.heads.fill(head);
  return optimiser;
}

void Optimiser::step(Parameters& gradient, float learning_rate) {
  // Every head also takes the step that suits them all, so that those of rare endings learn from the others.
  Parameters::OfHead common = {};
  for (const Parameters::OfHead& head : gradient.heads) add(common, head);
  normalise(common, common_moments);
  normalise(gradient, moments);
  for (Parameters::OfHead& head : gradient.heads) add(head, common);

  const auto age = static_cast<float>(++steps);
  const float rate =
      learning_rate * std::sqrt(1 - std::pow(kMeanSquareDecay, age)) / (1 - std::pow(kMeanDecay, age));
  const float shrink = 1 - learning_rate * kWeightDecay;
  const std::span<float> values = flat<float>(weights);
  float* __restrict ways = flat<float>(gradient).data();
  for (std::size_t i = 0; i < values.size(); ++i) {
    values[i] = values[i] * shrink - rate * ways[i];
    ways[i] = 0;
  }
  clip(weights);
}

}  // namespace jackdaw

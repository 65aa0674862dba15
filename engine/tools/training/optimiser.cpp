#include "tools/training/optimiser.h"

#include <algorithm>
#include <cmath>

#include "chess/random.h"

namespace jackdaw {
namespace {

constexpr float kMeanDecay = 0.9F;
constexpr float kMeanSquareDecay = 0.999F;
constexpr float kWeightDecay = 0.01F;
// What the network's whole numbers can hold.
constexpr float kInputWeightLimit = 1.0F;
constexpr float kOutputWeightLimit = float{Network::kMaxOutputWeight} / Network::kOutputWeightOne;

// A pawn on the first or last rank, or the own king on the right half.
bool never_occurs(int input) {
  const auto piece = static_cast<Piece>(input / kSquareCount);
  const auto square = static_cast<Square>(input % kSquareCount);
  return (type_of(piece) == kPawn && rank_of(square) % 7 == 0) ||
         (piece == kWhiteKing && file_of(square) > 3);
}

template <typename Whole>
Whole rounded(float weight, int one) {
  return static_cast<Whole>(std::nearbyint(weight * static_cast<float>(one)));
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
  // All outputs start alike, so that they come to share the meaning of each hidden value.
  randomise(flat<float>(optimiser->weights.outputs[0]), 0.05F);
  optimiser->weights.outputs.fill(optimiser->weights.outputs[0]);
  return optimiser;
}

void Optimiser::step(Parameters& gradient, float learning_rate) {
  ++steps;
  const auto age = static_cast<float>(steps);
  const float rate =
      learning_rate * std::sqrt(1 - std::pow(kMeanSquareDecay, age)) / (1 - std::pow(kMeanDecay, age));
  const float shrink = 1 - learning_rate * kWeightDecay;
  const auto update = [&](auto member, float limit) {
    const std::span<float> values = flat<float>(weights.*member);
    float* __restrict slopes = flat<float>(gradient.*member).data();
    float* __restrict means = flat<float>(mean.*member).data();
    float* __restrict squares = flat<float>(mean_square.*member).data();
    for (std::size_t i = 0; i < values.size(); ++i) {
      means[i] += (1 - kMeanDecay) * (slopes[i] - means[i]);
      squares[i] += (1 - kMeanSquareDecay) * (slopes[i] * slopes[i] - squares[i]);
      const float moved = values[i] * shrink - rate * means[i] / (std::sqrt(squares[i]) + 1e-8F);
      values[i] = std::min(std::max(moved, -limit), limit);
      slopes[i] = 0;
    }
  };
  update(&Parameters::inputs, kInputWeightLimit);
  update(&Parameters::outputs, kOutputWeightLimit);
  update(&Parameters::output_biases, kOutputWeightLimit);
}

std::unique_ptr<Network> Optimiser::to_network() const {
  auto network = std::make_unique<Network>();
  for (int hidden = 0; hidden < Network::kHidden; ++hidden) {
    const auto& slice = weights.inputs[hidden / Parameters::kSliceWidth];
    for (int input = 0; input <= Network::kInputs; ++input) {
      Network::Layer& layer =
          input == Parameters::kBiasInput ? network->hidden_biases : network->input_weights[input];
      layer[hidden] =
          rounded<std::int16_t>(slice[input][hidden % Parameters::kSliceWidth], Network::kHiddenOne);
    }
  }
  const auto outputs = flat<const float>(weights.outputs);
  std::transform(outputs.begin(), outputs.end(), flat<std::int16_t>(network->output_weights).begin(),
                 [](float weight) { return rounded<std::int16_t>(weight, Network::kOutputWeightOne); });
  for (int output = 0; output < Network::kOutputs; ++output) {
    network->output_biases[output] =
        rounded<std::int32_t>(weights.output_biases[output], Network::kHiddenOne * Network::kOutputWeightOne);
  }
  return network;
}

}  // namespace jackdaw

#include "tools/training/parameters.h"

#include <algorithm>
#include <cmath>

namespace jackdaw {
namespace {

constexpr int kMixWeightOne = 1 << Head::kMixShift;
constexpr int kOutputWeightOne = 1 << Head::kOutputShift;
// The largest even number that fits a byte.
constexpr int kMaxInputWeight = 126;

int rounded(float weight, float one) { return static_cast<int>(std::nearbyint(weight * one)); }

// A given piece is seldom on a given square, so its weights can be coarser than those of pawns and kings at
// little cost. They then compress better.
int step_of(int input) {
  const PieceType type = type_of(static_cast<Piece>(input / kSquareCount));
  return input == Parameters::kBiasInput || type == kPawn || type == kKing ? 1 : 2;
}

void round_head(const Parameters::OfHead& exact, Head& head) {
  for (int side = 0; side < 2; ++side) {
    for (int i = 0; i < kHiddenSize; ++i) {
      head.hidden_weights[side][i] =
          static_cast<std::int8_t>(rounded(exact.hidden[side][i], Head::kHiddenWeightOne));
    }
  }
  for (int unit = 0; unit < Head::kMixed; ++unit) {
    for (int sum = 0; sum < Head::kSums; ++sum) {
      for (int side = 0; side < 2; ++side) {
        head.mixer.weights[sum][unit][side] =
            static_cast<std::int16_t>(rounded(exact.mix[side][sum][unit], kMixWeightOne));
      }
    }
    head.mixer.biases[unit] = rounded(exact.mix_biases[unit], Head::kOne) * kMixWeightOne;
    head.mixer.output_weights[unit] = rounded(exact.output[unit], kOutputWeightOne);
  }
  head.mixer.output_bias = rounded(exact.output_bias, Head::kOne);
}

void clip(std::span<float> weights, float largest, float one) {
  const float limit = largest / one;
  for (float& weight : weights) weight = std::min(std::max(weight, -limit), limit);
}

}  // namespace

void RoundedWeights::set(const Parameters& weights) {
  for (int slice = 0; slice < Parameters::kSlices; ++slice) {
    for (int input = 0; input <= Network::kInputs; ++input) {
      const int step = step_of(input);
      const float one = Head::kHiddenOne / static_cast<float>(step);
      std::ranges::transform(weights.inputs[slice][input], inputs[slice][input].begin(), [=](float weight) {
        return static_cast<std::int16_t>(step * rounded(weight, one));
      });
    }
  }
  for (int index = 0; index < kMaterialClasses; ++index) round_head(weights.heads[index], heads[index]);
}

std::unique_ptr<Network> RoundedWeights::to_network() const {
  auto network = std::make_unique<Network>();
  const auto join_slices = [this](int input, auto& row) {
    auto* next = row.data();
    for (const auto& slice : inputs) next = std::ranges::copy(slice[input], next).out;
  };
  for (int input = 0; input < Network::kInputs; ++input) join_slices(input, network->input_weights[input]);
  join_slices(Parameters::kBiasInput, network->hidden_biases);
  network->heads = heads;
  return network;
}

void clip(Parameters& weights) {
  clip(flat<float>(weights.inputs), kMaxInputWeight, Head::kHiddenOne);
  for (Parameters::OfHead& head : weights.heads) {
    clip(flat<float>(head.hidden), Head::kMaxHiddenWeight, Head::kHiddenWeightOne);
    clip(flat<float>(head.mix), Head::kMaxMixWeight, kMixWeightOne);
    clip(head.output, Head::kMaxOutputWeight, kOutputWeightOne);
  }
}

}  // namespace jackdaw

#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <span>

#include "eval/network.h"

namespace jackdaw {

// A float for each weight of a Network: the weight itself, its gradient, or a moment of the optimiser.
struct Parameters {
  // The input weights are kept in slices of the hidden layer, so that one slice of them all fits the cache.
  static constexpr int kSliceWidth = 64;
  static constexpr int kSlices = kHiddenSize / kSliceWidth;
  // The hidden biases are trained as the weights of an input that is always on.
  static constexpr int kBiasInput = Network::kInputs;

  template <typename T>
  using Slices = std::array<std::array<std::array<T, kSliceWidth>, Network::kInputs + 1>, kSlices>;
  using Mixed = std::array<float, Head::kMixed>;

  struct alignas(64) OfHead {
    std::array<std::array<float, kHiddenSize>, 2> hidden;
    std::array<std::array<Mixed, Head::kSums>, 2> mix;
    Mixed mix_biases;
    Mixed output;
    float output_bias;
  };

  alignas(64) Slices<float> inputs;
  std::array<OfHead, kMaterialClasses> heads;
};

// The weights as the whole numbers that the engine plays with.
struct RoundedWeights {
  void set(const Parameters& weights);
  std::unique_ptr<Network> to_network() const;

  alignas(64) Parameters::Slices<std::int16_t> inputs;
  std::array<Head, kMaterialClasses> heads;
};

// Keeps the weights within what those whole numbers can hold.
void clip(Parameters& weights);

// Nested arrays of numbers as one span.
template <typename Number, typename Arrays>
std::span<Number> flat(Arrays& arrays) {
  return {reinterpret_cast<Number*>(&arrays), sizeof(arrays) / sizeof(Number)};
}

}  // namespace jackdaw

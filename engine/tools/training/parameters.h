#pragma once

#include <array>
#include <cstddef>
#include <span>

#include "eval/network.h"

namespace jackdaw {

// A float for each weight of a Network: the weight itself, its gradient, or a moment of the optimiser.
struct Parameters {
  // The input weights are kept in slices of the hidden layer, so that one slice of them all fits the cache.
  static constexpr int kSliceWidth = 64;
  static constexpr int kSlices = Network::kHidden / kSliceWidth;
  // The hidden biases are trained as the weights of an input that is always on.
  static constexpr int kBiasInput = Network::kInputs;

  template <typename T>
  using Slices = std::array<std::array<std::array<T, kSliceWidth>, Network::kInputs + 1>, kSlices>;

  alignas(64) Slices<float> inputs;
  std::array<std::array<std::array<float, Network::kHidden>, 2>, Network::kOutputs> outputs;
  std::array<float, Network::kOutputs> output_biases;
};

// Nested arrays of numbers as one span.
template <typename Number, typename Arrays>
std::span<Number> flat(Arrays& arrays) {
  return {reinterpret_cast<Number*>(&arrays), sizeof(arrays) / sizeof(Number)};
}

}  // namespace jackdaw

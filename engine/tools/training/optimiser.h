#pragma once

#include <cstdint>
#include <memory>

#include "tools/training/parameters.h"

namespace jackdaw {

// AdamW over the weights. Its bytes are the checkpoint file.
struct Optimiser {
  // Small random weights.
  static std::unique_ptr<Optimiser> fresh();

  // Leaves the gradient at zero for the next batch.
  void step(Parameters& gradient, float learning_rate);

  Parameters weights;
  // Running means of the gradient and of its square.
  std::array<Parameters, 2> moments;
  // The same for the heads' gradients added together.
  std::array<Parameters::OfHead, 2> common_moments;
  std::int64_t steps;
};

}  // namespace jackdaw

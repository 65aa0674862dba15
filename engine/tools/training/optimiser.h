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
  std::unique_ptr<Network> to_network() const;

  Parameters weights;
  Parameters mean;
  Parameters mean_square;
  std::int64_t steps;
};

}  // namespace jackdaw

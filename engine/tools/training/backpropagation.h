#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "tools/training/parameters.h"
#include "tools/training/sample.h"

namespace jackdaw {

// Works out the loss and its gradient. The hidden layer is computed in whole numbers, as in the engine: that
// is faster, and the network learns to live with the rounding.
class Backpropagation {
 public:
  // The teacher's units for an output of 1.0.
  static constexpr float kTeacherScale = 480;
  // How many samples are worked on together.
  static constexpr std::size_t kChunk = 1024;

  // The weights must stay as they are until the next call.
  void set_weights(const Parameters& weights);
  // The sum over the samples of |sigmoid(output) - sigmoid(label)| ^ 2.5. Adds its gradient, if given one.
  double run(std::span<const Sample> samples, Parameters* gradient);

 private:
  template <typename T>
  using Slice = std::array<T, Parameters::kSliceWidth>;

  struct Example {
    // The inputs that are on, for the side to move and for the other.
    std::array<std::array<std::uint16_t, 33>, 2> inputs;
    int input_count;
    int output;
    float target;
    // The output's weighted sum, still spread over the lanes of a vector.
    alignas(64) std::array<float, 16> sums;
    // Of the loss with respect to the output.
    float slope;
  };

  void unpack(std::span<const Sample> samples);
  void forward(int slice);
  double measure(Parameters* gradient);
  void backward(int slice, Parameters& gradient) const;

  const Parameters* weights_ = nullptr;
  alignas(64) Parameters::Slices<std::int16_t> rounded_;
  alignas(64) std::array<std::array<std::array<Slice<std::int16_t>, 2>, kChunk>, Parameters::kSlices> hidden_;
  std::vector<Example> examples_;
};

}  // namespace jackdaw

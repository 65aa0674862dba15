#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "chess/random.h"
#include "tools/training/parameters.h"
#include "tools/training/sample.h"

namespace jackdaw {

// Works out the loss and its gradient. The way forward is the engine's own, in whole numbers: that is faster,
// and the network learns to live with the rounding.
class Backpropagation {
 public:
  // The teacher's units for an output of 1.0.
  static constexpr float kTeacherScale = 480;

  // The weights must stay as they are until the next call.
  void set_weights(const Parameters& weights);
  const RoundedWeights& rounded() const { return rounded_; }

  // The sum over the samples of |sigmoid(output) - sigmoid(label)| ^ 2.5.
  double loss(std::span<const Sample> samples);
  // The same. It also adds an unbiased estimate of the gradient.
  double learn(std::span<const Sample> samples, Parameters& gradient, Random& random);

 private:
  // How many samples are worked on together.
  static constexpr std::size_t kChunk = 1024;

  using HiddenSlice = std::array<std::array<simd::Shorts, Parameters::kSliceWidth / simd::kLanes>, 2>;

  struct Example {
    // The inputs that are on, for the side to move and for the other.
    std::array<std::array<std::uint16_t, 33>, 2> inputs;
    int input_count;
    int head;
    float target;
    std::array<Head::Sums, 2> sums;
    // Of the loss with respect to the output.
    float slope;
  };

  // The slopes of the sums that the first hidden values of each side's stretches go to. The pattern repeats.
  static constexpr int kPattern = 16;
  using SumSlopes = std::array<std::array<std::array<float, kPattern>, Head::kStretches>, 2>;

  double forward(std::span<const Sample> chunk);
  void unpack(std::span<const Sample> chunk);
  HiddenSlice hidden(const Example& example, int slice) const;
  void keep_instructive(Random& random);
  SumSlopes back_through_mixer(const Example& example, Parameters::OfHead& gradient) const;
  void back_through_hidden(const Example& example, const SumSlopes& sum_slopes, int slice,
                           Parameters& gradient) const;

  const Parameters* weights_ = nullptr;
  RoundedWeights rounded_;
  std::vector<Example> examples_;
  alignas(64) std::array<SumSlopes, kChunk> sum_slopes_;
};

}  // namespace jackdaw

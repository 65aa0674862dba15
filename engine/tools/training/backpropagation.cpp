#include "tools/training/backpropagation.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "eval/simd.h"

namespace jackdaw {
namespace {

constexpr int kFloatLanes = simd::kBytes / 4;
constexpr int kFloatVectors = Parameters::kSliceWidth / kFloatLanes;
constexpr int kShortVectors = Parameters::kSliceWidth / simd::kLanes;
constexpr float kHiddenStep = 1.0F / Network::kHiddenOne;

using Floats = float __attribute__((vector_size(simd::kBytes)));

Floats* vectors(float* values) { return reinterpret_cast<Floats*>(values); }
const Floats* vectors(const float* values) { return reinterpret_cast<const Floats*>(values); }

// Written lane by lane because compilers turn this, unlike a conversion of the whole vector, into one
// instruction.
Floats widen(const std::int16_t* values) {
  Floats wide;
  for (int lane = 0; lane < kFloatLanes; ++lane) wide[lane] = values[lane];
  return wide;
}

float sigmoid(float value) { return 1 / (1 + std::exp(-value)); }

}  // namespace

void Backpropagation::set_weights(const Parameters& weights) {
  weights_ = &weights;
  const auto exact = flat<const float>(weights.inputs);
  std::transform(exact.begin(), exact.end(), flat<std::int16_t>(rounded_).begin(), [](float weight) {
    return static_cast<std::int16_t>(std::nearbyint(weight * Network::kHiddenOne));
  });
}

double Backpropagation::run(std::span<const Sample> samples, Parameters* gradient) {
  double loss = 0;
  for (std::size_t start = 0; start < samples.size(); start += kChunk) {
    unpack(samples.subspan(start, std::min(kChunk, samples.size() - start)));
    for (int slice = 0; slice < Parameters::kSlices; ++slice) forward(slice);
    loss += measure(gradient);
    if (gradient == nullptr) continue;
    for (int slice = Parameters::kSlices - 1; slice >= 0; --slice) backward(slice, *gradient);
  }
  return loss;
}

// In order of piece count, so that the processor can predict the length of every loop.
void Backpropagation::unpack(std::span<const Sample> samples) {
  std::array<int, 34> starts{};
  for (const Sample& sample : samples) ++starts[count(sample.occupied) + 1];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());

  examples_.resize(samples.size());
  for (const Sample& sample : samples) {
    Example& example = examples_[starts[count(sample.occupied)]++];
    const ByColor<Viewpoint> viewpoints = {Viewpoint(kWhite, sample.kings[kWhite]),
                                           Viewpoint(kBlack, sample.kings[kBlack])};
    int index = 0;
    for (const Square square : Squares(sample.occupied)) {
      for (const Color side : kColors) {
        example.inputs[side][index] =
            static_cast<std::uint16_t>(viewpoints[side].input(sample.piece(index), square));
      }
      ++index;
    }
    for (const Color side : kColors) example.inputs[side][index] = Parameters::kBiasInput;
    example.input_count = index + 1;
    example.output = Network::output_for(index);
    example.target = sigmoid(static_cast<float>(sample.score) / kTeacherScale);
    example.sums = {};
  }
}

void Backpropagation::forward(int slice) {
  const auto& rows = rounded_[slice];
  for (std::size_t index = 0; index < examples_.size(); ++index) {
    Example& example = examples_[index];
    ByColor<std::array<simd::Shorts, kShortVectors>> sums = {};
    for (int i = 0; i < example.input_count; ++i) {
      for (const Color side : kColors) {
        const std::int16_t* row = rows[example.inputs[side][i]].data();
        for (int v = 0; v < kShortVectors; ++v) sums[side][v] += simd::load(row + v * simd::kLanes);
      }
    }
    Floats total = *vectors(example.sums.data());
    for (const Color side : kColors) {
      std::int16_t* hidden = hidden_[slice][index][side].data();
      for (int v = 0; v < kShortVectors; ++v) {
        simd::store(hidden + v * simd::kLanes, simd::clamp(sums[side][v], Network::kHiddenOne));
      }
      const Floats* weights =
          vectors(&weights_->outputs[example.output][side][slice * Parameters::kSliceWidth]);
      for (int v = 0; v < kFloatVectors; ++v) {
        const Floats value = widen(hidden + v * kFloatLanes);
        total += value * value * weights[v];
      }
    }
    *vectors(example.sums.data()) = total;
  }
}

double Backpropagation::measure(Parameters* gradient) {
  double loss = 0;
  for (Example& example : examples_) {
    const float sum = std::accumulate(example.sums.begin(), example.sums.end(), 0.0F);
    const float predicted =
        sigmoid(sum * kHiddenStep * kHiddenStep + weights_->output_biases[example.output]);
    const float error = predicted - example.target;
    const float root = std::sqrt(std::abs(error));
    loss += error * error * root;
    example.slope = 2.5F * error * root * predicted * (1 - predicted);
    if (gradient != nullptr) gradient->output_biases[example.output] += example.slope;
  }
  return loss;
}

void Backpropagation::backward(int slice, Parameters& gradient) const {
  auto& rows = gradient.inputs[slice];
  const int first = slice * Parameters::kSliceWidth;
  for (std::size_t index = 0; index < examples_.size(); ++index) {
    const Example& example = examples_[index];
    ByColor<std::array<Floats, kFloatVectors>> slopes;
    for (const Color side : kColors) {
      const Floats* weights = vectors(&weights_->outputs[example.output][side][first]);
      Floats* weight_slopes = vectors(&gradient.outputs[example.output][side][first]);
      for (int v = 0; v < kFloatVectors; ++v) {
        const Floats value = widen(&hidden_[slice][index][side][v * kFloatLanes]);
        const Floats scaled = value * (example.slope * kHiddenStep);
        weight_slopes[v] += scaled * value * kHiddenStep;
        slopes[side][v] = value < float{Network::kHiddenOne} ? 2 * scaled * weights[v] : Floats{};
      }
    }
    const int input_count = example.input_count;
    for (int i = 0; i < input_count; ++i) {
      for (const Color side : kColors) {
        Floats* row = vectors(rows[example.inputs[side][i]].data());
        for (int v = 0; v < kFloatVectors; ++v) row[v] += slopes[side][v];
      }
    }
  }
}

}  // namespace jackdaw

#include "tools/training/backpropagation.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace jackdaw {
namespace {

constexpr int kFloatLanes = simd::kBytes / 4;
constexpr int kFloatVectors = Parameters::kSliceWidth / kFloatLanes;
constexpr int kShortVectors = Parameters::kSliceWidth / simd::kLanes;
constexpr int kSlicesPerStretch = Head::kStretch / Parameters::kSliceWidth;
constexpr float kHiddenStep = 1.0F / Head::kHiddenOne;
constexpr float kStep = 1.0F / Head::kOne;

using Floats = float __attribute__((vector_size(simd::kBytes)));

Floats* vectors(float* values) { return reinterpret_cast<Floats*>(values); }
const Floats* vectors(const float* values) { return reinterpret_cast<const Floats*>(values); }

float sigmoid(float value) { return 1 / (1 + std::exp(-value)); }

struct SampleBoard : Board {
  using Board::put;
};

}  // namespace

void Backpropagation::set_weights(const Parameters& weights) {
  weights_ = &weights;
  rounded_.set(weights);
}

double Backpropagation::loss(std::span<const Sample> samples) {
  double total = 0;
  for (std::size_t start = 0; start < samples.size(); start += kChunk)
    total += forward(samples.subspan(start, std::min(kChunk, samples.size() - start)));
  return total;
}

double Backpropagation::learn(std::span<const Sample> samples, Parameters& gradient, Random& random) {
  double total = 0;
  for (std::size_t start = 0; start < samples.size(); start += kChunk) {
    total += forward(samples.subspan(start, std::min(kChunk, samples.size() - start)));
    keep_instructive(random);
    for (std::size_t i = 0; i < examples_.size(); ++i)
      sum_slopes_[i] = back_through_mixer(examples_[i], gradient.heads[examples_[i].head]);
    for (int slice = Parameters::kSlices - 1; slice >= 0; --slice) {
      for (std::size_t i = 0; i < examples_.size(); ++i)
        back_through_hidden(examples_[i], sum_slopes_[i], slice, gradient);
    }
  }
  return total;
}

// In order of piece count, so that the processor can predict the length of every loop.
void Backpropagation::unpack(std::span<const Sample> chunk) {
  std::array<int, 34> starts{};
  for (const Sample& sample : chunk) ++starts[count(sample.occupied) + 1];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());

  examples_.resize(chunk.size());
  for (const Sample& sample : chunk) {
    Example& example = examples_[starts[count(sample.occupied)]++];
    const ByColor<Viewpoint> viewpoints = {Viewpoint(kWhite, sample.kings[kWhite]),
                                           Viewpoint(kBlack, sample.kings[kBlack])};
    SampleBoard board;
    int index = 0;
    for (const Square square : Squares(sample.occupied)) {
      const Piece piece = sample.piece(index);
      board.put(piece, square);
      for (const Color side : kColors)
        example.inputs[side][index] = static_cast<std::uint16_t>(viewpoints[side].input(piece, square));
      ++index;
    }
    for (const Color side : kColors) example.inputs[side][index] = Parameters::kBiasInput;
    example.input_count = index + 1;
    example.head = material_class(board);
    example.target = sigmoid(static_cast<float>(sample.score) / kTeacherScale);
    example.sums = {};
  }
}

[[gnu::always_inline]] inline auto Backpropagation::hidden(const Example& example, int slice) const
    -> HiddenSlice {
  HiddenSlice values = {};
  for (int i = 0; i < example.input_count; ++i) {
    for (const Color side : kColors) {
      const std::int16_t* row = rounded_.inputs[slice][example.inputs[side][i]].data();
      for (int v = 0; v < kShortVectors; ++v) values[side][v] += simd::load(row + v * simd::kLanes);
    }
  }
  return values;
}

double Backpropagation::forward(std::span<const Sample> chunk) {
  unpack(chunk);
  for (int slice = 0; slice < Parameters::kSlices; ++slice) {
    for (Example& example : examples_) {
      const HiddenSlice values = hidden(example, slice);
      for (const Color side : kColors) {
        const std::int8_t* weights =
            &rounded_.heads[example.head].hidden_weights[side][slice * Parameters::kSliceWidth];
        simd::Ints total = {};
        for (int v = 0; v < kShortVectors; ++v)
          total += Head::weigh(values[side][v], weights + v * simd::kLanes);
        example.sums[side][slice / kSlicesPerStretch] += simd::fold(total);
      }
    }
  }
  double total = 0;
  for (Example& example : examples_) {
    const float predicted =
        sigmoid(static_cast<float>(rounded_.heads[example.head].run(example.sums).output) * kStep);
    const float error = predicted - example.target;
    const float root = std::sqrt(std::abs(error));
    total += error * error * root;
    example.slope = 2.5F * error * root * predicted * (1 - predicted);
  }
  return total;
}

// Most examples are nearly right, and the way back is dear. So one with a small slope is kept only by
// chance, and then stands for those that were dropped.
void Backpropagation::keep_instructive(Random& random) {
  constexpr float kSureMultiple = 4;
  constexpr std::uint32_t kChances = 1 << 16;
  float total = 0;
  for (const Example& example : examples_) total += std::abs(example.slope);
  const float sure = kSureMultiple * total / static_cast<float>(examples_.size());
  std::erase_if(examples_, [&](const Example& example) {
    return std::abs(example.slope) * kChances <= sure * static_cast<float>(random.below(kChances));
  });
  for (Example& example : examples_)
    example.slope = std::copysign(std::max(std::abs(example.slope), sure), example.slope);
}

auto Backpropagation::back_through_mixer(const Example& example, Parameters::OfHead& gradient) const
    -> SumSlopes {
  const Parameters::OfHead& weights = weights_->heads[example.head];
  const Head::Pass pass = rounded_.heads[example.head].run(example.sums);
  const float slope = example.slope;
  gradient.output_bias += slope;
  Parameters::Mixed slopes;
  for (int unit = 0; unit < Head::kMixed; ++unit) {
    const auto is_live = static_cast<unsigned>(pass.mixed[unit] - 1) < Head::kMaxMixed - 1;
    gradient.output[unit] += slope * kStep * static_cast<float>(pass.mixed[unit]);
    slopes[unit] = slope * weights.output[unit] * static_cast<float>(is_live);
    gradient.mix_biases[unit] += slopes[unit];
  }
  SumSlopes sum_slopes;
  for (const Color side : kColors) {
    for (int sum = 0; sum < Head::kSums; ++sum) {
      const float value = kStep * static_cast<float>(pass.sums[sum][side]);
      Floats through = {};
      for (int v = 0; v < Head::kMixed / kFloatLanes; ++v) {
        const auto unit_slopes = simd::load<Floats>(&slopes[v * kFloatLanes]);
        vectors(gradient.mix[side][sum].data())[v] += unit_slopes * value;
        through += unit_slopes * vectors(weights.mix[side][sum].data())[v];
      }
      const std::span<float> lanes = flat<float>(through);
      const float total = std::accumulate(lanes.begin(), lanes.end(), slope);
      for (const int place : {0, 1, 8, 9}) sum_slopes[side][sum / 4][sum % 4 * 2 + place] = total;
    }
  }
  return sum_slopes;
}

void Backpropagation::back_through_hidden(const Example& example, const SumSlopes& sum_slopes, int slice,
                                          Parameters& gradient) const {
  const int first = slice * Parameters::kSliceWidth;
  const HiddenSlice values = hidden(example, slice);
  ByColor<std::array<Floats, kFloatVectors>> slopes;
  for (const Color side : kColors) {
    std::array<std::int16_t, Parameters::kSliceWidth> clipped;
    for (int v = 0; v < kShortVectors; ++v)
      simd::store(&clipped[v * simd::kLanes], simd::clamp<Head::kHiddenOne>(values[side][v]));
    alignas(64) std::array<float, Parameters::kSliceWidth> wide;
    std::ranges::copy(clipped, wide.begin());
    const Floats* pattern = vectors(sum_slopes[side][slice / kSlicesPerStretch].data());
    const Floats* weights = vectors(&weights_->heads[example.head].hidden[side][first]);
    Floats* weight_slopes = vectors(&gradient.heads[example.head].hidden[side][first]);
    for (int v = 0; v < kFloatVectors; ++v) {
      const Floats value = vectors(wide.data())[v];
      const Floats scaled = value * kHiddenStep * pattern[v % (kPattern / kFloatLanes)];
      weight_slopes[v] += scaled * value * kHiddenStep;
      slopes[side][v] = value < float{Head::kHiddenOne} ? 2 * scaled * weights[v] : Floats{};
    }
  }
  const int input_count = example.input_count;
  for (int i = 0; i < input_count; ++i) {
    for (const Color side : kColors) {
      Floats* row = vectors(gradient.inputs[slice][example.inputs[side][i]].data());
      for (int v = 0; v < kFloatVectors; ++v) row[v] += slopes[side][v];
    }
  }
}

}  // namespace jackdaw

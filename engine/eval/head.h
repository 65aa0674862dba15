#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

#include "eval/score.h"
#include "eval/simd.h"

namespace jackdaw {

inline constexpr int kHiddenSize = 512;
using HiddenLayer = std::array<std::int16_t, kHiddenSize>;
// Widening bytes costs less than the misses of the cache that it spares.
using WeightRow = std::array<std::int8_t, kHiddenSize>;

// Makes a score of the two hidden layers. Their clipped squares are weighed into 16 sums for each side, which
// vectors keep apart at no cost. The score is the total of those sums, plus what a small dense layer makes of
// them: most of the worth of a deep network, for a thirtieth of the work.
struct Head {
  // Each stretch of a hidden layer gives four sums. Its values go to them in turn, two at a time.
  static constexpr int kStretches = 4;
  static constexpr int kStretch = kHiddenSize / kStretches;
  static constexpr int kSums = 4 * kStretches;
  static constexpr int kMixed = 32;

  // The whole numbers that stand for 1.0, and limits that keep every product and sum in range.
  static constexpr int kHiddenOne = 127;
  static constexpr int kHiddenWeightOne = 64;
  static constexpr int kSumShift = 11;
  static constexpr int kOne = kHiddenOne * kHiddenOne * kHiddenWeightOne >> kSumShift;
  static constexpr int kMixShift = 7;
  static constexpr int kOutputShift = 9;
  static constexpr int kMaxHiddenWeight = 127;
  static constexpr int kMaxMixWeight = 511;
  static constexpr int kMaxMixed = 8191;
  static constexpr int kMaxOutputWeight = 2047;

  using Sums = std::array<simd::FourInts, kStretches>;

  struct Mixer {
    // Like all pairs here, for the side to move and then for the other.
    std::array<std::array<std::array<std::int16_t, 2>, kMixed>, kSums> weights;
    std::array<std::int32_t, kMixed> biases;
    std::array<std::int32_t, kMixed> output_weights;
    std::int32_t output_bias;

    bool operator==(const Mixer&) const = default;
  };

  // In units of kOne. The trainer needs the steps on the way to the output.
  struct Pass {
    std::array<std::array<std::int16_t, 2>, kSums> sums;
    std::array<std::int32_t, kMixed> mixed;
    std::int32_t output;
  };

  alignas(64) std::array<WeightRow, 2> hidden_weights;
  Mixer mixer;

  bool operator==(const Head&) const = default;

  // value * weight fits in 16 bits, so multiplying by the value again gives square * weight in one dot
  // product.
  static simd::Ints weigh(simd::Shorts hidden, const std::int8_t* weights) {
    const simd::Shorts clipped = simd::clamp<kHiddenOne>(hidden);
    return simd::dot(clipped * simd::widen(weights), clipped);
  }

  Pass run(const std::array<Sums, 2>& sums) const {
    Pass pass;
    simd::FourInts total = {};
    for (int stretch = 0; stretch < kStretches; ++stretch) {
      const simd::FourInts own = sums[0][stretch] >> kSumShift;
      const simd::FourInts other = sums[1][stretch] >> kSumShift;
      const simd::FourInts pairs = (own & 0xffff) | other << 16;
      std::memcpy(&pass.sums[4 * stretch], &pairs, sizeof(pairs));
      total += own + other;
    }
    const std::int32_t direct = simd::sum(total);
    simd::Ints weighed = {};
#pragma GCC unroll 1
    for (int first = 0; first < kMixed; first += kMixedAtOnce) weighed += mix(pass, first);
    pass.output = mixer.output_bias + direct + (simd::sum(simd::fold(weighed)) >> kOutputShift);
    return pass;
  }

  static Score to_score(std::int32_t output) {
    constexpr int kScoreOfOne = 300;
    constexpr Score kLargest = 20000;
    return std::clamp(output * kScoreOfOne / kOne, -kLargest, kLargest);
  }

 private:
  // More would not fit the registers that a browser's compiler has to spare.
  static constexpr int kMixedAtOnce = 16;

  // Works out some of the dense layer, and returns its share of the output.
  simd::Ints mix(Pass& pass, int first) const {
    constexpr int kIntLanes = simd::kLanes / 2;
    constexpr int kVectors = kMixedAtOnce / kIntLanes;
    std::array<simd::Ints, kVectors> mixed;
    std::memcpy(mixed.data(), &mixer.biases[first], sizeof(mixed));
#pragma GCC unroll 2
    for (int sum = 0; sum < kSums; ++sum) {
      const auto pair = simd::Shorts(simd::Ints{} + std::bit_cast<std::int32_t>(pass.sums[sum]));
#pragma GCC unroll 4
      for (int i = 0; i < kVectors; ++i)
        mixed[i] += simd::dot(pair, simd::load(&mixer.weights[sum][first + i * kIntLanes]));
    }
    // The upper half of each clipped value is zero, so a dot product multiplies the lower halves alone.
    simd::Ints weighed = {};
#pragma GCC unroll 4
    for (int i = 0; i < kVectors; ++i) {
      const auto clipped = simd::Shorts(simd::clamp<kMaxMixed>(mixed[i] >> kMixShift));
      simd::store(&pass.mixed[first + i * kIntLanes], clipped);
      weighed += simd::dot(clipped, simd::load(&mixer.output_weights[first + i * kIntLanes]));
    }
    return weighed;
  }
};

}  // namespace jackdaw

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "chess/position.h"
#include "eval/score.h"

namespace jackdaw {

// 768 inputs, one for each piece on each square, feed a hidden layer once from each side's point of view.
// The squares of the clipped hidden values feed one of eight outputs, chosen by the number of pieces.
struct Network {
  static constexpr int kInputs = kPieceCount * kSquareCount;
  static constexpr int kHidden = 512;
  static constexpr int kOutputs = 8;
  // The whole numbers that stand for 1.0. A hidden value times an output weight must fit in 16 bits.
  static constexpr int kHiddenOne = 127;
  static constexpr int kOutputWeightOne = 128;
  static constexpr int kMaxOutputWeight = 255;
  // The score for an output of 1.0.
  static constexpr int kScoreScale = 300;

  using Layer = std::array<std::int16_t, kHidden>;

  alignas(64) std::array<Layer, kInputs> input_weights;
  alignas(64) Layer hidden_biases;
  // For the side to move, then for the other side.
  alignas(64) std::array<std::array<Layer, 2>, kOutputs> output_weights;
  std::array<std::int32_t, kOutputs> output_biases;

  // A variant may have more than 32 pieces.
  static constexpr int output_for(int piece_count) { return std::min((piece_count - 1) / 4, kOutputs - 1); }

  constexpr Score score(int output, std::int32_t weighted_sum) const {
    return (weighted_sum / kHiddenOne + output_biases[output]) * kScoreScale /
           (kHiddenOne * kOutputWeightOne);
  }
};

// How one side sees the board: itself at the bottom, with its king on the left half.
class Viewpoint {
 public:
  Viewpoint() = default;
  constexpr Viewpoint(Color side, Square king)
      : flip_(side * (kSquareCount + 56) + (file_of(king) > 3 ? 7 : 0)) {}

  constexpr int input(Piece piece, Square square) const { return plain_input(piece, square) ^ flip_; }
  constexpr int input(int plain) const { return plain ^ flip_; }
  constexpr bool is_mirrored() const { return (flip_ & 1) != 0; }
  constexpr bool operator==(const Viewpoint&) const = default;

  // The input as White sees it with its king on the left.
  static constexpr int plain_input(Piece piece, Square square) { return piece * kSquareCount + square; }

 private:
  int flip_ = 0;
};

}  // namespace jackdaw

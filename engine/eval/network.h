#pragma once

#include <array>

#include "chess/position.h"
#include "eval/head.h"
#include "eval/material_class.h"

namespace jackdaw {

// 768 inputs, one for each piece on each square, feed a hidden layer once from each side's point of view.
// A head, chosen by the material, makes a score of the two layers.
struct Network {
  static constexpr int kInputs = kPieceCount * kSquareCount;

  alignas(64) std::array<WeightRow, kInputs> input_weights;
  alignas(64) HiddenLayer hidden_biases;
  std::array<Head, kMaterialClasses> heads;

  bool operator==(const Network&) const = default;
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

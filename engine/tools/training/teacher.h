#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>

#include "chess/position.h"

namespace jackdaw {

// Runs the CC0 network of Stockfish 15.1 (HalfKAv2_hm, 1024 x 2 -> 16 -> 32 -> 1), which labels the training
// data. Running it here is many times faster than asking that program.
class Teacher {
 public:
  // Takes the file that `export_net` writes.
  static Result<std::unique_ptr<Teacher>> parse(std::span<const std::uint8_t> bytes);

  // For the side to move, with 361 for a pawn.
  int evaluate(const Position& position);

 private:
  static constexpr int kInputsPerKingSquare = 11 * kSquareCount;
  static constexpr int kInputs = 32 * kInputsPerKingSquare;
  static constexpr int kHidden = 1024;
  static constexpr int kStacks = 8;

  using Layer = std::array<std::int16_t, kHidden>;
  using Material = std::array<std::int32_t, kStacks>;

  template <int Inputs, int Outputs>
  struct Dense {
    std::array<std::int32_t, Outputs> biases;
    std::array<std::array<std::int8_t, Inputs>, Outputs> weights;

    std::array<std::int32_t, Outputs> apply(const std::array<std::int16_t, Inputs>& inputs) const;
  };

  struct Stack {
    Dense<kHidden, 16> first;
    Dense<32, 32> second;
    Dense<32, 1> last;
  };

  // The sums for the last position seen with the king on this square.
  struct Accumulator {
    alignas(64) Layer layer;
    Material material;
    ByPiece<Bitboard> pieces;
  };

  const Accumulator& accumulate(const Position& position, Color side);

  alignas(64) std::array<Layer, kInputs> weights_;
  std::array<Material, kInputs> material_weights_;
  std::array<Stack, kStacks> stacks_;
  ByColor<BySquare<Accumulator>> accumulators_;
};

}  // namespace jackdaw

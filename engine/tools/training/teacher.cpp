#include "tools/training/teacher.h"

#include <algorithm>

#include "eval/byte_stream.h"
#include "eval/simd.h"

namespace jackdaw {
namespace {

constexpr std::uint32_t kVersion = 0x7af32f20;
constexpr std::uint32_t kArchitecture = 0x1c102ef2;
// A weight of the dense layers is 64 for 1.0, and an activation is 127.
constexpr int kWeightBits = 6;

std::uint8_t clipped(std::int32_t sum) {
  return static_cast<std::uint8_t>(std::clamp(sum >> kWeightBits, 0, 127));
}

std::uint8_t squared(std::int64_t sum) {
  return static_cast<std::uint8_t>(std::min<std::int64_t>(sum * sum >> (2 * kWeightBits + 7), 127));
}

}  // namespace

Result<std::unique_ptr<Teacher>> Teacher::parse(std::span<const std::uint8_t> bytes) {
  ByteReader reader{bytes};
  if (reader.next<std::uint32_t>() != kVersion || reader.next<std::uint32_t>() != kArchitecture) {
    return Error{"The teacher is not the network of Stockfish 15.1"};
  }
  reader.take(reader.next<std::uint32_t>());  // A description.

  // Each part starts with a hash of its shape.
  auto teacher = std::make_unique<Teacher>();
  Accumulator empty_board{};
  reader.next<std::uint32_t>();
  reader.read(empty_board.layer);
  reader.read(teacher->weights_);
  reader.read(teacher->material_weights_);
  for (Stack& stack : teacher->stacks_) {
    reader.next<std::uint32_t>();
    reader.read(stack);
  }
  if (!reader.ended_exactly()) return Error{"The teacher's file has the wrong length"};
  for (auto& by_king : teacher->accumulators_) by_king.fill(empty_board);
  return teacher;
}

template <int Inputs, int Outputs>
std::array<std::int32_t, Outputs> Teacher::Dense<Inputs, Outputs>::apply(
    const std::array<std::int16_t, Inputs>& inputs) const {
  std::array<std::int32_t, Outputs> sums = biases;
  for (int output = 0; output < Outputs; ++output) {
    simd::Ints total = {};
#pragma GCC unroll 4
    for (int input = 0; input < Inputs; input += simd::kLanes)
      total += simd::dot(simd::load(&inputs[input]), simd::widen(&weights[output][input]));
    sums[output] += simd::sum(simd::fold(total));
  }
  return sums;
}

// The board is turned so that the side is at the bottom with its king on the right half.
const Teacher::Accumulator& Teacher::accumulate(const Position& position, Color side) {
  const Square king = position.king(side);
  const int flip = side * 56 + (file_of(king) < 4 ? 7 : 0);
  const auto seen_king = static_cast<Square>(king ^ flip);
  const int first_input = ((7 - rank_of(seen_king)) * 4 + 7 - file_of(seen_king)) * kInputsPerKingSquare;

  Accumulator& accumulator = accumulators_[side][king];
  for (int index = 0; index < kPieceCount; ++index) {
    const auto piece = static_cast<Piece>(index);
    const Bitboard now = position.pieces(color_of(piece), type_of(piece));
    // The kings share one plane.
    const int plane = std::min(index ^ side, int{kWhiteKing});
    for (const Square square : Squares(now ^ accumulator.pieces[piece])) {
      const int input = first_input + plane * kSquareCount + (square ^ flip);
      const int sign = contains(now, square) ? 1 : -1;
      for (int i = 0; i < kHidden; ++i) {
        accumulator.layer[i] = static_cast<std::int16_t>(accumulator.layer[i] + sign * weights_[input][i]);
      }
      for (int i = 0; i < kStacks; ++i) accumulator.material[i] += sign * material_weights_[input][i];
    }
    accumulator.pieces[piece] = now;
  }
  return accumulator;
}

int Teacher::evaluate(const Position& position) {
  constexpr int kHalf = kHidden / 2;
  const int stack_index = (count(position.occupied()) - 1) / 4;
  alignas(64) std::array<std::int16_t, kHidden> products;
  std::int32_t material = 0;
  for (const Color side : kColors) {
    const Accumulator& accumulator = accumulate(position, side);
    const bool is_ours = side == position.turn();
    material += is_ours ? accumulator.material[stack_index] : -accumulator.material[stack_index];
    std::int16_t* half = &products[is_ours ? 0 : kHalf];
    const auto activation = [&](int i) {
      return std::min<std::int16_t>(std::max<std::int16_t>(accumulator.layer[i], 0), 127);
    };
    for (int i = 0; i < kHalf; ++i) {
      half[i] =
          static_cast<std::int16_t>(static_cast<std::uint16_t>(activation(i) * activation(i + kHalf)) >> 7);
    }
  }

  const Stack& stack = stacks_[stack_index];
  const auto first = stack.first.apply(products);
  std::array<std::int16_t, 32> activations{};
  for (int i = 0; i < 15; ++i) {
    activations[i] = squared(first[i]);
    activations[15 + i] = clipped(first[i]);
  }
  const auto second = stack.second.apply(activations);
  std::transform(second.begin(), second.end(), activations.begin(), clipped);
  // The sixteenth sum skips the later layers.
  const auto skipping = static_cast<int>(std::int64_t{first[15]} * 9600 / (127 << kWeightBits));
  return (material / 2 + stack.last.apply(activations)[0] + skipping) / 16;
}

}  // namespace jackdaw

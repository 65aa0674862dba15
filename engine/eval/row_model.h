#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <vector>

// What the packer and the unpacker of weights agree on. A piece on one square looks much like the same piece
// on the next, so each row of weights is predicted from earlier rows, and only the errors are stored, by
// asymmetric numeral systems (rANS). That takes a fifth less room than gzip alone.
namespace jackdaw::rows {

// Weights from -127 to 127. All rows are equally long.
using Row = std::span<std::int8_t>;
using ConstRow = std::span<const std::int8_t>;

struct Recipe {
  static constexpr int kSources = 3;
  static constexpr int kWholeShare = 64;

  // How many rows back each source lies; 0 for none.
  std::array<std::uint16_t, kSources> distances;
  std::array<std::int8_t, kSources> shares;
  // Every weight of the row is a multiple of this, and predictions and errors count in these steps.
  std::uint8_t step;
  // The mean size of the errors, in sixteenths. With 0 there are none, and none are stored.
  std::uint16_t spread;
};

// The last of the earlier rows is the one just before.
inline void predict(const Recipe& recipe, const auto& earlier_rows, std::span<int> predictions) {
  constexpr int kShift = 20;
  std::ranges::fill(predictions, 0);
  for (int source = 0; source < Recipe::kSources; ++source) {
    if (recipe.distances[source] == 0) continue;
    const auto row = earlier_rows[earlier_rows.size() - recipe.distances[source]];
    const int factor = recipe.shares[source] * ((1 << kShift) / Recipe::kWholeShare / recipe.step);
    for (std::size_t column = 0; column < row.size(); ++column) predictions[column] += factor * row[column];
  }
  for (int& prediction : predictions) prediction = (prediction + (1 << (kShift - 1))) >> kShift;
}

// An error is stored modulo 256, by one of several tables of how often each occurs.
inline constexpr int kTables = 16;
inline constexpr int kFrequencyBits = 12;
inline constexpr std::uint32_t kTotalFrequency = 1 << kFrequencyBits;
using Frequencies = std::array<std::array<std::uint16_t, 256>, kTables>;
// The coder's state stays at or above this, by taking in 16 bits at a time.
inline constexpr std::uint32_t kLeastState = 1 << 16;

// Some hidden values have larger errors than others, row after row. That and the row's spread choose the
// table.
class ColumnSpreads {
 public:
  explicit ColumnSpreads(std::size_t columns) : spreads_(columns, kUsual) {}

  // Two tables for each doubling of the expected error.
  int table(const Recipe& recipe, std::size_t column) const {
    const unsigned expected = std::min(recipe.spread * spreads_[column] / kUsual + 3, 1000U);
    return std::min(static_cast<int>(std::bit_width(expected * expected)) - 4, kTables - 1);
  }

  void learn(const Recipe& recipe, std::span<const std::int8_t> errors) {
    const unsigned scale = 16 * kUsual * 16 / recipe.spread;
    for (std::size_t column = 0; column < errors.size(); ++column) {
      const unsigned spread = std::min(std::abs(errors[column]) * scale / 16, 16 * kUsual);
      spreads_[column] = (15 * spreads_[column] + spread + 8) / 16;
    }
  }

 private:
  static constexpr unsigned kUsual = 256;

  std::vector<unsigned> spreads_;
};

}  // namespace jackdaw::rows

#include <memory>

#include "eval/row_packing.h"

namespace jackdaw::rows {
namespace {

class Decoder {
 public:
  bool read_tables(ByteReader& reader) {
    reader.read(frequencies_);
    for (int table = 0; table < kTables; ++table) {
      std::uint32_t start = 0;
      for (int symbol = 0; symbol < 256; ++symbol) {
        const std::uint32_t frequency = frequencies_[table][symbol];
        if (start + frequency > kTotalFrequency) return false;
        starts_[table][symbol] = static_cast<std::uint16_t>(start);
        std::memset(symbols_[table].data() + start, symbol, frequency);
        start += frequency;
      }
    }
    return true;
  }

  void start(ByteReader& reader) { reader.read(state_); }

  std::int8_t next(ByteReader& reader, int table) {
    const std::uint32_t slot = state_ % kTotalFrequency;
    const std::uint8_t symbol = symbols_[table][slot];
    state_ = frequencies_[table][symbol] * (state_ >> kFrequencyBits) + slot - starts_[table][symbol];
    if (state_ < kLeastState) state_ = state_ << 16 | reader.next<std::uint16_t>();
    return static_cast<std::int8_t>(symbol);
  }

 private:
  Frequencies frequencies_;
  Frequencies starts_;
  std::array<std::array<std::uint8_t, kTotalFrequency>, kTables> symbols_;
  std::uint32_t state_;
};

}  // namespace

bool unpack(ByteReader& reader, std::span<const Row> rows) {
  const auto decoder = std::make_unique<Decoder>();
  if (!decoder->read_tables(reader)) return false;
  ByteReader recipes = {reader.take(rows.size() * sizeof(Recipe))};
  decoder->start(reader);

  const std::size_t columns = rows[0].size();
  ColumnSpreads spreads(columns);
  std::vector<int> predictions(columns);
  std::vector<std::int8_t> errors(columns);
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const auto recipe = recipes.next<Recipe>();
    if (recipe.step == 0 || std::ranges::max(recipe.distances) > index) return false;
    predict(recipe, rows.first(index), predictions);
    for (std::size_t column = 0; column < columns; ++column) {
      errors[column] =
          recipe.spread == 0 ? std::int8_t{} : decoder->next(reader, spreads.table(recipe, column));
      const auto steps = static_cast<std::int8_t>(predictions[column] + errors[column]);
      rows[index][column] = static_cast<std::int8_t>(steps * recipe.step);
    }
    if (recipe.spread != 0) spreads.learn(recipe, errors);
  }
  return !reader.ran_out;
}

}  // namespace jackdaw::rows

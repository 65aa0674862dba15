#include <cmath>
#include <numeric>
#include <ranges>

#include "eval/row_packing.h"

namespace jackdaw::rows {
namespace {

// Chooses the rows that each is predicted from.
class SourceFinder {
 public:
  explicit SourceFinder(std::span<const ConstRow> rows) : products_(rows.size()) {
    for (std::size_t index = 0; index < rows.size(); ++index) {
      for (const ConstRow other : rows.first(index + 1))
        products_[index].push_back(std::inner_product(other.begin(), other.end(), rows[index].begin(), 0));
    }
  }

  // Each source in turn is chosen anew, to explain the most of what the others leave.
  Recipe find(std::size_t index) const {
    constexpr int kSweeps = 12;
    Recipe recipe = {};
    for (int turn = 0; turn < kSweeps * Recipe::kSources; ++turn) {
      const int source = turn % Recipe::kSources;
      // Early shares are held back, or the first source would leave nothing to its neighbours.
      const double boldness = turn < Recipe::kSources ? 0.6 : 1;
      recipe.shares[source] = 0;
      const Recipe others = recipe;
      double best_gain = 0;
      for (std::size_t other = 0; other < index; ++other) {
        const double size = product(other, other) + 1;
        const double overlap = unexplained(index, others, other);
        if (overlap * overlap / size <= best_gain) continue;
        best_gain = overlap * overlap / size;
        recipe.distances[source] = static_cast<std::uint16_t>(index - other);
        const long share = std::lround(boldness * Recipe::kWholeShare * overlap / size);
        recipe.shares[source] = static_cast<std::int8_t>(std::clamp(share, -127L, 127L));
      }
    }
    return recipe;
  }

 private:
  double product(std::size_t one, std::size_t other) const {
    return products_[std::max(one, other)][std::min(one, other)];
  }

  // The product of the other row with what the recipe leaves of this one.
  double unexplained(std::size_t index, const Recipe& recipe, std::size_t other) const {
    double left = product(index, other);
    for (int source = 0; source < Recipe::kSources; ++source)
      left -= recipe.shares[source] * product(index - recipe.distances[source], other) / Recipe::kWholeShare;
    return left;
  }

  std::vector<std::vector<int>> products_;
};

struct Symbol {
  std::uint8_t table;
  std::uint8_t error;
};

// Completes the recipe, and returns the errors that it leaves.
std::vector<std::int8_t> find_errors(Recipe& recipe, std::span<const ConstRow> earlier_rows, ConstRow row) {
  int step = 0;
  for (const std::int8_t weight : row) step = std::gcd(step, weight);
  recipe.step = static_cast<std::uint8_t>(std::max(step, 1));

  std::vector<int> predictions(row.size());
  predict(recipe, earlier_rows, predictions);
  std::vector<std::int8_t> errors;
  std::size_t total = 0;
  for (std::size_t column = 0; column < row.size(); ++column)
    total += std::abs(errors.emplace_back(row[column] / recipe.step - predictions[column]));
  recipe.spread = static_cast<std::uint16_t>((16 * total + row.size() - 1) / row.size());
  return errors;
}

// Every error that occurs gets some frequency. The rest goes, one by one, to where it saves the most.
Frequencies find_frequencies(std::span<const Symbol> symbols) {
  std::vector<std::array<double, 256>> counts(kTables);
  for (const Symbol symbol : symbols) ++counts[symbol.table][symbol.error];
  Frequencies tables = {};
  for (int table = 0; table < kTables; ++table) {
    auto& frequencies = tables[table];
    const auto claim = [&](int error) {
      return frequencies[error] == 0 ? counts[table][error] * 1e12
                                     : counts[table][error] / (frequencies[error] + 0.5);
    };
    for (std::uint32_t given = 0; given < kTotalFrequency; ++given)
      ++frequencies[std::ranges::max(std::views::iota(0, 256), {}, claim)];
  }
  return tables;
}

// The coder is a stack, so the symbols go in from the last.
void append_coded(std::span<const Symbol> symbols, const Frequencies& frequencies,
                  std::vector<std::uint8_t>& bytes) {
  Frequencies starts;
  for (int table = 0; table < kTables; ++table)
    std::exclusive_scan(frequencies[table].begin(), frequencies[table].end(), starts[table].begin(), 0);
  std::vector<std::uint16_t> words;
  std::uint32_t state = kLeastState;
  for (const auto [table, error] : std::views::reverse(symbols)) {
    const std::uint32_t frequency = frequencies[table][error];
    if (state >> (32 - kFrequencyBits) >= frequency) {
      words.push_back(static_cast<std::uint16_t>(state));
      state >>= 16;
    }
    state = state / frequency * kTotalFrequency + state % frequency + starts[table][error];
  }
  append_bytes(bytes, state);
  for (const std::uint16_t word : std::views::reverse(words)) append_bytes(bytes, word);
}

}  // namespace

void pack(std::span<const ConstRow> rows, std::vector<std::uint8_t>& bytes) {
  const SourceFinder finder(rows);
  ColumnSpreads spreads(rows[0].size());
  std::vector<Recipe> recipes;
  std::vector<Symbol> symbols;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    Recipe& recipe = recipes.emplace_back(finder.find(index));
    const std::vector<std::int8_t> errors = find_errors(recipe, rows.first(index), rows[index]);
    if (recipe.spread == 0) continue;
    for (std::size_t column = 0; column < errors.size(); ++column)
      symbols.emplace_back(spreads.table(recipe, column), errors[column]);
    spreads.learn(recipe, errors);
  }
  const Frequencies frequencies = find_frequencies(symbols);
  append_bytes(bytes, frequencies);
  for (const Recipe& recipe : recipes) append_bytes(bytes, recipe);
  append_coded(symbols, frequencies, bytes);
}

}  // namespace jackdaw::rows

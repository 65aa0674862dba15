#include "tools/arcane/weights_text.h"

#include <algorithm>
#include <sstream>
#include <vector>

#include "notation/text.h"

namespace jackdaw::arcane {
namespace {

#define JACKDAW_TERM_LABEL(name, ...) #name,
constexpr std::array kTermNames = {JACKDAW_ARCANE_TERMS(JACKDAW_TERM_LABEL)};
constexpr std::array kCardNames = {JACKDAW_ARCANE_CARD_WORTHS(JACKDAW_TERM_LABEL)};
#undef JACKDAW_TERM_LABEL

}  // namespace

std::string make_weights_text(const Weights& weights) {
  std::ostringstream text;
  std::size_t next = 0;
  const auto write_table = [&](const auto& names, int columns) {
    for (std::size_t row = 0; row < names.size(); ++row) {
      text << "  X(" << names[row];
      for (int column = 0; column < columns; ++column) text << ", " << weights[next++];
      text << (row + 1 < names.size() ? ") \\\n" : ")\n\n");
    }
  };
  write_table(kTermNames, 1);
  write_table(kCardNames, kProspectCount);
  return text.str();
}

Result<Weights> parse_weights(std::string_view text) {
  std::vector<std::int16_t> numbers;
  while (!text.empty()) {
    const std::string_view line = trim(take_field(text, '\n'));
    if (!line.starts_with("X(")) continue;
    std::istringstream fields{std::string(line.substr(std::min(line.find(','), line.size())))};
    char comma = 0;
    for (std::int16_t number = 0; fields >> comma >> number;) numbers.push_back(number);
  }
  Weights weights;
  if (numbers.size() != weights.size()) {
    return Error{"The file has " + std::to_string(numbers.size()) + " weights, not " +
                 std::to_string(weights.size())};
  }
  std::ranges::copy(numbers, weights.begin());
  return weights;
}

}  // namespace jackdaw::arcane

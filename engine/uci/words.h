#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <string>
#include <string_view>

#include "chess/result.h"

namespace jackdaw {

// The words of a command, taken from the front.
class Words {
 public:
  explicit Words(std::string_view line) : rest_(line) {}

  // Empty after the last.
  std::string_view next() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(kSpaces), rest_.size()));
    const std::string_view word = rest_.substr(0, rest_.find_first_of(kSpaces));
    rest_.remove_prefix(word.size());
    return word;
  }

  std::string_view peek() const { return Words(*this).next(); }

  // The words before `keyword`, which is passed over too, or all that are left.
  std::string until(std::string_view keyword) {
    std::string joined;
    for (std::string_view word = next(); !word.empty() && word != keyword; word = next()) {
      if (!joined.empty()) joined += ' ';
      joined += word;
    }
    return joined;
  }

 private:
  static constexpr std::string_view kSpaces = " \t\r\n";

  std::string_view rest_;
};

inline std::string in_quotes(std::string_view text) {
  constexpr std::size_t kLongest = 60;
  return '"' + std::string(text.substr(0, kLongest)) + (text.size() > kLongest ? "...\"" : "\"");
}

inline Result<std::int64_t> parse_number(std::string_view text, std::string_view name, std::int64_t least,
                                         std::int64_t most) {
  std::int64_t number = 0;
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (fault == std::errc() && end == text.data() + text.size() && number >= least && number <= most)
    return number;
  return Error{std::string(name) + " takes a whole number from " + std::to_string(least) + " to " +
               std::to_string(most) + ", not " + in_quotes(text)};
}

}  // namespace jackdaw

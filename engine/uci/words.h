#pragma once

#include <charconv>
#include <cstdint>
#include <string>
#include <string_view>

#include "chess/result.h"
#include "notation/text.h"

namespace jackdaw {

// The words of a command, taken from the front.
class Words {
 public:
  explicit Words(std::string_view line) : rest_(line) {}

  // Empty after the last.
  std::string_view next() { return take_word(rest_); }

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
  std::string_view rest_;
};

inline Result<std::int64_t> parse_number(std::string_view text, std::string_view name, std::int64_t least,
                                         std::int64_t most) {
  std::int64_t number = 0;
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (fault == std::errc() && end == text.data() + text.size() && number >= least && number <= most)
    return number;
  return Error{std::string(name) + " takes a whole number from " + std::to_string(least) + " to " +
               std::to_string(most) + ", not " + quote(text)};
}

}  // namespace jackdaw

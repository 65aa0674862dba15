#pragma once

#include <string_view>

namespace jackdaw {

// Counts from 1, and columns in characters.
struct TextPlace {
  int line = 1;
  int column = 1;
};

// Finds the places of offsets that come in rising order, under any line ends.
class LineCounter {
 public:
  explicit LineCounter(std::string_view input)
      : input_(input), offset_(input.starts_with("\ufeff") ? 3 : 0) {}

  TextPlace place_of(std::size_t offset);

 private:
  std::string_view input_;
  std::size_t offset_;
  TextPlace place_;
};

}  // namespace jackdaw

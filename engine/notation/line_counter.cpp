#include "notation/line_counter.h"

#include "notation/text.h"

namespace jackdaw {

TextPlace LineCounter::place_of(std::size_t offset) {
  for (; offset_ < offset; ++offset_) {
    const char c = input_[offset_];
    if (c == '\n' && offset_ > 0 && input_[offset_ - 1] == '\r') continue;
    if (is_line_end(c)) {
      place_ = {place_.line + 1, 1};
    } else if (!is_continuation(c)) {
      ++place_.column;
    }
  }
  return place_;
}

}  // namespace jackdaw

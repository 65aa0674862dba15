#include "boundary.h"

#include <algorithm>
#include <array>
#include <utility>

namespace jackdaw {
namespace {

std::string& buffer(int index) {
  static std::array<std::string, 4> buffers;
  return buffers[index];
}

}  // namespace

[[clang::import_module("glue"), clang::import_name("replyText")]] void reply_text(const char* data,
                                                                                  std::size_t size);

[[clang::export_name("resizeBuffer")]] char* resize_buffer(int index, std::size_t size) {
  // resize() would fill a large buffer a byte at a time.
  static std::array<char, 4096> zeros;
  std::string& text = buffer(index);
  text.reserve(size);
  while (text.size() < size) text.append(zeros.data(), std::min(zeros.size(), size - text.size()));
  text.resize(size);
  return text.data();
}

std::string_view Text::view() const { return buffer(buffer_); }

std::string Text::take() const { return std::exchange(buffer(buffer_), {}); }

void reply(std::string_view text) { reply_text(text.data(), text.size()); }

}  // namespace jackdaw

#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

namespace jackdaw {

static_assert(std::endian::native == std::endian::little, "Network files are little-endian");

// Reads zeros once the bytes have run out.
struct ByteReader {
  std::span<const std::uint8_t> rest;
  bool ran_out = false;

  std::span<const std::uint8_t> take(std::size_t count) {
    ran_out |= count > rest.size();
    const std::span<const std::uint8_t> taken = rest.first(ran_out ? 0 : count);
    rest = rest.subspan(taken.size());
    return taken;
  }
  template <typename T>
  void read(T& value) {
    const std::span<const std::uint8_t> bytes = take(sizeof(T));
    if (!ran_out) std::memcpy(&value, bytes.data(), sizeof(T));
  }
  template <typename T>
  T next() {
    T value = {};
    read(value);
    return value;
  }
  bool ended_exactly() const { return !ran_out && rest.empty(); }
};

template <typename T>
void append_bytes(std::vector<std::uint8_t>& bytes, const T& value) {
  bytes.resize(bytes.size() + sizeof(T));
  std::memcpy(&bytes[bytes.size() - sizeof(T)], &value, sizeof(T));
}

}  // namespace jackdaw

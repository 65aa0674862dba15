#pragma once

#include <array>
#include <cassert>
#include <cstddef>

namespace jackdaw {

// A vector that never allocates.
template <typename T, std::size_t Capacity>
class FixedList {
 public:
  // User-provided, so that not even FixedList{} zeroes the storage.
  FixedList() {}  // NOLINT(modernize-use-equals-default)

  void push_back(const T& item) {
    assert(size_ < Capacity);
    items_[size_++] = item;
  }
  void clear() { size_ = 0; }

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  bool full() const { return size_ == Capacity; }
  T& operator[](std::size_t index) { return items_[index]; }
  const T& operator[](std::size_t index) const { return items_[index]; }
  T* begin() { return items_.data(); }
  T* end() { return items_.data() + size_; }
  const T* begin() const { return items_.data(); }
  const T* end() const { return items_.data() + size_; }

 private:
  std::size_t size_ = 0;
  std::array<T, Capacity> items_;
};

}  // namespace jackdaw

#pragma once

#include <algorithm>
#include <array>

#include "eval/score.h"

namespace jackdaw::arcane {

// Keeps the best few of what it is offered, best first. Among equals, the earlier comes first.
template <typename Item, int Capacity>
class Shortlist {
 public:
  struct Entry {
    Item item;
    Score score;
  };

  explicit Shortlist(int limit = Capacity) : limit_(std::min(limit, Capacity)) {}

  void offer(Item item, Score score) {
    if (size_ == limit_ && size_ > 0 && score <= entries_[size_ - 1].score) return;
    int index = size_ < limit_ ? size_++ : size_ - 1;
    for (; index > 0 && entries_[index - 1].score < score; --index) entries_[index] = entries_[index - 1];
    entries_[index] = {item, score};
  }

  // No later offer moves them.
  void pin_first(int count) {
    for (int index = 0; index < count; ++index) entries_[index].score = kInfinity;
  }

  int size() const { return size_; }
  const Entry& operator[](int index) const { return entries_[index]; }
  const Entry* begin() const { return entries_.data(); }
  const Entry* end() const { return entries_.data() + size_; }

 private:
  int limit_;
  int size_ = 0;
  std::array<Entry, Capacity> entries_;
};

}  // namespace jackdaw::arcane

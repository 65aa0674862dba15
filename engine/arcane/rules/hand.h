#pragma once

#include <algorithm>
#include <cassert>
#include <initializer_list>

#include "arcane/rules/cards.h"

namespace jackdaw::arcane {

inline constexpr int kHandLimit = 5;
inline constexpr int kPicks = 2;

// Cards from the oldest to the newest. It has room for a draft's picks before the discards go.
class Hand {
 public:
  Hand() { cards_.fill(kNoCard); }
  Hand(std::initializer_list<Card> cards) : Hand() {
    for (const Card card : cards) add(card);
  }

  int size() const { return size_; }
  Card operator[](int index) const { return cards_[index]; }
  const Card* begin() const { return cards_.data(); }
  const Card* end() const { return cards_.data() + size_; }
  bool contains(Card card) const { return std::ranges::contains(*this, card); }

  CardSet distinct() const {
    CardSet set;
    for (const Card card : *this) set.add(card);
    return set;
  }

  void add(Card card) {
    assert(size_ < cards_.size());
    cards_[size_++] = card;
  }
  // The oldest copy. False if there is none.
  bool remove(Card card) {
    const auto index = std::ranges::find(*this, card) - begin();
    if (index == size_) return false;
    std::copy(begin() + index + 1, end(), cards_.begin() + index);
    cards_[--size_] = kNoCard;
    return true;
  }

  bool operator==(const Hand&) const = default;

 private:
  std::array<Card, kHandLimit + kPicks> cards_;
  std::uint8_t size_ = 0;
};

}  // namespace jackdaw::arcane

#pragma once

#include "arcane/rules/position.h"
#include "arcane/search/weights.h"
#include "chess/fixed_list.h"

namespace jackdaw::arcane {

// How well a card suits a side's position, from the material alone.
Prospect prospect_of(const Position& position, Color holder, Card card);

struct RatedCard {
  Card card;
  Prospect prospect;
  std::int16_t worth;
};

// A hand, perhaps with an offer, best card first.
class RatedHand {
 public:
  RatedHand(const Position& position, Color holder, const Weights& weights)
      : position_(position), weights_(weights), holder_(holder) {}

  void add(Card card);
  void add_all(const auto& cards) {
    for (const Card card : cards) add(card);
  }

  int size() const { return static_cast<int>(cards_.size()); }
  const RatedCard& operator[](int index) const { return cards_[index]; }
  const RatedCard* begin() const { return cards_.begin(); }
  const RatedCard* end() const { return cards_.end(); }

 private:
  const Position& position_;
  const Weights& weights_;
  Color holder_;
  FixedList<RatedCard, kHandLimit + kRarityCount> cards_;
};

}  // namespace jackdaw::arcane

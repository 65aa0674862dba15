#include "arcane/rules/deal.h"

#include <utility>

#include "arcane/rules/geometry.h"
#include "chess/random.h"

namespace jackdaw::arcane {
namespace {

constexpr int kCardsOfARarity = kCardCount / kRarityCount;

SideEffect settle_side_effect(const CardTable& table, Card card, int roll) {
  const CardRow& row = table.cards[card];
  for (const SideEffectRow& band : table.side_effects) {
    if (row.power - table.power_targets[row.rarity] > band.gap) {
      return roll < band.percent ? band.effect : SideEffect::kNone;
    }
  }
  return SideEffect::kNone;
}

std::array<Card, kCardsOfARarity> shuffle(const CardTable& table, int rarity, Random& random) {
  std::array<Card, kCardsOfARarity> cards = {};
  std::uint32_t size = 0;
  for (const Card card : CardSet::all()) {
    if (table.cards[card].rarity != rarity) continue;
    cards[size] = card;
    std::swap(cards[size], cards[random.below(size + 1)]);
    ++size;
  }
  return cards;
}

}  // namespace

// Saved games depend on the order in which the random numbers are drawn here.
Deal::Deal(std::uint32_t number, const CardTable& table) : table_(table), number_(number) {
  Random random(number);
  for (const Card card : CardSet::all()) {
    side_effects_[card] = settle_side_effect(table, card, static_cast<int>(random.below(100)));
    for (const Color color : kColors) zones_[color][card] = zone_mask(color, row(card).zone);
  }
  for (std::size_t first = 0; first < offers_.size(); first += kCardsOfARarity) {
    for (int rarity = 0; rarity < kRarityCount; ++rarity) {
      std::size_t index = first;
      for (const Card card : shuffle(table, rarity, random)) offers_[index++][rarity] = card;
    }
  }
  offer_by_ply_.fill(kNoOffer);
  for (int index = 0; index < offer_count(); ++index) {
    for (const Color color : kColors) {
      offer_by_ply_[2 * (draft_turn(color, index) - 1) + color] = static_cast<std::int16_t>(index);
    }
  }
}

int Deal::offer_count() const { return 2 + (kLastTurn - table_.second_draft_turn) / table_.draft_interval; }

int Deal::draft_turn(Color color, int index) const {
  return index == 0 ? table_.first_draft_turn[color]
                    : table_.second_draft_turn + (index - 1) * table_.draft_interval;
}

int Deal::next_offer(Color color, int turn) const {
  int index = 0;
  while (index < offer_count() && draft_turn(color, index) < turn) ++index;
  return index;
}

}  // namespace jackdaw::arcane

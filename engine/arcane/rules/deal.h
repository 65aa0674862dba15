#pragma once

#include <cstdint>

#include "arcane/rules/card_table.h"

namespace jackdaw::arcane {

using Offer = ByRarity<Card>;

// All that is settled before play: the table, each card's side effect and every offer.
class Deal {
 public:
  static constexpr int kNoOffer = -1;

  explicit Deal(std::uint32_t number, const CardTable& table = newest_card_table());

  std::uint32_t number() const { return number_; }
  const CardTable& table() const { return table_; }
  const CardRow& row(Card card) const { return table_.cards[card]; }
  SideEffect side_effect(Card card) const { return side_effects_[card]; }
  Bitboard zone(Color caster, Card card) const { return zones_[caster][card]; }

  // Offers are counted from 0.
  int offer_count() const;
  const Offer& offer(int index) const { return offers_[index]; }
  int draft_turn(Color color, int index) const;
  // The offer that is drafted from after so many half-turns, or kNoOffer.
  int offer_at(int ply) const { return ply < 2 * kLastTurn ? offer_by_ply_[ply] : kNoOffer; }
  // The first that a side drafts from on that turn or later. It may be offer_count().
  int next_offer(Color color, int turn) const;

 private:
  CardTable table_;
  std::uint32_t number_;
  ByCard<SideEffect> side_effects_;
  ByColor<ByCard<Bitboard>> zones_;
  std::array<Offer, kLastTurn> offers_;
  std::array<std::int16_t, 2 * kLastTurn> offer_by_ply_;
};

}  // namespace jackdaw::arcane

#pragma once

#include <string>
#include <string_view>

#include "arcane/rules/cards.h"

namespace jackdaw::arcane {

// Such as "Summon Pawn".
std::string_view card_name(Card card);
// Such as "summon-pawn": its spelling in texts.
std::string card_id(Card card);
// kNoCard for any other text.
Card parse_card_id(std::string_view id);
// Such as "boost", for a card that places a totem.
std::string totem_id(Card card);
// Such as "common".
std::string_view rarity_id(Rarity rarity);

// The ids with commas between them, passing over kNoCard.
template <typename Cards>
std::string join_card_ids(const Cards& cards) {
  std::string text;
  for (const Card card : cards) {
    if (card == kNoCard) continue;
    if (!text.empty()) text += ',';
    text += card_id(card);
  }
  return text;
}

}  // namespace jackdaw::arcane

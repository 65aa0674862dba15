#include "arcane/game/names.h"

#include <algorithm>

#include "notation/text.h"

namespace jackdaw::arcane {

std::string_view card_name(Card card) {
  // clang-format off
  static constexpr ByCard<std::string_view> kNames = {
      "Summon Pawn", "Sidestep", "Boost Totem", "Slowing Totem",
      "Freeze", "Crown", "Reforge", "Frost Totem",
      "Teleport", "Summon Knight", "Portals", "Swap",
      "Summon Queen", "Blizzard", "Banish", "Resurrection Totem"};
  // clang-format on
  return kNames[card];
}

std::string card_id(Card card) {
  std::string id = to_lower(card_name(card));
  std::replace(id.begin(), id.end(), ' ', '-');
  return id;
}

Card parse_card_id(std::string_view id) {
  for (const Card card : CardSet::all()) {
    if (card_name(card).size() == id.size() && card_id(card) == id) return card;
  }
  return kNoCard;
}

std::string totem_id(Card card) {
  std::string_view name = card_name(card);
  return to_lower(take_word(name));
}

std::string_view rarity_id(Rarity rarity) {
  static constexpr ByRarity<std::string_view> kIds = {"common", "uncommon", "rare", "legendary"};
  return kIds[rarity];
}

}  // namespace jackdaw::arcane

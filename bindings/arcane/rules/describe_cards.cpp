#include <utility>

#include "describe_arcane.h"
#include "notation/text.h"

namespace jackdaw::arcane {

void begin_card(const Deal& deal, Card card, Json& json) {
  constexpr std::string_view kSideEffects[] = {"none",           "clock-gift",      "freeze-own",
                                               "sacrifice-pawn", "sacrifice-minor", "sacrifice-rook"};
  const CardRow& row = deal.row(card);
  json.begin_object().key("id").text(card_id(card)).key("name").text(card_name(card));
  json.key("spell").text(row.spell).key("rarity").text(rarity_id(row.rarity));
  json.key("power").literal(concat({std::to_string(row.power), "e-1"})).key("cooldown").number(row.cooldown);
  json.key("sideEffect").text(kSideEffects[std::to_underlying(deal.side_effect(card))]);
  json.key("turns").number(row.turns).key("targetCount").number(target_count(card));
}

void describe_rules(const Deal& deal, Json& json) {
  const CardTable& table = deal.table();
  json.begin_object().key("version").number(table.version).key("deal").literal(std::to_string(deal.number()));
  json.key("cards").begin_object();
  for (const Card card : CardSet::all()) {
    begin_card(deal, card, json.key(card_id(card)));
    json.end_object();
  }
  json.end_object().key("handLimit").number(kHandLimit).key("picks").number(kPicks);
  describe_by_color(json.key("firstDraftTurn"),
                    [&](Color color) { json.number(table.first_draft_turn[color]); });
  json.key("secondDraftTurn")
      .number(table.second_draft_turn)
      .key("draftInterval")
      .number(table.draft_interval);
  json.key("draftWindowMs").number(table.draft_window_ms).key("giftMs").number(table.gift_ms);
  json.key("ownFreezeTurns")
      .number(table.own_freeze_turns)
      .key("frostTurns")
      .number(deal.row(kFrostTotem).turns);
  json.key("slowedRange").number(table.slowed_range).key("lastTurn").number(kLastTurn).end_object();
}

void describe_offer(const Deal& deal, int index, Json& json) {
  json.begin_object().key("number").number(index + 1);
  describe_by_color(json.key("turn"), [&](Color color) { json.number(deal.draft_turn(color, index)); });
  describe_cards(deal.offer(index), json.key("cards"));
  json.end_object();
}

void describe_offers(const Deal& deal, int first, int most, Json& json) {
  json.begin_array();
  for (int index = first; index < std::min(first + most, deal.offer_count()); ++index) {
    describe_offer(deal, index, json);
  }
  json.end_array();
}

}  // namespace jackdaw::arcane

#pragma once

#include "arcane/game/game.h"
#include "arcane/game/names.h"
#include "notation/names.h"
#include "rules/describe.h"

// The engine's values in the shapes that bindings/arcane/types/ declares.
namespace jackdaw::arcane {

// In describe_cards.cpp. The first leaves its object open.
void begin_card(const Deal& deal, Card card, Json& json);
void describe_rules(const Deal& deal, Json& json);
void describe_offer(const Deal& deal, int index, Json& json);
// At most so many, from the first on.
void describe_offers(const Deal& deal, int first, int most, Json& json);

// In describe_actions.cpp. Each takes the position before the action.
void describe_legal_move(const Position& position, Move move, Json& json);
// A Swap is described twice, with its squares in each order.
void describe_cast(Action action, Json& json);
void describe_draft(Action action, Json& json);
void describe_played(const Position& position, Action action, Json& json);
void describe_last_action(const Game& game, Json& json);

// In describe_snapshot.cpp.
void describe_snapshot(const Game& game, Json& json);

// Null for kNoSquare.
inline Json& describe_square(Square square, Json& json) {
  return square == kNoSquare ? json.null() : json.text(make_square_name(square));
}

template <typename Cards>
void describe_cards(const Cards& cards, Json& json) {
  json.begin_array();
  for (const Card card : cards) {
    if (card != kNoCard) json.text(card_id(card));
  }
  json.end_array();
}

template <typename Describe>
void describe_by_color(Json& json, Describe describe) {
  json.begin_object();
  for (const Color color : kColors) {
    json.key(color_name(color));
    describe(color);
  }
  json.end_object();
}

}  // namespace jackdaw::arcane

// The methods of ArcaneHandle in ../handles.ts that describe the position and the actions.
#include "arcane/game/action_text.h"
#include "arcane/game/destinations.h"
#include "arcane/game/game_text.h"
#include "describe_arcane.h"
#include "rules/boundary.h"

namespace jackdaw::arcane::position_binding {
namespace {

template <typename Describe>
void reply_json(Describe describe) {
  Json json;
  describe(json);
  reply(json);
}

template <typename Items, typename Describe>
void reply_array(const Items& items, Describe describe) {
  Json json;
  json.begin_array();
  for (const auto item : items) describe(item, json);
  reply(json.end_array());
}

}  // namespace

[[clang::export_name("isCard")]] void is_card(Text id) { reply_flag(parse_card_id(id.view()) != kNoCard); }

[[clang::export_name("Game_turn")]] void turn(const Game& game) { reply(color_name(game.position().turn())); }

[[clang::export_name("Game_status")]] void status(const Game& game) { reply(status_name(game.status())); }

[[clang::export_name("Game_isOver")]] void is_over(const Game& game) { reply_flag(game.is_over()); }

[[clang::export_name("Game_snapshot")]] void snapshot(const Game& game) {
  reply_json([&](Json& json) { describe_snapshot(game, json); });
}

[[clang::export_name("Game_rules")]] void rules(const Game& game) {
  reply_json([&](Json& json) { describe_rules(game.deal(), json); });
}

[[clang::export_name("Game_offers")]] void offers(const Game& game) {
  reply_json([&](Json& json) { describe_offers(game.deal(), 0, game.deal().offer_count(), json); });
}

[[clang::export_name("Game_actions")]] void actions(const Game& game) {
  reply_array(game.legal_actions(), [](Action action, Json& json) { json.text(make_action_text(action)); });
}

[[clang::export_name("Game_moves")]] void moves(const Game& game) {
  reply_array(legal_moves(game),
              [&](Move move, Json& json) { describe_legal_move(game.position(), move, json); });
}

[[clang::export_name("Game_destinations")]] void destinations(const Game& game, bool premoves) {
  const Destinations found = premoves ? premove_destinations(game) : legal_destinations(game);
  reply_json([&](Json& json) { describe_destinations(game.position(), found, json); });
}

// Without a card's id, those of every card.
[[clang::export_name("Game_casts")]] void casts(const Game& game, Text id) {
  const Card card = parse_card_id(id.view());
  reply_array(game.legal_actions(), [card](Action action, Json& json) {
    if (action.is_cast() && (card == kNoCard || card == action.card())) describe_cast(action, json);
  });
}

[[clang::export_name("Game_drafts")]] void drafts(const Game& game) {
  reply_array(game.legal_actions(), [](Action action, Json& json) {
    if (action.is_draft()) describe_draft(action, json);
  });
}

[[clang::export_name("Game_preview")]] void preview(const Game& game, Text text) {
  const Result<Action> action = parse_next_action(game, text.view());
  Json json;
  if (action) describe_played(game.position(), *action, json);
  reply(action ? json : json.text(action.error().message));
}

[[clang::export_name("Game_lastAction")]] void last_action(const Game& game) {
  reply_json([&](Json& json) { describe_last_action(game, json); });
}

[[clang::export_name("Game_history")]] void history(const Game& game) {
  Position position = game.start();
  reply_array(game.actions(), [&position](Action action, Json& json) {
    describe_played(position, action, json);
    position.make(action);
  });
}

}  // namespace jackdaw::arcane::position_binding

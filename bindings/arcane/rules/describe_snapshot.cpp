#include "arcane/game/action_text.h"
#include "arcane/game/obstacle.h"
#include "arcane/rules/drafts.h"
#include "chess/material.h"
#include "describe_arcane.h"
#include "notation/fen.h"
#include "notation/text.h"

namespace jackdaw::arcane {
namespace {

constexpr int kOffersShown = 4;

void describe_board(const Position& position, Json& json) {
  json.begin_array();
  for (int rank = 7; rank >= 0; --rank) {
    json.begin_array();
    for (const Square square : Squares(rank_mask(rank))) {
      json.text(kPieceLetters.substr(position.piece_on(square), 1));
    }
    json.end_array();
  }
  json.end_array();
}

void describe_hand(const Game& game, Color holder, Json& json) {
  json.begin_array();
  for (const Card card : game.position().hand(holder)) {
    const std::string_view obstacle =
        game.is_over() ? "game-over" : obstacle_id(find_obstacle(game.position(), holder, card));
    begin_card(game.deal(), card, json);
    json.key("obstacle");
    (obstacle.empty() ? json.null() : json.text(obstacle)).end_object();
  }
  json.end_array();
}

void describe_totems(const Position& position, Json& json) {
  json.begin_array();
  for (const Color color : kColors) {
    const Totem totem = position.totem(color);
    if (!totem) continue;
    json.begin_object().key("color").text(color_name(color)).key("kind").text(totem_id(totem.card));
    describe_square(totem.square, json.key("square"));
    describe_squares(totem.card == kResurrectionTotem ? 0 : position.aura(color, totem.card),
                     json.key("aura"));
    json.end_object();
  }
  json.end_array();
}

template <typename Turns>
void describe_countdowns(const Position& position, Bitboard squares, Json& json, Turns turns) {
  json.begin_array();
  for (const Square square : Squares(squares)) {
    const Color color = color_of(position.piece_on(square));
    describe_square(square, json.begin_object().key("square"));
    json.key("color").text(color_name(color)).key("turns").number(turns(square, color)).end_object();
  }
  json.end_array();
}

void describe_effects(const Position& position, Json& json) {
  describe_by_color(json.key("cooldowns"), [&](Color color) { json.number(position.cooldown(color)); });
  describe_totems(position, json.key("totems"));
  json.key("portals");
  position.portals() != 0 ? describe_squares(position.portals(), json) : static_cast<void>(json.null());
  describe_countdowns(position, position.frozen(), json.key("frozen"),
                      [&](Square square, Color /*color*/) { return position.freezes().turns(square); });
  describe_countdowns(position, position.crowned(), json.key("crowned"),
                      [&](Square /*square*/, Color color) { return position.crown(color).turns; });
}

void describe_due_draft(const Position& position, Json& json) {
  const Deal& deal = position.deal();
  describe_offer(deal, deal.offer_at(position.ply()), json.begin_object().key("offer"));
  json.key("discardCount")
      .number(discard_count(position))
      .key("windowMs")
      .number(deal.table().draft_window_ms);
  json.key("defaultAction").text(make_action_text(default_draft(position))).end_object();
}

// The first offer that a side has yet to draft from. It may be one past the last.
int open_offer(const Position& position, Color side) {
  const bool has_had_its_chance = side == position.turn() ? !position.is_drafting() : side == kWhite;
  return position.deal().next_offer(side, position.fullmove_number() + (has_had_its_chance ? 1 : 0));
}

void describe_drafts_to_come(const Position& position, Json& json) {
  const Deal& deal = position.deal();
  const ByColor<int> open = {open_offer(position, kWhite), open_offer(position, kBlack)};
  describe_offers(deal, std::min(open[kWhite], open[kBlack]), kOffersShown, json.key("offers"));
  describe_by_color(json.key("nextDraft"), [&](Color side) {
    open[side] < deal.offer_count() ? json.number(deal.draft_turn(side, open[side])) : json.null();
  });
}

int lasting_units(const Position& position, Color color) {
  return pawn_units(position, color) - (position.crown(color) ? kPawnUnits[kQueen] - kPawnUnits[kPawn] : 0);
}

}  // namespace

void describe_snapshot(const Game& game, Json& json) {
  const Position& position = game.position();
  const bool drafts = position.is_drafting() && !game.is_over();
  FenBuffer buffer;
  std::string_view fen = write_fen(position, buffer);

  describe_board(position, json.begin_object().key("board"));
  json.key("placement").text(take_word(fen)).key("turn").text(color_name(position.turn()));
  json.key("turnNumber").number(position.fullmove_number());
  json.key("phase").text(game.is_over() ? "over" : drafts ? "draft" : "play");
  json.key("status").text(status_name(game.status())).key("ply").number(game.cursor());
  describe_last_action(game, json.key("lastAction"));
  describe_square(position.in_check() ? position.king(position.turn()) : kNoSquare, json.key("check"));
  json.key("magicOff").boolean(position.magic_is_off());
  describe_by_color(json.key("hands"), [&](Color color) { describe_hand(game, color, json); });
  describe_effects(position, json);
  json.key("draft");
  drafts ? describe_due_draft(position, json) : static_cast<void>(json.null());
  describe_drafts_to_come(position, json);
  json.key("balance").number(lasting_units(position, kWhite) - lasting_units(position, kBlack)).end_object();
}

}  // namespace jackdaw::arcane

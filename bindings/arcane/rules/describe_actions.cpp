#include "arcane/game/action_text.h"
#include "arcane/rules/moves.h"
#include "describe_arcane.h"
#include "notation/uci_move.h"

namespace jackdaw::arcane {
namespace {

// An event's type, and the field that tells it from the others of that type.
struct EventName {
  std::string_view type;
  std::string_view key = {};
  std::string_view value = {};
};

// In the order of Event::Kind.
// clang-format off
constexpr EventName kEventNames[] = {
    {"moved", "how", "move"}, {"moved", "how", "boost"}, {"moved", "how", "spell"}, {"portal-travel"},
    {"captured"}, {"sacrificed"}, {"banished"}, {"vanished"}, {"summoned"}, {"resurrected"}, {"thawed"},
    {"promoted"}, {"reforged"}, {"crowned"}, {"uncrowned"},
    {"frozen", "by", "spell"}, {"frozen", "by", "side-effect"}, {"frozen", "by", "frost-totem"},
    {"totem-placed"}, {"totem-replaced"}, {"totem-destroyed"},
    {"portals-opened"}, {"portals-closed"},
    {"clock-gift"}};
// clang-format on
static_assert(std::size(kEventNames) == Event::kClockGift + 1);

void describe_event(const Event& event, const Deal& deal, Json& json) {
  const EventName& name = kEventNames[event.kind];
  json.begin_object().key("type").text(name.type);
  if (event.kind == Event::kPortalsOpened || event.kind == Event::kPortalsClosed) {
    describe_squares(bit(event.square) | bit(event.to), json.key("squares"));
    json.end_object();
    return;
  }
  json.key("color").text(color_name(event.color));
  if (!name.key.empty()) json.key(name.key).text(name.value);
  if (event.piece != kNoPieceType) json.key("piece").letter(lower_letter(event.piece));
  if (event.was != kNoPieceType) json.key("was").letter(lower_letter(event.was));
  if (event.totem != kNoCard) json.key("totem").text(totem_id(event.totem));
  if (event.square != kNoSquare)
    describe_square(event.square, json.key(event.to == kNoSquare ? "square" : "from"));
  if (event.to != kNoSquare) describe_square(event.to, json.key("to"));
  if (event.turns > 0) json.key("turns").number(event.turns);
  if (event.kind == Event::kClockGift) json.key("ms").number(deal.table().gift_ms);
  json.end_object();
}

void add_picks_and_discards(Action action, Json& json) {
  describe_cards(action.picks(), json.key("picks"));
  describe_cards(action.discards(), json.key("discards"));
}

void describe_events(const Position& position, Action action, const Events& events, Json& json) {
  json.begin_array();
  if (!action.is_move()) {
    json.begin_object().key("type").text(action.is_cast() ? "cast" : "drafted");
    json.key("color").text(color_name(position.turn()));
    if (action.is_cast()) json.key("card").text(card_id(action.card()));
    if (action.is_draft()) add_picks_and_discards(action, json);
    json.end_object();
  }
  for (const Event& event : events) describe_event(event, position.deal(), json);
  json.end_array();
}

Square exit_of(const Position& position, Move move) {
  return position.travels(move) ? position.twin(move.to()) : kNoSquare;
}

void describe_in_order(const std::vector<Square>& squares, Json& json) {
  json.begin_array();
  for (const Square square : squares) {
    if (square != kNoSquare) describe_square(square, json);
  }
  json.end_array();
}

std::vector<Square> squares_of(const Position& position, Action action) {
  if (action.is_draft()) return {};
  const Move move = action.move();
  if (action.is_move()) return {move.from(), uci_destination(move, false), exit_of(position, move)};
  std::vector<Square> squares = cast_targets(action);
  if (!std::ranges::contains(squares, action.payer())) squares.push_back(action.payer());
  return squares;
}

}  // namespace

void describe_legal_move(const Position& position, Move move, Json& json) {
  json.begin_object().key("action").text(make_action_text(Action(move)));
  describe_square(move.from(), json.key("from"));
  describe_square(uci_destination(move, false), json.key("to")).key("promotion");
  move.kind() == Move::kPromotion ? json.letter(lower_letter(move.promotion())) : json.null();
  describe_square(exit_of(position, move), json.key("exit"));
  json.key("boosted").boolean(is_boosted(position, move)).key("capture").boolean(position.is_capture(move));
  json.end_object();
}

void describe_cast(Action action, Json& json) {
  std::vector<Square> targets = cast_targets(action);
  for (int orders = action.card() == kSwap ? 2 : 1; orders > 0; --orders) {
    json.begin_object().key("action").text(make_action_text(action)).key("card").text(card_id(action.card()));
    describe_in_order(targets, json.key("targets"));
    describe_square(action.payer(), json.key("payer")).end_object();
    std::ranges::reverse(targets);
  }
}

void describe_draft(Action action, Json& json) {
  add_picks_and_discards(action, json.begin_object().key("action").text(make_action_text(action)));
  json.end_object();
}

void describe_played(const Position& position, Action action, Json& json) {
  constexpr std::string_view kKinds[] = {"move", "cast", "draft"};
  Position after = position;
  Events events;
  after.make(action, &events);
  const bool checks = action.is_move() && after.in_check();

  json.begin_object().key("action").text(make_action_text(action));
  json.key("name").text(make_action_name(position, action)).key("kind").text(kKinds[action.kind()]);
  json.key("color")
      .text(color_name(position.turn()))
      .key("turn")
      .number(position.fullmove_number())
      .key("card");
  action.is_cast() ? json.text(card_id(action.card())) : json.null();
  describe_in_order(squares_of(position, action), json.key("squares"));
  describe_events(position, action, events, json.key("events"));
  json.key("check").boolean(checks).key("checkmate").boolean(checks && !has_move(after)).end_object();
}

void describe_last_action(const Game& game, Json& json) {
  const int before = game.cursor() - 1;
  if (before < 0) {
    json.null();
    return;
  }
  describe_played(game.position_after(before), game.actions()[before], json);
}

}  // namespace jackdaw::arcane

#include "arcane/game/action_text.h"
#include "arcane/game/names.h"
#include "arcane/game/obstacle.h"
#include "arcane/rules/actions.h"
#include "chess/move_legality.h"
#include "game/destinations.h"
#include "notation/names.h"
#include "notation/text.h"
#include "notation/uci_move.h"

namespace jackdaw::arcane {
namespace {

// For a move that is not legal, by a piece of the side to move.
Error explain_move(const Position& position, Move move) {
  const std::string from = make_square_name(move.from());
  const std::string to = make_square_name(move.to());
  const Piece piece = position.piece_on(move.from());
  if (contains(position.frozen(), move.from())) return {concat({"the piece on ", from, " is frozen"})};
  const Bitboard reach = type_of(piece) == kPawn ? pawn_targets(position, move.from())
                                                 : attacks(piece, move.from(), position.occupied());
  if (!contains(reach & ~position.pieces(position.turn()), move.to())) {
    return {concat({"the piece on ", from, " cannot move to ", to})};
  }
  const bool is_slowed =
      !position.magic_is_off() && contains(slowed_pieces(position, position.turn()), move.from());
  if (is_slowed && !contains(area_around(move.from(), position.deal().table().slowed_range), move.to())) {
    return {concat({"the piece on ", from, " is slowed and cannot reach ", to})};
  }
  return {"the king would be in check"};
}

Result<Action> read_move(const Position& position, Square from, Square to, std::string_view promotion) {
  if (position.is_drafting()) return Error{"the draft comes first"};
  const Piece piece = position.piece_on(from);
  if (piece == kNoPiece) return Error{concat({"there is no piece on ", make_square_name(from)})};
  if (color_of(piece) != position.turn())
    return Error{concat({"it is ", side_name(position.turn()), "'s turn"})};

  ActionList actions;
  generate<MoveSet::kAll>(position, actions);
  bool has_squares = false;
  for (const Action action : actions) {
    const Move move = action.move();
    if (move.from() != from || (move.to() != to && uci_destination(move, false) != to)) continue;
    if (make_action_text(action).substr(4) == promotion) return action;
    has_squares = true;
  }
  if (!has_squares) return explain_move(position, Move(from, to));
  return Error{promotes(piece, to) ? "a promotion must name its piece: q, r, b or n"
                                   : "only a pawn on the last rank promotes"};
}

Result<Square> read_payer(const Position& position, Card card, std::string_view text) {
  if (!needs_payer(position.deal().side_effect(card))) {
    return text.empty() ? Result<Square>(kNoSquare) : Error{"no piece pays for this card"};
  }
  const std::optional<Square> payer = parse_square_name(text);
  const Bitboard able = payers(position, position.turn(), card);
  if (!payer)
    return Error{concat({"it must name the piece that pays, as in /", make_square_name(lowest(able))})};
  if (!contains(able, *payer)) return Error{concat({"nothing on ", text, " can pay for this card"})};
  return *payer;
}

Result<Action> read_cast(const Position& position, Card card, std::string_view targets,
                         std::string_view payer_text) {
  if (!position.hand(position.turn()).contains(card)) {
    return Error{concat({side_name(position.turn()), " does not hold ", card_name(card)})};
  }
  const Obstacle obstacle = find_obstacle(position, position.turn(), card);
  if (obstacle != Obstacle::kNone) return Error{std::string(explain(obstacle))};
  const Result<Square> payer = read_payer(position, card, payer_text);
  if (!payer) return payer.error();

  const int wanted = target_count(card);
  std::optional<Square> first = wanted > 0 ? parse_square_name(take_prefix(targets, 2)) : kA1;
  std::optional<Square> second = wanted > 1 ? parse_square_name(take_prefix(targets, 2)) : first;
  if (!first || !second || !targets.empty()) {
    constexpr std::string_view kCounts[] = {"no square", "one square", "two squares"};
    return Error{concat({card_name(card), " names ", kCounts[wanted]})};
  }
  if (card == kSwap && *first > *second) std::swap(first, second);
  const Action action = Action::cast(card, *first, *second, *payer);
  if (is_legal_cast(position, action)) return action;
  return Error{"the spell does not allow that target, or it would leave a king in check"};
}

Result<Action::CardPair> read_cards(std::string_view text, int wanted, std::string_view verb) {
  Action::CardPair cards = {kNoCard, kNoCard};
  const auto named = text.empty() ? 0 : std::ranges::count(text, ',') + 1;
  if (named != wanted) {
    constexpr std::string_view kCounts[] = {"no card", "one card", "two cards"};
    return Error{concat({"this draft must ", verb, " ", kCounts[wanted]})};
  }
  for (int index = 0; index < wanted; ++index) {
    const std::string_view id = take_field(text, ',');
    cards[index] = parse_card_id(id);
    if (cards[index] == kNoCard) return Error{concat({quote(id), " is not a card"})};
  }
  return cards;
}

Result<Action> read_draft(const Position& position, std::string_view pick_text,
                          std::string_view discard_text) {
  if (!position.is_drafting()) return Error{"no draft is due"};
  const Result<Action::CardPair> picks = read_cards(pick_text, kPicks, "pick");
  if (!picks) return picks.error();
  if (with_picks({}, position.offer(), *picks).size() != kPicks) {
    return Error{concat({"the picks must be two of ", join_card_ids(position.offer())})};
  }
  const Result<Action::CardPair> discards = read_cards(discard_text, discard_count(position), "discard");
  if (!discards) return discards.error();
  const Action action = Action::draft(*picks, *discards);
  return is_legal_draft(position, action) ? Result<Action>(action)
                                          : Error{"only a card in the hand can be discarded"};
}

Result<Action> read_action(const Position& position, std::string_view text) {
  if (text.size() == 4 || text.size() == 5) {
    const std::optional<Square> from = parse_square_name(text.substr(0, 2));
    const std::optional<Square> to = parse_square_name(text.substr(2, 2));
    if (from && to) return read_move(position, *from, *to, text.substr(4));
  }
  const bool ends_abruptly = text.ends_with('/') || text.ends_with(':');
  std::string_view details = take_field(text, '/');
  const std::string_view head = take_field(details, ':');
  if (!ends_abruptly) {
    if (head == "draft") return read_draft(position, details, text);
    if (const Card card = parse_card_id(head); card != kNoCard)
      return read_cast(position, card, details, text);
  }
  return Error{"an action looks like e2e4, banish:c6/b1 or draft:freeze,swap"};
}

}  // namespace

Result<Action> parse_action(const Position& position, std::string_view text) {
  std::string plain = to_lower(replace_lookalikes(text));
  std::erase_if(plain, is_space);
  Result<Action> action = read_action(position, plain);
  if (!action) return Error{concat({quote(text), " is not a legal action: ", action.error().message})};
  return action;
}

}  // namespace jackdaw::arcane

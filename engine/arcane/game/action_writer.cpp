#include "arcane/game/action_text.h"
#include "arcane/game/names.h"
#include "arcane/rules/moves.h"
#include "notation/names.h"
#include "notation/san.h"
#include "notation/text.h"
#include "notation/uci_move.h"

namespace jackdaw::arcane {
namespace {

std::string make_move_name(const Position& position, Move move) {
  Bitboard rivals = 0;
  const Bitboard alike = position.pieces(position.turn(), type_of(position.piece_on(move.from())));
  for (const Square from : Squares(alike ^ bit(move.from()))) {
    if (is_legal_move(position, Move(from, move.to()))) rivals |= bit(from);
  }
  std::string name = make_unmarked_san(position, move, rivals);
  if (position.travels(move)) name += concat({">", make_square_name(position.twin(move.to()))});
  Position after = position;
  after.make(Action(move));
  if (after.in_check()) name += has_move(after) ? '+' : '#';
  return name;
}

std::string make_cast_name(const Position& position, Action action) {
  std::string name(card_name(action.card()));
  std::string_view separator = " ";
  for (const Square target : cast_targets(action)) {
    name += concat({separator, make_square_name(target)});
    separator = "-";
  }
  if (action.payer() == kNoSquare) return name;
  const bool sacrifices = is_sacrifice(position.deal().side_effect(action.card()));
  return concat({name, sacrifices ? " (x" : " (*", make_square_name(action.payer()), ")"});
}

}  // namespace

std::vector<Square> cast_targets(Action action) {
  std::vector<Square> targets = {action.first(), action.second()};
  targets.resize(target_count(action.card()));
  return targets;
}

std::string make_action_text(Action action) {
  if (action.is_move()) return make_uci_move(action.move(), false);
  if (action.is_draft()) {
    const std::string discards = join_card_ids(action.discards());
    return concat({"draft:", join_card_ids(action.picks()), discards.empty() ? "" : "/", discards});
  }
  std::string text = card_id(action.card());
  if (target_count(action.card()) > 0) text += ':';
  for (const Square target : cast_targets(action)) text += make_square_name(target);
  return action.payer() == kNoSquare ? text : concat({text, "/", make_square_name(action.payer())});
}

std::string make_action_name(const Position& position, Action action) {
  if (action.is_move()) return make_move_name(position, action.move());
  if (action.is_cast()) return make_cast_name(position, action);
  return concat({"Draft ", card_name(action.picks()[0]), ", ", card_name(action.picks()[1])});
}

}  // namespace jackdaw::arcane

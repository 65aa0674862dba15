#include "arcane/rules/actions.h"

namespace jackdaw::arcane {

std::vector<Action> legal_actions(const Position& position) {
  ActionList list;
  position.is_drafting() ? generate_drafts(position, list) : generate<MoveSet::kAll>(position, list);
  std::vector<Action> actions(list.begin(), list.end());
  if (!position.may_cast()) return actions;
  for (const Card card : position.hand(position.turn()).distinct()) {
    for_each_payer(position, card, [&](Square payer) {
      list.clear();
      generate_casts(position, card, payer, list);
      actions.insert(actions.end(), list.begin(), list.end());
    });
  }
  return actions;
}

bool is_legal(const Position& position, Action action) {
  if (action.is_cast()) return is_legal_cast(position, action);
  if (action.is_draft()) return is_legal_draft(position, action);
  return action == Action(action.move()) && !position.is_drafting() && is_legal_move(position, action.move());
}

}  // namespace jackdaw::arcane

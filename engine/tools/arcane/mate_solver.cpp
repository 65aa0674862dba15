#include "tools/arcane/mate_solver.h"

#include <algorithm>

#include "arcane/rules/actions.h"

namespace jackdaw::arcane {
namespace {

template <typename Test>
bool holds_after(Position& position, Action action, Test test) {
  const Position::Undo undo = position.make(action);
  const bool holds = test();
  position.unmake(action, undo);
  return holds;
}

// Whether the test holds after any action. Moves come first, as one of them nearly always settles it.
template <typename Test>
bool holds_after_any(Position& position, bool tries_casts, Test test) {
  ActionList actions;
  const auto holds_for_any = [&] {
    return std::ranges::any_of(actions, [&](Action action) { return holds_after(position, action, test); });
  };
  position.is_drafting() ? generate_drafts(position, actions) : generate<MoveSet::kAll>(position, actions);
  bool holds = holds_for_any();
  if (!tries_casts || !position.may_cast()) return holds;
  for (const Card card : position.hand(position.turn()).distinct()) {
    for_each_payer(position, card, [&](Square payer) {
      if (holds) return;
      actions.clear();
      generate_casts(position, card, payer, actions);
      holds = holds_for_any();
    });
  }
  return holds;
}

template <typename Test>
std::vector<Action> actions_where(Position& position, Test test) {
  std::vector<Action> actions = legal_actions(position);
  std::erase_if(actions, [&](Action action) { return !holds_after(position, action, test); });
  return actions;
}

}  // namespace

// By the rules a spell never gives check, so the last turn is a move.
bool can_force_mate(Position& position, int turns) {
  if (turns == 0) return false;
  // A shorter mate is far cheaper to find.
  if (turns > 1 && can_force_mate(position, turns - 1)) return true;
  const bool acts_again = position.is_drafting();
  return holds_after_any(position, turns > 1, [&] {
    return acts_again ? can_force_mate(position, turns) : must_be_mated(position, turns - 1);
  });
}

bool must_be_mated(Position& position, int turns) {
  if (position.magic_is_off() && !has_move(position)) return position.in_check();
  if (turns == 0 || position.is_past_fifty_turns() || position.is_past_last_turn()) return false;
  const bool acts_again = position.is_drafting();
  return !holds_after_any(position, true, [&] {
    return acts_again ? !must_be_mated(position, turns) : !can_force_mate(position, turns);
  });
}

std::vector<Action> mating_actions(Position position, int turns) {
  return actions_where(position, [&] { return must_be_mated(position, turns - 1); });
}

std::vector<Action> saving_actions(Position position, int turns) {
  return actions_where(position, [&] { return !can_force_mate(position, turns); });
}

}  // namespace jackdaw::arcane

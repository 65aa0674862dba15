#pragma once

#include "arcane/rules/action_list.h"
#include "arcane/rules/position.h"

// Unless said otherwise, these need a position that is drafting.
namespace jackdaw::arcane {

// Of two cards picked together, the commoner counts as the older.
Hand with_picks(Hand hand, const Offer& offer, Action::CardPair picks);
int discard_count(const Position& position);

void generate_drafts(const Position& position, ActionList& actions);
// The Common and the Uncommon, in place of the oldest cards.
Action default_draft(const Position& position);
// Takes any position, and any action whose kind is a draft.
bool is_legal_draft(const Position& position, Action action);

}  // namespace jackdaw::arcane

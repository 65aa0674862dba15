#pragma once

#include "arcane/rules/drafts.h"
#include "search/move_picker.h"

namespace jackdaw::arcane {

using DraftChoices = FixedList<Action, kMaxDrafts>;

// The drafts that are worth a search, best first. The hash move, which must be legal or none, leads. Then
// come the pairs of picks by their worth, each discarding the worst cards, and at a deep root all the other
// discards.
DraftChoices choose_drafts(const Position& position, Action hash_move, Breadth breadth);

}  // namespace jackdaw::arcane

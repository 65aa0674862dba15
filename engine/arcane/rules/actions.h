#pragma once

#include <vector>

#include "arcane/rules/casts.h"
#include "arcane/rules/drafts.h"
#include "arcane/rules/moves.h"

// Actions of every kind together. A draw by rule takes none of them away: the game or the search sees to
// that.
namespace jackdaw::arcane {

// It allocates, since with every payer there can be thousands. A search generates each kind by itself.
std::vector<Action> legal_actions(const Position& position);
// Takes any 32 bits, such as an action from the hash table that was stored for another position.
bool is_legal(const Position& position, Action action);

}  // namespace jackdaw::arcane

#pragma once

#include <vector>

#include "arcane/rules/position.h"

// Proofs of mate by trying every action. They use no evaluation, no hash table and no guess.
namespace jackdaw::arcane {

// Whether the side to move can force checkmate within so many of its turns.
bool can_force_mate(Position& position, int turns);
// Whether the side to move is checkmated now, or within so many of the other side's turns whatever it does.
bool must_be_mated(Position& position, int turns);

// Those after which the side to move mates within so many turns, this one included. No draft may be due.
std::vector<Action> mating_actions(Position position, int turns);
// Those after which the other side cannot force mate within so many turns. Likewise.
std::vector<Action> saving_actions(Position position, int turns);

}  // namespace jackdaw::arcane

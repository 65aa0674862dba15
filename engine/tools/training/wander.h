#pragma once

#include "chess/position.h"
#include "chess/random.h"
#include "eval/evaluator.h"

namespace jackdaw {

// Whether the side to move is out of check and has no winning capture. The network is not asked to see
// tactics: the search does that.
bool is_calm(const Position& position);

// Plays a few plausible moves from a calm position to another. The positions of one search are so alike that
// a network learns them by heart, and this sets them apart for far less than more games would cost.
// Returns false if it finds no way on.
bool wander(Position& position, Evaluator& evaluator, Random& random);

}  // namespace jackdaw

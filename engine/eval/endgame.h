#pragma once

#include "chess/board.h"
#include "eval/score.h"

namespace jackdaw {

inline bool has_lone_king(const Board& position, Color color) { return !several(position.pieces(color)); }

// A network that imitates another's opinions neither knows a dead draw nor sees progress towards a mate.
// This puts theory in its place where a side has no pawns, and otherwise returns the score as it is.
Score apply_endgame_theory(const Board& position, Score score);

}  // namespace jackdaw

#pragma once

#include "chess/board.h"
#include "eval/score.h"

namespace jackdaw {

// Material and piece-square tables, blended from middlegame to endgame. It plays the games from which a
// first network learns.
Score evaluate_piece_squares(const Board& position);

}  // namespace jackdaw

#pragma once

#include "chess/board.h"

namespace jackdaw {

// King and pawn against king, solved exactly: whether the side with the pawn wins.
bool pawn_wins(const Board& position);

}  // namespace jackdaw

#pragma once

#include "chess/position.h"

namespace jackdaw {

// King and pawn against king, solved exactly: whether the side with the pawn wins.
bool pawn_wins(const Position& position);

}  // namespace jackdaw

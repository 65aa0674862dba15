#pragma once

#include "boundary.h"
#include "game/edit_history.h"

namespace jackdaw {

// The object behind GameHandle in types.ts. Its methods are in the game, position and tree bindings.
struct GameHandle : Game {
  EditHistory edits;
};

}  // namespace jackdaw

#pragma once

#include <span>

#include "chess/random.h"
#include "search/engine.h"

namespace jackdaw {

// Plays a game at a few nodes a move, for the sake of the positions that the engine logs.
// Half of the games start from one of the openings, and the rest from random moves.
void play_quick_game(Engine& engine, std::span<const Position> openings, Random& random);

}  // namespace jackdaw

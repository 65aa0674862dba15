#pragma once

#include "arcane/game/game.h"
#include "game/destinations.h"

// What game/destinations.h gives a board, for Arcane.
namespace jackdaw::arcane {

// None while a draft is due or the game is over.
std::vector<Move> legal_moves(const Game& game);
Destinations legal_destinations(const Game& game);
// Frozen pieces keep theirs, since a check would thaw them.
Destinations premove_destinations(const Game& game);

}  // namespace jackdaw::arcane

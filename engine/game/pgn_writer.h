#pragma once

#include <string>

#include "game/game.h"

namespace jackdaw {

// The game's tags as its PGN has them: the seven that the standard demands, then the others by name.
Tags export_tags(const Game& game);
// The standard's export format, with variations, comments and NAGs.
std::string make_pgn(const Game& game);

}  // namespace jackdaw

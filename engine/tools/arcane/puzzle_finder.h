#pragma once

#include <functional>
#include <vector>

#include "tools/arcane/puzzle.h"

namespace jackdaw::arcane {

// Composes attacks on the king from level positions of the games, and deals each card into them until it has
// three puzzles. It gives up on a card after a while. It never asks the engine, so the puzzles do not favour
// it.
void find_puzzles(const std::vector<Game>& games, CardSet cards,
                  const std::function<void(const Puzzle&)>& found);

}  // namespace jackdaw::arcane

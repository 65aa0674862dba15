#pragma once

#include <cstdint>

#include "chess/position.h"

namespace jackdaw {

// The number of move sequences of exactly this length. The position is left as it was.
std::uint64_t perft(Position& position, int depth);

}  // namespace jackdaw

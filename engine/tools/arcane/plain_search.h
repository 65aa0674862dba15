#pragma once

#include <cstdint>
#include <ctime>

#include "arcane/rules/position.h"
#include "eval/network.h"

namespace jackdaw::arcane {

struct PlainResult {
  std::uint64_t nodes = 0;
  bool is_finished = true;
};

// The baseline of the benchmark: alpha-beta over every action in the order of generation, on a copy of the
// position for each. It has the engine's evaluation, and a draft costs no depth. It gives up once
// std::clock() passes `end`.
PlainResult search_plainly(const Network& network, const Position& position, int depth, std::clock_t end);

}  // namespace jackdaw::arcane

#pragma once

#include <functional>
#include <unordered_set>
#include <vector>

#include "chess/position.h"

namespace jackdaw {

// Named opening positions, and the sound moves that join them.
struct OpeningGraph {
  struct Edge {
    Move move;
    std::size_t child;
    // What the move gives away by the engine's judgement, in centipawns.
    int loss;
  };

  struct Node {
    Position position;
    // The move by which it was found.
    Move last_move;
    int ply;
    bool named;
    std::vector<Edge> edges = {};
  };

  // The start position comes first. An edge always leads to the next ply, so there are no cycles.
  std::vector<Node> nodes;
};

// Centipawns for the side to move.
using Judge = std::function<int(const Position&)>;

// The source names positions but not the ways to them, so those are found by trying every short sequence.
OpeningGraph connect_openings(const std::unordered_set<Key>& named, const Judge& judge);

}  // namespace jackdaw

#pragma once

#include <vector>

#include "arcane/game/game.h"
#include "arcane/search/weights.h"
#include "eval/network.h"

namespace jackdaw::arcane {

struct Fit {
  Weights weights;
  std::size_t positions;
  // The cross-entropy of the winning chances.
  double error_before;
  double error_after;
};

// Moves the weights so that the evaluation foretells how the games went on. It needs their Scores tags.
Fit fit_weights(const Network& network, const std::vector<Game>& games, const Weights& former);

}  // namespace jackdaw::arcane

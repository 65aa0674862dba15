#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "review/verdict.h"

namespace jackdaw {

struct JudgedMove {
  Color color;
  Label label;
  Phase phase;
  // White's winning chances, in percent.
  double before;
  double after;
  double loss;
};

struct SideSummary {
  std::optional<double> accuracy;
  std::array<std::optional<double>, kPhaseNames.size()> accuracy_by_phase;
  std::array<int, kLabelNames.size()> counts = {};
};

struct GameSummary {
  ByColor<SideSummary> sides;
  // The indices of the costliest errors, in order.
  std::vector<int> key_moments;
};

GameSummary summarise_game(std::span<const JudgedMove> moves);

}  // namespace jackdaw

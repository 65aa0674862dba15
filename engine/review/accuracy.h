#pragma once

#include <optional>
#include <span>
#include <vector>

#include "eval/score.h"

// The formulas that lichess publishes at lichess.org/page/accuracy, so that the figures compare with theirs.
namespace jackdaw {

// The winning chances of the side that has this score, from 0 to 100.
double win_percent(Score score);
// From the percentage points of winning chances that a move gave away.
double move_accuracy(double loss);

// A weight for each move, larger where the chances swing. Takes the chances before the first move and after
// each.
std::vector<double> volatility_weights(std::span<const double> chances);

// The mean of a weighted mean and a harmonic one, in which a single blunder weighs heavily.
class AccuracyMean {
 public:
  void add(double accuracy, double weight);
  std::optional<double> value() const;

 private:
  int count_ = 0;
  double weighted_sum_ = 0;
  double total_weight_ = 0;
  double reciprocal_sum_ = 0;
};

}  // namespace jackdaw

#include "review/accuracy.h"

#include <algorithm>
#include <cmath>

namespace jackdaw {
namespace {

constexpr int kCeilingCentipawns = 1000;

double standard_deviation(std::span<const double> values) {
  const auto size = static_cast<double>(values.size());
  double mean = 0;
  for (const double value : values) mean += value / size;
  double variance = 0;
  for (const double value : values) variance += (value - mean) * (value - mean) / size;
  return std::sqrt(variance);
}

}  // namespace

double win_percent(Score score) {
  const int centipawns = std::clamp(to_centipawns(score), -kCeilingCentipawns, kCeilingCentipawns);
  return 100 / (1 + std::exp(-0.00368208F * static_cast<float>(centipawns)));
}

// The last point allows for the engine's own uncertainty.
double move_accuracy(double loss) {
  return std::clamp(103.1668 * std::exp(-0.04354F * static_cast<float>(loss)) - 3.1669 + 1, 0.0, 100.0);
}

std::vector<double> volatility_weights(std::span<const double> chances) {
  const int moves = static_cast<int>(chances.size()) - 1;
  const int window = std::clamp(moves / 10, 2, 8);
  std::vector<double> weights;
  for (int move = 0; move < moves; ++move) {
    // The window ends after the move, but the first moves share the first whole one.
    const double deviation = standard_deviation(chances.subspan(std::max(move + 2 - window, 0), window));
    weights.push_back(std::clamp(deviation, 0.5, 12.0));
  }
  return weights;
}

void AccuracyMean::add(double accuracy, double weight) {
  ++count_;
  weighted_sum_ += accuracy * weight;
  total_weight_ += weight;
  reciprocal_sum_ += 1 / std::max(accuracy, 1.0);
}

std::optional<double> AccuracyMean::value() const {
  if (count_ == 0) return std::nullopt;
  return (weighted_sum_ / total_weight_ + count_ / reciprocal_sum_) / 2;
}

}  // namespace jackdaw

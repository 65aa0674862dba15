#include "search/time_budget.h"

#include <algorithm>

namespace jackdaw {
namespace {

// With no time control ahead, each move gets this fraction of what is left.
constexpr int kMovesExpected = 24;
constexpr double kIncrementShare = 0.8;
constexpr double kSoftShare = 0.8;
constexpr double kHardMultiple = 4.5;
constexpr double kMostOfClock = 0.7;

}  // namespace

TimeBudget::TimeBudget(const SearchLimits& limits) : start_(Clock::now()) {
  if (limits.clock) {
    const SearchClock& clock = *limits.clock;
    const int moves = clock.moves_to_go > 0 ? std::min(clock.moves_to_go, kMovesExpected) : kMovesExpected;
    const auto increment = static_cast<double>(clock.increment_ms);
    const double usable = std::max(0.0, static_cast<double>(clock.remaining_ms) - 2.0 * limits.overhead_ms);
    // Where the increment does not pay for the overhead, the moves to come need a reserve.
    const double shortfall = std::max(0.0, limits.overhead_ms - increment);
    const double fair =
        std::max(usable / moves - shortfall, usable / moves / 4) + increment * kIncrementShare;
    hard_ms_ = std::min(fair * kHardMultiple, usable * kMostOfClock);
    soft_ms_ = std::min(fair * kSoftShare, hard_ms_);
  }
  if (limits.patience_ms) {
    hard_ms_ = std::min(hard_ms_, static_cast<double>(*limits.patience_ms));
    soft_ms_ = std::min(soft_ms_, static_cast<double>(*limits.patience_ms) / 3);
  }
  if (limits.move_ms) hard_ms_ = std::min(hard_ms_, static_cast<double>(*limits.move_ms));
}

bool TimeBudget::is_enough(const Confidence& confidence) const {
  if (soft_ms_ >= kUnlimited) return false;
  if (confidence.is_only_move) return true;
  const double by_stability = 1.35 - 0.07 * std::min(confidence.stable_iterations, 8);
  const double by_share = 2.3 - 1.7 * confidence.best_move_share;
  const double by_score = std::clamp(1.0 + confidence.score_drop / 120.0, 0.85, 1.5);
  return elapsed() >= soft_ms_ * by_stability * by_share * by_score;
}

}  // namespace jackdaw

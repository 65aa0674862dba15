#include "search/time_budget.h"

#include <algorithm>

#include "search/tuning.h"

namespace jackdaw {
namespace {

constexpr double kMostOfClock = 0.7;

double fraction(int of_1024) { return of_1024 / 1024.0; }

}  // namespace

TimeBudget::TimeBudget(const SearchLimits& limits) : start_(Clock::now()) {
  if (limits.clock) {
    const SearchClock& clock = *limits.clock;
    const int moves =
        clock.moves_to_go > 0 ? std::min(clock.moves_to_go, margin::kMovesExpected) : margin::kMovesExpected;
    const auto increment = static_cast<double>(clock.increment_ms);
    const double usable = std::max(0.0, static_cast<double>(clock.remaining_ms) - 2.0 * limits.overhead_ms);
    // Where the increment does not pay for the overhead, the moves to come need a reserve.
    const double shortfall = std::max(0.0, limits.overhead_ms - increment);
    const double fair = std::max(usable / moves - shortfall, usable / moves / 4) +
                        increment * fraction(margin::kIncrementShare);
    hard_ms_ = std::min(fair * fraction(margin::kHardMultiple), usable * kMostOfClock);
    soft_ms_ = std::min(fair * fraction(margin::kSoftShare), hard_ms_);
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
  const double by_stability =
      1 + fraction(margin::kTimeByStability) * (5 - std::min(confidence.stable_iterations, 8));
  const double by_share = 1.1 + fraction(margin::kTimeByShare) * (0.7 - confidence.best_move_share);
  const double by_score =
      std::clamp(1 + confidence.score_drop * fraction(margin::kTimeByScore) / 100, 0.8, 1.7);
  if (!technique::kFlexibleTime) return elapsed() >= soft_ms_;
  return elapsed() >= soft_ms_ * by_stability * by_share * by_score;
}

}  // namespace jackdaw

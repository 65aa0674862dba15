#pragma once

#include <chrono>
#include <cstdint>

#include "eval/score.h"
#include "search/request.h"

namespace jackdaw {

// How sure the last iteration left the search.
struct Confidence {
  // How many iterations running have had the same best move.
  int stable_iterations = 0;
  // The share of the nodes that the best move took. Rivals that are refuted quickly are not close.
  double best_move_share = 0;
  // Positive when the score has fallen.
  Score score_drop = 0;
  bool is_only_move = false;
};

// A soft limit, after which no new iteration starts, and a hard one, which ends the search where it is.
class TimeBudget {
 public:
  TimeBudget() = default;
  // Starts the clock.
  explicit TimeBudget(const SearchLimits& limits);

  std::int64_t elapsed_ms() const { return static_cast<std::int64_t>(elapsed()); }
  bool is_spent() const { return hard_ms_ < kUnlimited && elapsed() >= hard_ms_; }
  bool is_enough(const Confidence& confidence) const;

  double soft_ms() const { return soft_ms_; }
  double hard_ms() const { return hard_ms_; }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr double kUnlimited = 1e18;

  double elapsed() const { return std::chrono::duration<double, std::milli>(Clock::now() - start_).count(); }

  Clock::time_point start_;
  double soft_ms_ = kUnlimited;
  double hard_ms_ = kUnlimited;
};

}  // namespace jackdaw

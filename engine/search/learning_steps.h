#pragma once

#include <algorithm>

#include "search/searcher.h"

// The steps that feed the histories.
namespace jackdaw {

inline int history_bonus(int depth) {
  return std::min(margin::kHistoryBonusPerDepth * depth - margin::kHistoryBonusOffset,
                  margin::kHistoryBonusMax);
}

inline int history_penalty(int depth) {
  return -std::min(margin::kHistoryPenaltyPerDepth * depth - margin::kHistoryPenaltyOffset,
                   margin::kHistoryPenaltyMax);
}

template <typename Variant>
inline void Searcher<Variant>::learn_from_best_move(const Node& node, const Failures& failures) {
  const Move best = node.best_move;
  // A move that surprises the evaluation has more to teach.
  const int depth = node.depth + (node.frame->evaluation <= node.alpha ? 1 : 0);
  const int bonus = history_bonus(depth);
  const int penalty = history_penalty(depth);
  if (is_noisy(position_, best)) {
    if (technique::kFurtherHistories) history_.noisy(position_, best).add(bonus * margin::kNoisyBonus / 1024);
  } else {
    const QuietHistory& quiets = node.frame->quiets;
    if (technique::kFurtherHistories) node.frame->killer = best;
    quiets.add(Variant::on_board(best), arrival_of(position_, best), bonus);
    for (const Move move : failures.quiet)
      quiets.add(Variant::on_board(move), arrival_of(position_, move), penalty);
  }
  if (!technique::kFurtherHistories) return;
  for (const Move move : failures.noisy)
    history_.noisy(position_, move).add(penalty * margin::kNoisyPenalty / 1024);
}

// Nothing here was good enough, which speaks for the opponent's last move, and more so if that was
// unexpected.
template <typename Variant>
inline void Searcher<Variant>::learn_from_fail_low(const Node& node) {
  const Frame& parent = node.frame[-1];
  if (!technique::kFurtherHistories || !parent.move_is_quiet) return;
  const int surprises = (node.expects_cutoff ? 1 : 0) + (parent.moves_tried > 6 ? 1 : 0) +
                        (node.best_score < node.frame->evaluation - 100 ? 1 : 0);
  if (surprises == 0) return;
  parent.quiets.add(Variant::on_board(parent.move), parent.arrival,
                    history_bonus(node.depth) * surprises * margin::kFailLowBonus / 2048);
}

// A capture's gain is no fault of the evaluation, and a bound on the wrong side of it says nothing.
template <typename Variant>
inline void Searcher<Variant>::learn_correction(const Node& node, Bound bound) {
  const Frame* frame = node.frame;
  if (position_.in_check() || (node.best_move && is_noisy(position_, node.best_move))) return;
  const Score error = node.best_score - frame->evaluation;
  if ((bound == Bound::kLower && error <= 0) || (bound == Bound::kUpper && error >= 0)) return;
  corrections_.learn(position_, frame[-1].arrival, frame[-2].arrival, error, node.depth);
}

}  // namespace jackdaw

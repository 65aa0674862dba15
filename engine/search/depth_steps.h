#pragma once

#include "search/node_steps.h"

// The steps that decide how deeply to search a move.
namespace jackdaw {

inline Candidate Searcher::examine(const Node& node, Move move) {
  const int arrival = arrival_of(position_, move);
  const int lateness = logarithms_[node.depth] * logarithms_[node.move_count];
  if (is_noisy(position_, move)) {
    return {move, arrival, false, history_.noisy(position_, move).value,
            margin::kNoisyReductionBase + lateness * margin::kNoisyReductionGrowth / 1024};
  }
  return {move, arrival, true, node.frame->quiets.score(move, arrival),
          margin::kQuietReductionBase + lateness * margin::kQuietReductionGrowth / 1024};
}

// If every other move falls well short of the hash move, the line hangs on it and deserves more depth.
// If another move refutes as well, one of the two will surely hold.
template <NodeKind Kind>
Searcher::Extension Searcher::extend_if_singular(const Node& node, const Candidate& candidate) {
  constexpr bool kIsPv = Kind != NodeKind::kOffPv;
  Frame* frame = node.frame;
  const HashEntry& hashed = node.hashed;
  if (Kind == NodeKind::kRoot || frame->excluded || candidate.move != node.hash_move ||
      node.depth < (node.was_pv ? 7 : 6) || !hashed.is_at_least() || hashed.depth < node.depth - 3 ||
      is_mate(hashed.score) || frame->ply >= 2 * root_depth_) {
    return {};
  }

  const int width = node.was_pv && !kIsPv ? 2 : 1;
  const Score bar = hashed.score - width * node.depth * margin::kSingularMargin / 1024;
  frame->excluded = candidate.move;
  const Score rival =
      search<NodeKind::kOffPv>(frame, bar - 1, bar, (node.depth - 1) / 2, node.expects_cutoff);
  frame->excluded = Move::none();

  if (rival < bar) {
    const Score gap = bar - rival - (kIsPv ? 200 : 0);
    const bool triple = candidate.is_quiet && gap > margin::kTripleExtensionMargin;
    return {.plies = 1 + (gap > margin::kDoubleExtensionMargin ? 1 : 0) + (triple ? 1 : 0)};
  }
  if (rival >= node.beta && !is_mate(rival)) return {.cutoff = rival};
  return {.plies = hashed.score >= node.beta || node.expects_cutoff ? -2 : 0};
}

// A side that is far behind and giving check may have sacrificed for a mate, which a small network does not
// foresee. Called after the move has been made.
inline bool Searcher::is_desperate_check(const Node& node) const {
  const Frame& frame = *node.frame;
  return position_.in_check() && frame.evaluation != kNoScore &&
         frame.evaluation < node.alpha - margin::kDesperateCheckMargin && frame.ply < 2 * root_depth_;
}

// In plies. Called after the move has been made.
template <NodeKind Kind>
int Searcher::late_move_reduction(const Node& node, const Candidate& candidate) const {
  int reduction = candidate.reduction;
  if (Kind == NodeKind::kOffPv) reduction += margin::kReductionOffPv;
  if (node.was_pv) reduction -= margin::kReductionWasPv;
  if (node.expects_cutoff) reduction += margin::kReductionCutNode;
  if (!node.improving) reduction += margin::kReductionNotImproving;
  if (node.hash_move_is_noisy) reduction += margin::kReductionNoisyHashMove;
  if (position_.in_check()) reduction -= margin::kReductionCheck;
  if (candidate.move == node.frame->killer) reduction -= margin::kReductionKiller;
  if (node.frame[1].cutoffs > 2) reduction += margin::kReductionManyCutoffs;
  reduction -= node.doubt * margin::kReductionDoubt;
  reduction -= candidate.history *
               (candidate.is_quiet ? margin::kReductionQuietHistory : margin::kReductionNoisyHistory) / 1024;
  return reduction / 1024;
}

}  // namespace jackdaw

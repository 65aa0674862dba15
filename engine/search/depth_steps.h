#pragma once

#include "search/node_steps.h"

// The steps that decide how deeply to search a move.
namespace jackdaw {

template <typename Variant>
inline auto Searcher<Variant>::examine(const Node& node, const Threats& threats, Move move) -> Candidate {
  const int arrival = arrival_of(position_, move);
  const int lateness = logarithms_[node.depth] * logarithms_[node.move_count];
  const bool is_quiet = !is_noisy(position_, move);
  const bool is_extra = Variant::is_extra(move);
  const auto step = Variant::on_board(move);
  return {
      .move = move,
      .arrival = arrival,
      .is_quiet = is_quiet,
      .gives_check = !is_extra && threats.gives_check(type_of(position_.piece_on(step.from())), step),
      .is_safe = is_extra || threats.spares(step),
      .history = is_quiet ? node.frame->quiets.score(step, arrival) : history_.noisy(position_, move).value,
      .reduction = is_quiet || is_extra
                       ? margin::kQuietReductionBase + lateness * margin::kQuietReductionGrowth / 1024
                       : margin::kNoisyReductionBase + lateness * margin::kNoisyReductionGrowth / 1024};
}

// If every other move falls well short of the hash move, the line hangs on it and deserves more depth.
// If another move refutes as well, one of the two will surely hold.
template <typename Variant>
template <NodeKind Kind>
auto Searcher<Variant>::extend_hash_move(const Node& node, const Candidate& candidate) -> Extension {
  constexpr bool kIsPv = Kind != NodeKind::kOffPv;
  Frame* frame = node.frame;
  const HashEntry& hashed = node.hashed;
  if (Kind == NodeKind::kRoot || candidate.move != node.hash_move || !hashed.is_at_least() ||
      is_mate(hashed.score) || frame->ply >= 2 * root_depth_) {
    return {};
  }
  if (node.depth < (node.was_pv ? 7 : 6) || hashed.depth < node.depth - 3) {
    // Near the horizon the evaluation stands in for the other moves.
    const bool looks_singular = node.expects_cutoff && node.depth <= 7 && frame->evaluation != kNoScore &&
                                frame->evaluation <= node.alpha - margin::kShallowSingularMargin;
    return {.plies = technique::kDepthAdjustments && looks_singular ? 1 : 0};
  }
  if (!technique::kSingularExtension) return {};

  const int width = node.was_pv && !kIsPv ? 2 : 1;
  const Score bar = hashed.score - width * node.depth * margin::kSingularMargin / 1024;
  frame->excluded = candidate.move;
  const Score rival =
      search<NodeKind::kOffPv>(frame, bar - 1, bar, (node.depth - 1) / 2, node.expects_cutoff);
  frame->excluded = Move::none();

  if (rival < bar) {
    if (!technique::kDepthAdjustments) return {.plies = 1};
    const Score gap = bar - rival - (kIsPv ? margin::kDoubleExtensionPv : 0);
    const bool triple = candidate.is_quiet && gap > margin::kTripleExtensionMargin;
    return {.plies = 1 + (gap > margin::kDoubleExtensionMargin ? 1 : 0) + (triple ? 1 : 0)};
  }
  if (technique::kDepthAdjustments && rival >= node.beta && !is_mate(rival)) return {.cutoff = rival};
  const bool has_rivals = hashed.score >= node.beta || node.expects_cutoff;
  return {.plies = technique::kDepthAdjustments && has_rivals ? -2 : 0};
}

// A side that is far behind and giving check may have sacrificed for a mate, which a small network does not
// foresee. Called after the move has been made.
template <typename Variant>
inline bool Searcher<Variant>::is_desperate_check(const Node& node) const {
  const Frame& frame = *node.frame;
  return technique::kDepthAdjustments && position_.in_check() && frame.evaluation != kNoScore &&
         frame.evaluation < node.alpha - margin::kDesperateCheckMargin && frame.ply < 2 * root_depth_;
}

// In plies. Called after the move has been made.
template <typename Variant>
template <NodeKind Kind>
int Searcher<Variant>::late_move_reduction(const Node& node, const Candidate& candidate) const {
  int reduction = candidate.reduction;
  if (Kind == NodeKind::kOffPv) reduction += margin::kReductionOffPv;
  if (node.was_pv) {
    reduction -= margin::kReductionWasPv;
    if (node.hashed.bound != Bound::kNone && node.hashed.score <= node.alpha)
      reduction += margin::kReductionFormerPv;
  }
  if (node.hashed.depth >= node.depth) reduction -= margin::kReductionDeepEntry;
  if (node.expects_cutoff && !node.hash_move) reduction += margin::kReductionNoHashMove;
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

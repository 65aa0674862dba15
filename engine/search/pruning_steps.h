#pragma once

#include <algorithm>

#include "search/node_steps.h"
#include "search/static_exchange.h"

// The steps that decide that a node or a move is not worth a full search.
namespace jackdaw {

inline bool has_pieces(const Board& position) {
  return several(position.pieces(position.turn()) & ~position.pieces(kPawn));
}

// Near the fifty-move limit a stored score may come from a line that had more time.
template <typename Variant>
inline std::optional<Score> Searcher<Variant>::cut_by_hash(const Node& node) {
  const HashEntry& hashed = node.hashed;
  const bool refutes = hashed.score >= node.beta;
  const bool is_deep_enough = hashed.depth >= node.depth + (refutes && !node.expects_cutoff ? 1 : 0);
  if (is_deep_enough && hashed.settles(node.beta) && position_.halfmove_clock() < 90) return hashed.score;
  return std::nullopt;
}

// The last move was reduced before its effect was known. Now the evaluations on both sides of it are.
template <typename Variant>
inline void Searcher<Variant>::adjust_depth_in_hindsight(Node& node) {
  const Frame& parent = node.frame[-1];
  if (!technique::kDepthAdjustments || parent.reduction <= 0 || parent.evaluation == kNoScore) return;
  const Score our_gain = node.frame->evaluation + parent.evaluation;
  if (parent.reduction >= 3 && our_gain < 0) ++node.depth;
  if (node.depth >= 2 && our_gain > margin::kHindsightMargin) --node.depth;
}

// So far behind, so near the horizon, only a capture can help. Not after a check, which may be a
// sacrifice that a quiet move will justify.
template <typename Variant>
inline std::optional<Score> Searcher<Variant>::prune_by_razoring(const Node& node) {
  const Score deficit = margin::kRazorBase + margin::kRazorGrowth * node.depth * node.depth;
  const bool has_just_checked = node.frame[-1].evaluation == kNoScore;
  if (!technique::kNodePruning || node.estimate + deficit > node.alpha || has_just_checked)
    return std::nullopt;
  const Score score = quiesce<NodeKind::kOffPv>(node.frame, node.alpha, node.beta);
  if (score <= node.alpha) return score;
  return std::nullopt;
}

// So far ahead that the remaining plies will hardly lose it all.
template <typename Variant>
inline std::optional<Score> Searcher<Variant>::prune_by_reverse_futility(const Node& node) {
  // The evaluation seldom sees what an extra action threatens. A null move will.
  if (node.depth >= 4 && Variant::is_extra(node.frame[-1].move)) return std::nullopt;
  const Score lead = margin::kReverseFutilityMargin * node.depth +
                     node.doubt * margin::kReverseFutilityDoubt / 1024 -
                     (node.improving ? margin::kReverseFutilityImproving : 0);
  if (!technique::kReverseFutility || node.was_pv || node.depth > 12 ||
      node.estimate - std::max(lead, margin::kReverseFutilityLeast) < node.beta) {
    return std::nullopt;
  }
  return node.beta + (node.estimate - node.beta) * margin::kReverseFutilityTrust / 1024;
}

// A side that is far ahead even after passing will hardly do worse by moving.
// Not with pawns alone, where having to move often loses.
template <typename Variant>
inline std::optional<Score> Searcher<Variant>::prune_by_null_move(const Node& node) {
  Frame* frame = node.frame;
  const Score lead = margin::kNullMoveMargin - margin::kNullMoveMarginPerDepth * node.depth;
  if (!technique::kNodePruning || !node.expects_cutoff || node.depth < 3 || node.estimate < node.beta ||
      frame->evaluation < node.beta + lead || frame[-1].move == Move::null() ||
      frame->ply < null_move_floor_ || !has_pieces(position_) || !Variant::may_pass(position_)) {
    return std::nullopt;
  }
  const int depth = node.depth - (margin::kNullMoveReduction + node.depth * 341) / 1024 -
                    std::min((node.estimate - node.beta) / margin::kNullMoveLeadPerPly, 3);

  frame->move = Move::null();
  frame->arrival = kNoArrival;
  frame->move_is_quiet = false;
  frame[1].reversible_plies = 0;
  const Undo undo = position_.make_null();
  keys_[kKeysBeforeRoot + frame[1].ply] = Variant::repetition_key(position_);
  const Score score = descend<NodeKind::kOffPv>(frame + 1, node.alpha, node.beta, depth, false);
  position_.unmake_null(undo);
  if (score < node.beta) return std::nullopt;

  // A deep cut is costly if wrong, so it is confirmed by a search in which nobody passes at first.
  if (node.depth >= 14 && null_move_floor_ == 0) {
    null_move_floor_ = frame->ply + 3 * depth / 4 + 1;
    const Score confirmed = search<NodeKind::kOffPv>(frame, node.alpha, node.beta, std::max(depth, 1), false);
    null_move_floor_ = 0;
    if (confirmed < node.beta) return std::nullopt;
  }
  return is_win(score) ? node.beta : score;
}

// ProbCut: a capture that wins by a wide margin in a shallow search will win in a full one too.
// Not inlined, so that its move picker takes no room on the stack of the other nodes.
template <typename Variant>
[[gnu::noinline]] inline std::optional<Score> Searcher<Variant>::prune_by_good_capture(Node& node) {
  Frame* frame = node.frame;
  const Score target = node.beta + margin::kProbCutMargin - (node.improving ? margin::kProbCutImproving : 0);
  const bool is_known_to_fail = node.hashed.bound != Bound::kNone && node.hashed.score < target;
  if (!technique::kNodePruning || node.depth < 5 || is_known_to_fail || is_mate(target)) return std::nullopt;

  Picker picker(position_, history_, node.hash_move);
  while (const Move move = picker.next()) {
    if (!exchange_gains(position_, move, target - frame->evaluation) || overlooks(frame, move)) continue;
    const Undo undo = make(frame, move);
    Score score = descend<NodeKind::kOffPv>(frame + 1, target - 1, target, 0, false);
    if (score >= target) {
      score = descend<NodeKind::kOffPv>(frame + 1, target - 1, target, node.depth - 4, !node.expects_cutoff);
    }
    unmake(move, undo);
    if (stopped_) return kDraw;
    if (score < target) continue;
    node.best_move = move;
    store_hash(node, score, Bound::kLower, node.depth - 3);
    return is_mate(score) ? score : score - (target - node.beta);
  }
  return std::nullopt;
}

// None of these can prove or refute a mate.
template <typename Variant>
inline std::optional<Score> Searcher<Variant>::prune_node(Node& node) {
  if (is_mate(node.beta) || position_.in_check()) return std::nullopt;
  if (const auto score = prune_by_reverse_futility(node)) return score;
  if (const auto score = prune_by_razoring(node)) return score;
  if (const auto score = prune_by_null_move(node)) return score;
  return prune_by_good_capture(node);
}

template <typename Variant>
inline bool Searcher<Variant>::loses_more_than(const Candidate& candidate, Score allowance) const {
  return technique::kMovePruning && !candidate.is_safe &&
         !exchange_gains(position_, candidate.move, -allowance);
}

// Skips a move that comes late, has a bad record, loses material or cannot lift the score far enough.
template <typename Variant>
inline bool Searcher<Variant>::prune_move(Node& node, const Candidate& candidate, Picker& picker) {
  if (is_loss(node.best_score) || !has_pieces(position_)) return false;
  if (technique::kMovePruning && candidate.gives_check)
    return loses_more_than(candidate, margin::kCheckExchangeMargin * node.depth);

  const int enough_moves = (margin::kLateMoveBase + margin::kLateMoveGrowth * node.depth * node.depth) / 1024;
  if (technique::kLateMovePruning && node.move_count >= (node.improving ? enough_moves : enough_moves / 2)) {
    picker.skip_quiets();
  }

  const Score shortfall = position_.in_check() ? -kInfinity : node.alpha - node.frame->evaluation;
  const int reduced =
      node.depth - 1 - (candidate.reduction + (node.was_pv ? -margin::kPruningWasPv : 0)) / 1024;
  if (!candidate.is_quiet) {
    const Score hope = margin::kCaptureFutilityBase + margin::kCaptureFutilityMargin * std::max(reduced, 0) +
                       material_gain(position_, candidate.move) + candidate.history / 16;
    if (technique::kMovePruning && reduced < 7 && hope <= shortfall) return true;
    return !picker.gave_good_capture() &&
           loses_more_than(candidate, margin::kNoisyExchangeMargin * node.depth + candidate.history / 64);
  }

  if (technique::kMovePruning && candidate.history < -margin::kHistoryPruning * node.depth) return true;
  const int depth = std::max(reduced + candidate.history * margin::kPruningHistory / 1024 / 1024, 0);
  const Score hope = margin::kFutilityBase + margin::kFutilityMargin * depth;
  if (technique::kMovePruning && depth < 12 && hope <= shortfall) {
    // The bound that is returned must allow for what the skipped moves might have reached.
    node.best_score = std::max(node.best_score, std::min(node.frame->evaluation + hope, kMaxEvaluation));
    picker.skip_quiets();
    return true;
  }
  return loses_more_than(candidate, margin::kQuietExchangeMargin * depth * depth);
}

}  // namespace jackdaw

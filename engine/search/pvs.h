#pragma once

#include <algorithm>

#include "search/depth_steps.h"
#include "search/learning_steps.h"
#include "search/prelude_steps.h"
#include "search/pruning_steps.h"

namespace jackdaw {

template <typename Move>
bool is_improving(const BasicFrame<Move>* frame) {
  const Score earlier = frame[-2].evaluation != kNoScore ? frame[-2].evaluation : frame[-4].evaluation;
  return frame->evaluation > earlier;
}

// Principal variation search, failing soft. Once stopped_ is set, what it returns means nothing.
template <typename Variant>
template <NodeKind Kind>
Score Searcher<Variant>::search(Frame* frame, Score alpha, Score beta, int depth, bool expects_cutoff) {
  constexpr bool kIsPv = Kind != NodeKind::kOffPv;
  if (nodes_ >= next_poll_) [[unlikely]]
    poll();
  if (stopped_) return kDraw;
  if constexpr (Variant::kHasPreludes) {
    if (Variant::is_prelude_due(position_))
      return search_preludes<Kind>(frame, alpha, beta, depth, expects_cutoff);
  }
  if constexpr (kIsPv) lines_[frame->ply].clear();

  Node node = {frame, alpha, beta, std::min(depth, kMaxPly - 1), expects_cutoff};
  if constexpr (Kind != NodeKind::kRoot) {
    if (const auto score = score_without_search(node)) return *score;
  }
  frame[1].killer = Move::none();
  frame[2].cutoffs = 0;

  probe_hash(node, kIsPv);
  if constexpr (Kind == NodeKind::kRoot) node.hash_move = root_moves_[line_index_].move;
  const bool is_whole = !frame->excluded;
  if (!kIsPv && is_whole) {
    if (const auto score = cut_by_hash(node)) return *score;
  }
  frame->was_pv = node.was_pv;
  if (node.hash_move && !is_legal(position_, node.hash_move)) node.hash_move = Move::none();

  evaluate(node);
  node.improving = is_improving(frame);
  if (is_whole && !position_.in_check()) {
    if (node.hashed.evaluation == kNoScore) store_hash(node, kNoScore, Bound::kNone, -1);
    adjust_depth_in_hindsight(node);
  }
  if (!kIsPv && is_whole) {
    if (const auto score = prune_node(node)) return *score;
  }

  // With no hash move the order is poor and the search costly. A shallower one finds a move for next time.
  const bool lacks_guidance = (kIsPv || expects_cutoff) && node.depth >= 4 && !node.hash_move;
  if (technique::kDepthAdjustments && lacks_guidance && !position_.in_check()) --node.depth;
  if (technique::kNodePruning && frame->evaluation >= node.beta) node.improving = true;
  return search_moves<Kind>(node);
}

template <typename Variant>
template <NodeKind Kind>
Score Searcher<Variant>::search_moves(Node& node) {
  Frame* frame = node.frame;
  const Threats threats(position_, Variant::immobile(position_));
  frame->quiets = quiet_history(frame, threats);
  node.hash_move_is_noisy = node.hash_move && is_noisy(position_, node.hash_move);
  Picker picker(position_, history_, frame->quiets, threats, node.hash_move, frame->killer,
                {node.depth, Kind == NodeKind::kRoot});
  Failures failures;

  // It is not mate until every action has failed.
  while (const Move move = picker.next_or_left_out(is_loss(node.best_score))) {
    if (move == frame->excluded) continue;
    if (Kind == NodeKind::kRoot && find_root_move(move) == nullptr) continue;
    if (overlooks(frame, move)) continue;
    ++node.move_count;
    const Candidate candidate = examine(node, threats, move);
    if (Kind != NodeKind::kRoot && prune_move(node, candidate, picker)) continue;

    const Extension extension = extend_hash_move<Kind>(node, candidate);
    if (extension.cutoff) return *extension.cutoff;

    const std::uint64_t nodes_before = nodes_;
    const Score score = search_move<Kind>(node, candidate, node.depth - 1 + extension.plies);
    if (stopped_) return kDraw;
    if constexpr (Kind == NodeKind::kRoot)
      score_root_move(node, move, score, lines_[1], nodes_ - nodes_before);

    if (accept_score<Kind>(node, move, score)) {
      ++frame->cutoffs;
      break;
    }
    if (move != node.best_move) {
      failures.add(candidate);
    } else if (technique::kDepthAdjustments && Kind == NodeKind::kPv && node.depth > 2 && node.depth < 12 &&
               !is_mate(score)) {
      // With one good move in hand, the rest are unlikely to matter.
      --node.depth;
    }
  }
  return conclude<Kind>(node, failures);
}

// The first move gets the whole window. The others only have to be shown to be worse: cheaply if they come
// late, and with more effort each time that they refuse.
template <typename Variant>
template <NodeKind Kind>
Score Searcher<Variant>::search_move(const Node& node, const Candidate& candidate, int depth) {
  constexpr bool kIsPv = Kind != NodeKind::kOffPv;
  Frame* frame = node.frame;
  const Score alpha = node.alpha;
  frame->moves_tried = node.move_count;
  const Undo undo = make(frame, candidate.move);

  if (depth < node.depth && is_desperate_check(node)) ++depth;

  Score score = kInfinity;
  if (technique::kLateMoveReductions && node.depth >= 2 &&
      node.move_count > (Kind == NodeKind::kRoot ? 2 : 1)) {
    const int reduced =
        std::max(1, std::min(depth - late_move_reduction<Kind>(node, candidate), depth + (kIsPv ? 1 : 0)));
    frame->reduction = depth - reduced;
    score = descend<NodeKind::kOffPv>(frame + 1, alpha, alpha + 1, reduced, true);
    frame->reduction = 0;
    if (score > alpha && reduced < depth) {
      if (technique::kDepthAdjustments) {
        if (score > node.best_score + margin::kDeeperMargin + 2 * depth) ++depth;
        if (score < node.best_score + margin::kShallowerMargin) --depth;
      }
      if (reduced < depth)
        score = descend<NodeKind::kOffPv>(frame + 1, alpha, alpha + 1, depth, !node.expects_cutoff);
      if (candidate.is_quiet && score >= node.beta)
        frame->quiets.add_to_follow_up(candidate.arrival, history_bonus(depth));
    }
  } else if (!kIsPv || node.move_count > 1) {
    score = descend<NodeKind::kOffPv>(frame + 1, alpha, alpha + 1, depth, !node.expects_cutoff);
  }
  if (kIsPv && score > alpha) score = descend<NodeKind::kPv>(frame + 1, alpha, node.beta, depth, false);

  unmake(candidate.move, undo);
  return score;
}

// Searches the position after a move. The window and the result are from the mover's side.
template <typename Variant>
template <NodeKind Kind>
Score Searcher<Variant>::descend(Frame* child, Score alpha, Score beta, int depth, bool expects_cutoff) {
  return depth <= 0 ? -quiesce<Kind>(child, -beta, -alpha)
                    : -search<Kind>(child, -beta, -alpha, depth, expects_cutoff);
}

template <typename Variant>
template <NodeKind Kind>
Score Searcher<Variant>::conclude(Node& node, const Failures& failures) {
  const Frame* frame = node.frame;
  if (node.move_count == 0) {
    if (frame->excluded) return node.alpha;
    if (position_.in_check()) return mated_in(frame->ply);
    // A weak level may have overlooked every move.
    return Variant::has_move(position_) ? frame->evaluation : kDraw;
  }

  const bool refutes = node.best_score >= node.beta;
  // A shallow search that wins by much is probably too hopeful.
  if (technique::kNodePruning && Kind != NodeKind::kRoot && refutes && !is_mate(node.best_score) &&
      !is_mate(node.beta)) {
    node.best_score = (node.best_score * node.depth + node.beta) / (node.depth + 1);
  }
  if (node.best_move) {
    learn_from_best_move(node, failures);
  } else {
    learn_from_fail_low(node);
    // The move that led here is good, and may well join the principal variation.
    if (technique::kDepthAdjustments && node.depth > 3 && frame[-1].was_pv) node.was_pv = true;
  }

  const bool saw_every_move =
      Kind == NodeKind::kRoot ? line_index_ == 0 && job_->limits.root_moves.empty() : !frame->excluded;
  if (saw_every_move) {
    const Bound bound = refutes ? Bound::kLower : node.best_move ? Bound::kExact : Bound::kUpper;
    store_hash(node, node.best_score, bound, node.depth);
    learn_correction(node, bound);
  }
  return node.best_score;
}

}  // namespace jackdaw

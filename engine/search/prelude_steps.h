#pragma once

#include <algorithm>

#include "search/node_steps.h"

// A prelude, such as a draft, begins a turn and changes nothing on the board. The same side then acts again,
// so the search goes on in the same frame, with the same window and depth. A variant that has them provides
// is_prelude_due, and preludes, which lists the ones worth a search, best first.
namespace jackdaw {

template <typename Variant>
template <NodeKind Kind>
[[gnu::noinline]] Score Searcher<Variant>::search_preludes(Frame* frame, Score alpha, Score beta, int depth,
                                                           bool expects_cutoff) {
  constexpr bool kIsRoot = Kind == NodeKind::kRoot;
  Node node = {frame, alpha, beta, std::min(depth, kMaxPly - 1), expects_cutoff};
  probe_hash(node, Kind != NodeKind::kOffPv);
  if constexpr (kIsRoot) node.hash_move = root_moves_[line_index_].move;
  if (!is_legal(position_, node.hash_move)) node.hash_move = Move::none();

  Variation best_line;
  for (const Move prelude : Variant::preludes(position_, node.hash_move, {depth, kIsRoot})) {
    if (kIsRoot && find_root_move(prelude) == nullptr) continue;
    ++node.move_count;
    const std::uint64_t nodes_before = nodes_++;
    const Score score = search_prelude<kIsRoot ? NodeKind::kPv : Kind>(node, prelude);
    if (stopped_) return kDraw;
    if constexpr (kIsRoot) score_root_move(node, prelude, score, lines_[0], nodes_ - nodes_before);
    const bool refutes = accept_score<NodeKind::kOffPv>(node, prelude, score);
    if (Kind == NodeKind::kPv && prelude == node.best_move) best_line = lines_[frame->ply];
    if (refutes) break;
  }
  if constexpr (Kind == NodeKind::kPv) {
    lines_[frame->ply] = best_line;
    if (node.best_move) lead_line_with(node.best_move, frame->ply);
  }
  // The score is stored by the search that follows the prelude.
  if (node.move_count > 1 && node.best_move) store_hash(node, kNoScore, Bound::kNone, node.depth);
  return node.best_score;
}

// As with moves, all but the first only have to be shown to be worse, and at first at half the depth. The
// root spares its likeliest that, as a shallow search tries too few of the actions that they open up.
template <typename Variant>
template <NodeKind Kind>
Score Searcher<Variant>::search_prelude(const Node& node, Move prelude) {
  const Score alpha = node.alpha;
  const Undo undo = position_.make(prelude);
  const auto probe = [&](int depth) {
    return search<NodeKind::kOffPv>(node.frame, alpha, alpha + 1, depth, node.expects_cutoff);
  };
  constexpr int kUnreducedAtRoot = 6;
  const bool is_reduced = node.move_count > (node.frame->ply == 0 ? kUnreducedAtRoot : 1) && node.depth > 1;
  Score score = is_reduced ? probe((node.depth + 1) / 2) : kInfinity;
  if (score > alpha && (Kind == NodeKind::kOffPv || node.move_count > 1)) score = probe(node.depth);
  if (Kind == NodeKind::kPv && score > alpha)
    score = search<Kind>(node.frame, alpha, node.beta, node.depth, false);
  position_.unmake(prelude, undo);
  return score;
}

// Beyond the horizon, the one that looks best will do.
template <typename Variant>
template <NodeKind Kind>
[[gnu::noinline]] Score Searcher<Variant>::quiesce_after_prelude(Frame* frame, Score alpha, Score beta) {
  const Move prelude = Variant::preludes(position_, Move::none(), {})[0];
  const Undo undo = position_.make(prelude);
  const Score score = quiesce<Kind>(frame, alpha, beta);
  position_.unmake(prelude, undo);
  if constexpr (Kind != NodeKind::kOffPv) lead_line_with(prelude, frame->ply);
  return score;
}

// A line has room for one action a ply, so a very long one loses its end.
template <typename Variant>
void Searcher<Variant>::lead_line_with(Move prelude, int ply) {
  Variation line;
  line.push_back(prelude);
  for (const Move next : lines_[ply]) {
    if (static_cast<int>(line.size()) + ply < kMaxPly) line.push_back(next);
  }
  lines_[ply] = line;
}

}  // namespace jackdaw

#pragma once

#include <algorithm>

#include "search/node_steps.h"
#include "search/static_exchange.h"

namespace jackdaw {

inline bool gives_direct_check(const Board& position, Move move) {
  const Bitboard reach =
      attacks(position.piece_on(move.from()), move.to(), position.occupied() ^ bit(move.from()));
  return (reach & position.pieces(~position.turn(), kKing)) != 0;
}

// Plays out captures until the position is calm enough to evaluate. Unless it is in check, a side may
// decline them all and keep the evaluation.
template <typename Variant>
template <NodeKind Kind>
Score Searcher<Variant>::quiesce(Frame* frame, Score alpha, Score beta) {
  constexpr bool kIsPv = Kind != NodeKind::kOffPv;
  if constexpr (Variant::kHasPreludes) {
    if (Variant::is_prelude_due(position_)) return quiesce_after_prelude<Kind>(frame, alpha, beta);
  }
  if constexpr (kIsPv) {
    lines_[frame->ply].clear();
    deepest_ply_ = std::max(deepest_ply_, frame->ply);
  }
  Node node = {frame, alpha, beta, 0, false};
  if (const auto score = score_without_search(node)) return *score;

  probe_hash(node, false);
  if (!kIsPv && node.hashed.settles(node.beta)) return node.hashed.score;

  evaluate(node);
  if (!position_.in_check()) {
    node.best_score = node.estimate;
    if (node.best_score >= node.beta) {
      if (node.hashed.evaluation == kNoScore) store_hash(node, kNoScore, Bound::kNone, -1);
      return is_mate(node.beta) ? node.best_score : (node.best_score + node.beta) / 2;
    }
    node.alpha = std::max(node.alpha, node.best_score);
  }

  if (node.hash_move && !is_legal(position_, node.hash_move)) node.hash_move = Move::none();
  if (position_.in_check()) {
    search_evasions<Kind>(node);
  } else {
    Picker picker(position_, history_, node.hash_move);
    search_captures<Kind>(node, picker);
  }
  if (node.best_score == -kInfinity) return mated_in(frame->ply);

  const bool refutes = node.best_score >= node.beta;
  if (refutes && !is_mate(node.best_score) && !is_mate(node.beta))
    node.best_score = (node.best_score + node.beta) / 2;
  store_hash(node, node.best_score, refutes ? Bound::kLower : Bound::kUpper, 0);
  return node.best_score;
}

template <typename Variant>
template <NodeKind Kind>
void Searcher<Variant>::search_captures(Node& node, Picker& picker) {
  while (const Move move = picker.next()) {
    if (overlooks(node.frame, move)) continue;
    ++node.move_count;
    if (!is_loss(node.best_score) && is_hopeless_capture(node, move)) continue;

    const Undo undo = make(node.frame, move);
    const Score score = -quiesce<Kind>(node.frame + 1, -node.beta, -node.alpha);
    unmake(move, undo);
    if (accept_score<Kind>(node, move, score)) return;
    // One way out of check is enough to know that it is not mate.
    if (!is_loss(node.best_score)) picker.skip_quiets();
  }
}

template <typename Variant>
template <NodeKind Kind>
void Searcher<Variant>::search_evasions(Node& node) {
  const Threats threats(position_, Variant::immobile(position_));
  node.frame->quiets = quiet_history(node.frame, threats);
  Picker picker(position_, history_, node.frame->quiets, threats, node.hash_move, Move::none(), {});
  search_captures<Kind>(node, picker);
}

// A recapture is tried unless it loses material. Another capture must come early and promise enough.
template <typename Variant>
inline bool Searcher<Variant>::is_hopeless_capture(Node& node, Move move) {
  const auto capture = Variant::on_board(move);
  const bool recaptures = capture.to() == Variant::on_board(node.frame[-1].move).to();
  if (!position_.in_check() && !recaptures && capture.kind() != jackdaw::Move::kPromotion &&
      !gives_direct_check(position_, capture)) {
    if (node.move_count > 2) return true;
    const Score hope = node.frame->evaluation + margin::kQuiescenceFutility;
    if (hope <= node.alpha && !is_mate(node.alpha) &&
        !exchange_gains(position_, move, 1 + (node.alpha - hope) * margin::kQuiescenceShortfall / 1024)) {
      node.best_score =
          std::max(node.best_score, hope + (node.alpha - hope) * margin::kQuiescenceShortfall / 1024);
      return true;
    }
  }
  return !exchange_gains(position_, move, -margin::kQuiescenceExchange);
}

}  // namespace jackdaw

#pragma once

#include <algorithm>

#include "search/searcher.h"

// The steps that the main search and the quiescence search share.
namespace jackdaw {

template <typename Variant>
inline auto Searcher<Variant>::make(Frame* frame, Move move) -> Undo {
  ++nodes_;
  frame->move = move;
  frame->arrival = arrival_of(position_, move);
  frame->move_is_quiet = !is_noisy(position_, move);
  const Undo undo = Variant::make(position_, evaluator_, move);
  table_->prefetch(position_.key());
  keys_[kKeysBeforeRoot + frame[1].ply] = Variant::repetition_key(position_);
  frame[1].reversible_plies = std::min(frame->reversible_plies + 1, position_.halfmove_clock());
  return undo;
}

template <typename Variant>
inline void Searcher<Variant>::unmake(Move move, const Undo& undo) {
  position_.unmake(move, undo);
  evaluator_.pop();
}

// A position that recurs within the search can be repeated again at will. One from the game before the root
// has to have been there twice.
template <typename Variant>
inline bool Searcher<Variant>::is_draw(const Frame* frame) const {
  if (Variant::has_run_too_long(position_)) return !position_.in_check() || Variant::has_move(position_);
  const Key* now = &keys_[kKeysBeforeRoot + frame->ply];
  bool seen_before_root = false;
  for (int back = 4; back <= frame->reversible_plies; back += 2) {
    if (now[-back] != *now) continue;
    if (back < frame->ply || seen_before_root) return true;
    seen_before_root = true;
  }
  return Variant::is_dead(position_);
}

// Draws, the end of the stack, and windows that no mate from here could reach.
template <typename Variant>
inline std::optional<Score> Searcher<Variant>::score_without_search(Node& node) {
  const int ply = node.frame->ply;
  if (is_draw(node.frame) || ply >= kMaxPly) return kDraw;
  node.alpha = std::max(node.alpha, mated_in(ply));
  node.beta = std::min(node.beta, mate_in(ply + 1));
  if (node.alpha >= node.beta) return node.alpha;
  return std::nullopt;
}

template <typename Variant>
inline void Searcher<Variant>::probe_hash(Node& node, bool is_pv) {
  node.hashed = table_->probe(position_.key(), node.frame->ply);
  node.hash_move = Variant::from_bits(node.hashed.action);
  node.was_pv = is_pv || node.hashed.was_pv;
}

template <typename Variant>
inline void Searcher<Variant>::store_hash(const Node& node, Score score, Bound bound, int depth) {
  table_->store(position_.key(), node.frame->ply,
                {node.best_move.bits(), score, node.raw_evaluation, depth, bound, node.was_pv});
}

// An advantage counts for more with pieces left to press it, and fades as the fifty-move rule nears.
template <typename Variant>
inline void Searcher<Variant>::evaluate(Node& node) {
  Frame* frame = node.frame;
  frame->evaluation = kNoScore;
  if (position_.in_check()) return;

  node.raw_evaluation = node.hashed.evaluation;
  if (node.raw_evaluation == kNoScore) {
    node.raw_evaluation = evaluator_.evaluate(position_);
    if (log_ != nullptr && !log_->empty()) [[unlikely]] {
      log_->front() = position_;
      *log_ = log_->subspan(1);
    }
  }
  const int pieces = count(position_.occupied() ^ position_.pieces(kPawn));
  const int scale = margin::kMaterialScaleBase + margin::kMaterialScalePerPiece * pieces;
  const Score scaled = node.raw_evaluation * scale / 1024 * (256 - position_.halfmove_clock()) / 256;
  // A known draw stays one.
  const bool is_drawn = node.raw_evaluation == kDraw;
  const Score correction = is_drawn || !technique::kAdjustedEvaluation
                               ? 0
                               : corrections_.correction(position_, frame[-1].arrival, frame[-2].arrival);
  const Score optimism = is_drawn ? 0 : optimism_[position_.turn()] * pieces / 16;
  node.doubt = std::abs(correction);
  frame->evaluation = std::clamp(scaled + correction + optimism, -kMaxEvaluation, kMaxEvaluation);

  const bool hash_knows_better = node.hashed.settles(frame->evaluation) && !is_mate(node.hashed.score);
  node.estimate = hash_knows_better ? node.hashed.score : frame->evaluation;
}

template <typename Variant>
inline QuietHistory Searcher<Variant>::quiet_history(const Frame* frame, const Threats& threats) {
  return history_.for_quiets(position_, threats.attacked,
                             {frame[-1].arrival, frame[-2].arrival, frame[-4].arrival});
}

template <typename Variant>
inline bool Searcher<Variant>::overlooks(const Frame* frame, Move move) const {
  return handicap_ != nullptr && !position_.in_check() &&
         handicap_->overlooks(position_, Variant::on_board(move), frame->ply,
                              Variant::on_board(frame[-1].move).to());
}

// Returns whether the move refutes the opponent's last one.
template <typename Variant>
template <NodeKind Kind>
bool Searcher<Variant>::accept_score(Node& node, Move move, Score score) {
  node.best_score = std::max(node.best_score, score);
  if (score <= node.alpha) return false;
  node.best_move = move;
  if constexpr (Kind != NodeKind::kOffPv) {
    Variation& line = lines_[node.frame->ply];
    line.clear();
    line.push_back(move);
    for (const Move next : lines_[node.frame->ply + 1]) line.push_back(next);
  }
  if (score >= node.beta) return true;
  node.alpha = score;
  return false;
}

}  // namespace jackdaw

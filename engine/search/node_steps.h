#pragma once

#include <algorithm>

#include "chess/material.h"
#include "search/searcher.h"

// The steps that the main search and the quiescence search share.
namespace jackdaw {

inline Position::Undo Searcher::make(Frame* frame, Move move) {
  ++nodes_;
  frame->move = move;
  frame->arrival = arrival_of(position_, move);
  frame->move_is_quiet = !is_noisy(position_, move);
  evaluator_.push(position_, move);
  const Position::Undo undo = position_.make(move);
  table_->prefetch(position_.key());
  keys_[kKeysBeforeRoot + frame[1].ply] = position_.key();
  frame[1].occupied = position_.occupied();
  frame[1].reversible_plies = std::min(frame->reversible_plies + 1, position_.halfmove_clock());
  return undo;
}

inline void Searcher::unmake(Move move, const Position::Undo& undo) {
  position_.unmake(move, undo);
  evaluator_.pop();
}

// A position that recurs within the search can be repeated again at will. One from the game before the root
// has to have been there twice.
inline bool Searcher::is_draw(const Frame* frame) const {
  if (position_.halfmove_clock() >= 100) return !position_.in_check() || count_legal_moves(position_) > 0;
  const Key* now = &keys_[kKeysBeforeRoot + frame->ply];
  bool seen_before_root = false;
  for (int back = 4; back <= frame->reversible_plies; back += 2) {
    if (now[-back] != *now) continue;
    if (back < frame->ply || seen_before_root) return true;
    seen_before_root = true;
  }
  return is_insufficient_material(position_);
}

// Whether one move leads back to a position earlier in the line.
inline bool Searcher::can_repeat(const Frame* frame) const {
  const Key* now = &keys_[kKeysBeforeRoot + frame->ply];
  const Bitboard occupied = frame->occupied;
  for (int back = 3; back <= std::min(frame->reversible_plies, frame->ply - 1); back += 2) {
    const Bitboard moved = occupied ^ frame[-back].occupied;
    if (count(moved) != 2) continue;
    const Square from = lowest(moved & occupied);
    const Square to = lowest(moved & ~occupied);
    const Piece piece = position_.piece_on(from);
    const Key change = kZobrist.piece[piece][from] ^ kZobrist.piece[piece][to] ^ kZobrist.black_to_move;
    if ((*now ^ change) == now[-back] && color_of(piece) == position_.turn() &&
        contains(attacks(piece, from, occupied), to)) {
      return true;
    }
  }
  return false;
}

// Draws, the end of the stack, and windows that no mate from here could reach.
inline std::optional<Score> Searcher::score_without_search(Node& node) {
  const int ply = node.frame->ply;
  if (is_draw(node.frame) || ply >= kMaxPly) return kDraw;
  const bool draw_refutes = node.beta <= kDraw && node.beta - node.alpha == 1;
  if (technique::kUpcomingRepetition && draw_refutes && can_repeat(node.frame)) return kDraw;
  node.alpha = std::max(node.alpha, mated_in(ply));
  node.beta = std::min(node.beta, mate_in(ply + 1));
  if (node.alpha >= node.beta) return node.alpha;
  return std::nullopt;
}

inline void Searcher::probe_hash(Node& node, bool is_pv) {
  node.hashed = table_->probe(position_.key(), node.frame->ply);
  node.hash_move = Move::from_bits(static_cast<std::uint16_t>(node.hashed.action));
  node.was_pv = is_pv || node.hashed.was_pv;
}

inline void Searcher::store_hash(const Node& node, Score score, Bound bound, int depth) {
  table_->store(position_.key(), node.frame->ply,
                {node.best_move.bits(), score, node.raw_evaluation, depth, bound, node.was_pv});
}

// An advantage counts for more with pieces left to press it, and fades as the fifty-move rule nears.
inline void Searcher::evaluate(Node& node) {
  Frame* frame = node.frame;
  frame->evaluation = kNoScore;
  if (position_.in_check()) return;

  node.raw_evaluation = node.hashed.evaluation;
  if (node.raw_evaluation == kNoScore) {
    node.raw_evaluation = evaluator_.evaluate(position_);
    if (log_ != nullptr && !log_->full()) [[unlikely]]
      log_->push_back(position_.to_setup());
  }
  const int pieces = count(position_.occupied() ^ position_.pieces(kPawn));
  const int scale = margin::kMaterialScaleBase + margin::kMaterialScalePerPiece * pieces;
  const Score scaled = node.raw_evaluation * scale / 1024 * (256 - position_.halfmove_clock()) / 256;
  // A known draw stays one.
  const bool is_drawn = node.raw_evaluation == kDraw;
  const Score correction = is_drawn || !technique::kCorrectionHistory
                               ? 0
                               : corrections_.correction(position_, frame[-1].arrival, frame[-2].arrival);
  const Score optimism = is_drawn ? 0 : optimism_[position_.turn()] * pieces / 16;
  node.doubt = std::abs(correction);
  frame->evaluation = std::clamp(scaled + correction + optimism, -kMaxEvaluation, kMaxEvaluation);

  const bool hash_knows_better = node.hashed.settles(frame->evaluation) && !is_mate(node.hashed.score);
  node.estimate = hash_knows_better ? node.hashed.score : frame->evaluation;
}

inline QuietHistory Searcher::quiet_history(const Frame* frame, const Threats& threats) {
  return history_.for_quiets(position_, threats.attacked,
                             {frame[-1].arrival, frame[-2].arrival, frame[-4].arrival});
}

inline bool Searcher::overlooks(const Frame* frame, Move move) const {
  return handicap_ != nullptr && handicap_->overlooks(position_, move, frame->ply, frame[-1].move.to());
}

// Returns whether the move refutes the opponent's last one.
template <NodeKind Kind>
bool Searcher::accept_score(Node& node, Move move, Score score) {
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

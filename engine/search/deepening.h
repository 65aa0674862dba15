#pragma once

#include <algorithm>
#include <cmath>
#include <cstring>

#include "search/searcher.h"

namespace jackdaw {

inline constexpr std::uint64_t kNodesPerPoll = 1024;
// The leader waits for its helpers to stop, and their poll is cheap.
inline constexpr std::uint64_t kNodesPerHelperPoll = 128;
// Shallower scores swing too much for a narrow window to pay.
inline constexpr int kFirstAspirationDepth = 4;

template <typename Variant>
Searcher<Variant>::Searcher() {
  logarithms_[0] = 0;
  for (std::size_t number = 1; number < logarithms_.size(); ++number) {
    logarithms_[number] = static_cast<std::uint8_t>(32 * std::log(static_cast<double>(number)));
  }
  forget();
}

template <typename Variant>
void Searcher<Variant>::forget() {
  std::memset(&history_, 0, sizeof(history_));
  std::memset(&corrections_, 0, sizeof(corrections_));
}

// Each iteration fills the hash table and the histories that order the moves of the next.
template <typename Variant>
void Searcher<Variant>::run(Job& job, bool is_leader) {
  job_ = &job;
  is_leader_ = is_leader;
  prepare();
  Confidence confidence;
  for (root_depth_ = 1; root_depth_ <= job.limits.depth && !root_moves_.empty(); ++root_depth_) {
    const Move previous_best = root_moves_[0].move;
    for (line_index_ = 0; line_index_ < line_count_ && !stopped_; ++line_index_) search_line(root_depth_);
    if (stopped_) break;

    finished_depth_ = root_depth_;
    for (RootMove& root_move : root_moves_) root_move.previous_score = root_move.score;
    if (average_score_ == kNoScore) average_score_ = root_moves_[0].score;
    if (is_leader_) {
      publish_nodes();
      job.listener.on_progress(report(job));
      if (has_searched_enough(confidence, previous_best)) break;
    }
    note_score(root_moves_[0].score);
  }
  publish_nodes();
}

// The side that stands better should keep the pieces on, and the other should not mind a draw.
template <typename Variant>
void Searcher<Variant>::note_score(Score score) {
  average_score_ = (2 * average_score_ + score) / 3;
  const Score optimism = technique::kAdjustedEvaluation
                             ? margin::kOptimism * average_score_ / (std::abs(average_score_) + 80)
                             : 0;
  optimism_[position_.turn()] = optimism;
  optimism_[~position_.turn()] = -optimism;
}

template <typename Variant>
void Searcher<Variant>::prepare() {
  const auto& root = job_->root;
  position_ = root.position;
  Variant::set_root(evaluator_, root);
  table_ = &job_->table;
  handicap_ = job_->handicap;
  log_ = is_leader_ ? job_->log : nullptr;
  stopped_ = false;
  nodes_ = published_nodes_ = next_poll_ = 0;
  finished_depth_ = deepest_ply_ = null_move_floor_ = 0;
  average_score_ = kNoScore;
  optimism_ = {};
  if (technique::kFurtherHistories) history_.fade();

  int ply = -kFramesBeforeRoot;
  for (Frame& frame : frames_) frame = {.ply = ply++};
  const int earlier = std::min(static_cast<int>(root.earlier_keys.size()), kKeysBeforeRoot);
  std::copy(root.earlier_keys.end() - earlier, root.earlier_keys.end(), &keys_[kKeysBeforeRoot - earlier]);
  keys_[kKeysBeforeRoot] = Variant::repetition_key(position_);
  frames_[kFramesBeforeRoot].reversible_plies = earlier;

  const auto& wanted = job_->limits.root_moves;
  root_moves_.clear();
  for (const Move move : Variant::legal_moves(position_)) {
    const auto is_this = [move](auto choice) { return Move(choice) == move; };
    if (!wanted.empty() && std::none_of(wanted.begin(), wanted.end(), is_this)) continue;
    root_moves_.emplace_back().move = move;
  }
  line_count_ = std::min(static_cast<std::size_t>(job_->limits.lines), root_moves_.size());
}

// Finds the best of the root moves that have no line yet. A narrow window around the last score prunes more;
// when the score falls outside, the window widens on that side.
template <typename Variant>
void Searcher<Variant>::search_line(int depth) {
  const Score expected = root_moves_[line_index_].previous_score;
  Score width = !technique::kAspiration || depth < kFirstAspirationDepth || is_mate(expected)
                    ? 2 * kInfinity
                    : margin::kAspirationWindow + expected * expected / 16384;
  Score alpha = std::max(expected - width, -kInfinity);
  Score beta = std::min(expected + width, kInfinity);
  int fail_highs = 0;
  for (;;) {
    const Score score = search<NodeKind::kRoot>(&frames_[kFramesBeforeRoot], alpha, beta,
                                                std::max(depth - fail_highs, 1), false);
    sort_root_moves(line_index_, root_moves_.size());
    if (stopped_) return;
    if (score <= alpha) {
      beta = (alpha + beta) / 2;
      alpha = std::max(score - width, -kInfinity);
      fail_highs = 0;
    } else if (score >= beta) {
      beta = std::min(score + width, kInfinity);
      // The move is good either way, so its exact worth can be found more cheaply.
      if (!is_mate(score)) fail_highs = std::min(fail_highs + 1, 3);
    } else {
      break;
    }
    width += width * margin::kAspirationGrowth / 1024;
  }
  sort_root_moves(0, line_index_ + 1);
}

// A stable insertion sort: nearly all are in place, and std::stable_sort would allocate.
template <typename Variant>
void Searcher<Variant>::sort_root_moves(std::size_t first, std::size_t last) {
  const auto is_better = [](const RootMove& one, const RootMove& other) { return one.score > other.score; };
  RootMove* const begin = root_moves_.data() + first;
  for (RootMove* next = begin; next != root_moves_.data() + last; ++next) {
    std::rotate(std::upper_bound(begin, next, *next, is_better), next, next + 1);
  }
}

template <typename Variant>
auto Searcher<Variant>::find_root_move(Move move) -> RootMove* {
  for (std::size_t index = line_index_; index < root_moves_.size(); ++index) {
    if (root_moves_[index].move == move) return &root_moves_[index];
  }
  return nullptr;
}

template <typename Variant>
void Searcher<Variant>::score_root_move(const Node& node, Move move, Score score, const Variation& replies,
                                        std::uint64_t nodes) {
  RootMove& root_move = *find_root_move(move);
  root_move.nodes += nodes;
  // What the others scored belongs to another depth or window.
  if (node.move_count == 1) {
    for (std::size_t index = line_index_; index < root_moves_.size(); ++index)
      root_moves_[index].score = -kInfinity;
  }
  if (node.move_count > 1 && score <= node.alpha) return;
  root_move.score = score;
  // After a fail low the replies found are no line at all, so the last real one is kept.
  if (score <= node.alpha) return;
  root_move.line_score = score;
  root_move.replies = replies;
}

template <typename Variant>
bool Searcher<Variant>::has_searched_enough(Confidence& confidence, Move previous_best) const {
  const SearchLimits& limits = job_->limits;
  const RootMove& best = root_moves_[0];
  confidence = {.stable_iterations = best.move == previous_best ? confidence.stable_iterations + 1 : 0,
                .best_move_share = static_cast<double>(best.nodes) / static_cast<double>(nodes_),
                .score_drop = average_score_ - best.score,
                .is_only_move = root_moves_.size() == 1 && finished_depth_ >= kFirstAspirationDepth};
  if (is_win(best.score) && moves_to_mate(best.score) <= limits.mate_in) return true;
  if (job_->nodes >= std::min(limits.soft_nodes, limits.nodes)) return true;
  return !job_->listener.is_pondering() && (job_->time.is_enough(confidence) || job_->time.is_spent());
}

template <typename Variant>
void Searcher<Variant>::poll() {
  publish_nodes();
  next_poll_ = nodes_ + kNodesPerHelperPoll;
  if (is_leader_) {
    const std::uint64_t limit = job_->limits.nodes;
    const std::uint64_t searched = std::min(job_->nodes.load(), limit);
    next_poll_ = nodes_ + std::min(kNodesPerPoll, limit - searched);
    // There is no move to play until the first iteration is done.
    if (finished_depth_ == 0) return;
    auto& listener = job_->listener;
    if (searched == limit || listener.should_stop() || (!listener.is_pondering() && job_->time.is_spent())) {
      job_->stop = true;
    }
  }
  stopped_ = job_->stop;
}

template <typename Variant>
void Searcher<Variant>::publish_nodes() {
  job_->nodes += nodes_ - published_nodes_;
  published_nodes_ = nodes_;
}

template <typename Variant>
auto Searcher<Variant>::report(const Job& job) const -> Report {
  Report result = {
      finished_depth_, std::max(deepest_ply_, finished_depth_), job.nodes, job.time.elapsed_ms(), {}};
  for (std::size_t index = 0; index < line_count_; ++index) {
    const RootMove& root_move = root_moves_[index];
    if (root_move.line_score == kNoScore) continue;
    auto& line = result.lines.emplace_back();
    line.score = root_move.line_score;
    line.moves.push_back(root_move.move);
    line.moves.insert(line.moves.end(), root_move.replies.begin(), root_move.replies.end());
  }
  return result;
}

}  // namespace jackdaw

#pragma once

#include <cstdint>

#include "chess/fixed_list.h"
#include "search/hash_table.h"
#include "search/history.h"

namespace jackdaw {

// A node on the principal variation is searched with an open window, and all others with a null one.
enum class NodeKind : std::uint8_t { kRoot, kPv, kOffPv };

// What a ply leaves for its ancestors and descendants to see.
template <typename Move>
struct BasicFrame {
  int ply = 0;
  // Corrected; kNoScore in check.
  Score evaluation = kNoScore;
  Move move = Move::none();
  int arrival = kNoArrival;
  bool move_is_quiet = false;
  // The plies by which the move being searched was reduced.
  int reduction = 0;
  // Left out of the search, to see whether any other move is as good.
  Move excluded = Move::none();
  // The quiet move that last refuted a sibling.
  Move killer = Move::none();
  int cutoffs = 0;
  int moves_tried = 0;
  bool was_pv = false;
  // How many plies back a repetition can lie.
  int reversible_plies = 0;
  QuietHistory quiets = {};
};

// The working state of one call of the search.
template <typename Move>
struct BasicNode {
  BasicFrame<Move>* frame;
  Score alpha;
  Score beta;
  int depth;
  // Whether a refutation is expected here.
  bool expects_cutoff;

  HashEntry hashed = {};
  Move hash_move = Move::none();
  bool hash_move_is_noisy = false;
  // On the principal variation now or in an earlier visit.
  bool was_pv = false;
  Score raw_evaluation = kNoScore;
  // The evaluation, or the stored score where that is known to be nearer the truth.
  Score estimate = kNoScore;
  // The size of the evaluation's correction: where it is large, the evaluation deserves less trust.
  Score doubt = 0;
  // Whether the side to move stands better than at its last turn.
  bool improving = false;

  Score best_score = -kInfinity;
  Move best_move = Move::none();
  int move_count = 0;
};

// A move with what the search has looked up about it.
template <typename Move>
struct BasicCandidate {
  Move move;
  int arrival;
  bool is_quiet;
  bool gives_check;
  // No capture can answer it.
  bool is_safe;
  int history;
  // In 1024ths of a ply, from the depth and its place in the order alone.
  int reduction;
};

// The moves that failed to refute, which lose standing if a later one does.
template <typename Move>
struct BasicFailures {
  FixedList<Move, 32> quiet;
  FixedList<Move, 16> noisy;

  void add(const BasicCandidate<Move>& candidate) {
    if (candidate.is_quiet && !quiet.full()) quiet.push_back(candidate.move);
    if (!candidate.is_quiet && !noisy.full()) noisy.push_back(candidate.move);
  }
};

}  // namespace jackdaw

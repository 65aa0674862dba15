#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "chess/position.h"

namespace jackdaw {

// The position to search, with what is needed to see repetitions.
struct SearchRoot {
  explicit SearchRoot(const Position& start) : position(start) {}

  // The move must be legal, or Move::null() when not in check.
  void play(Move move) {
    earlier_keys.push_back(position.key());
    if (move == Move::null()) {
      position.make_null();
    } else {
      position.make(move);
    }
    if (position.halfmove_clock() == 0 || move == Move::null()) earlier_keys.clear();
  }

  Position position;
  // The positions that can still recur, oldest first.
  std::vector<Key> earlier_keys;
};

// The clock of the side to move.
struct SearchClock {
  std::int64_t remaining_ms = 0;
  std::int64_t increment_ms = 0;
  // Until the next time control; 0 if there is none.
  int moves_to_go = 0;
};

// The search ends at the first limit that it reaches, but never before it has a move.
struct SearchLimits {
  static constexpr int kMaxDepth = 100;
  static constexpr int kTopLevel = 12;
  static constexpr std::uint64_t kNoNodeLimit = UINT64_MAX;

  int depth = kMaxDepth;
  std::uint64_t nodes = kNoNodeLimit;
  // No new iteration starts after this many nodes.
  std::uint64_t soft_nodes = kNoNodeLimit;
  std::optional<std::int64_t> move_ms;
  std::optional<SearchClock> clock;
  // The longest that an opponent should wait. Unlike move_ms, easy moves use only a part of it.
  std::optional<std::int64_t> patience_ms;
  // What each move loses on its way to the clock.
  int overhead_ms = 10;
  // Stop on finding a mate in at most this many moves.
  int mate_in = 0;
  int lines = 1;
  // The legal moves to choose from; all of them if empty.
  std::vector<Move> root_moves;
  // From 1 to kTopLevel.
  int level = kTopLevel;
  // Decides the errors of the lower levels.
  std::uint64_t seed = 0;
};

}  // namespace jackdaw

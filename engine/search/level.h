#pragma once

#include <algorithm>
#include <cstdint>

#include "search/level_ratings.h"
#include "search/report.h"
#include "search/request.h"

namespace jackdaw {

// The top level has no limit of its own, but a person who waits for its move has. With a clock it takes its
// share of the time, up to this.
constexpr std::int64_t top_level_patience_ms(bool has_clock) { return has_clock ? 12000 : 3000; }

// Plays below full strength the way people do: it thinks less, overlooks some moves while it calculates, and
// misjudges moves that look alike. Only the level, the seed and the position decide what it plays.
class Handicap {
 public:
  // The level must be below the top one.
  Handicap(const SearchLimits& limits, const Board& root, Key root_key);

  // The caller's limits, narrowed to the effort of the level.
  SearchLimits restrict(SearchLimits limits) const;
  // Whether the move, `ply` half-moves into a calculation, does not occur to the player. Not in check.
  bool overlooks(const Board& position, Move move, int ply, Square last_target) const;
  // Moves the line to play to the front.
  void choose(auto& lines) const {
    // A mate that it has seen, it plays.
    if (lines.empty() || is_win(lines[0].score)) return;
    const auto impression = [this](const auto& line) {
      return line.score + misjudgement(line.moves[0].bits());
    };
    const auto favourite = std::max_element(
        lines.begin(), lines.end(),
        [&](const auto& one, const auto& other) { return impression(one) < impression(other); });
    std::rotate(lines.begin(), favourite, favourite + 1);
  }

  struct Skill {
    std::uint32_t nodes;
    int depth;
    // How many moves it weighs.
    int candidates;
    // By how many hundredths of a pawn it may misjudge a move.
    int misjudgement;
    // The chance in 1000 of overlooking a reply of ordinary difficulty.
    int blindness;
  };

 private:
  Score misjudgement(std::uint64_t move) const;
  std::uint32_t roll(std::uint64_t subject, std::uint32_t bound) const;

  Skill skill_;
  std::uint64_t seed_;
};

}  // namespace jackdaw

#pragma once

#include <cstdint>
#include <vector>

#include "chess/move.h"
#include "eval/score.h"

namespace jackdaw {

template <typename Move>
struct BasicSearchLine {
  Score score = kDraw;
  std::vector<Move> moves;
};

template <typename Move>
struct BasicSearchReport {
  int depth = 0;
  int deepest_ply = 0;
  std::uint64_t nodes = 0;
  std::int64_t elapsed_ms = 0;
  // Best first. Empty where there is no legal move.
  std::vector<BasicSearchLine<Move>> lines;

  Move best_move() const { return lines.empty() ? Move::none() : lines[0].moves[0]; }
};

// The caller's side of a search. It is called on the thread that called Engine::search.
template <typename Move>
class BasicSearchListener {
 public:
  virtual ~BasicSearchListener() = default;

  // Asked about once every thousand nodes.
  virtual bool should_stop() { return false; }
  // While it is true, the search ignores the clock.
  virtual bool is_pondering() { return false; }
  // After each iteration.
  virtual void on_progress(const BasicSearchReport<Move>& /*report*/) {}
};

using SearchLine = BasicSearchLine<Move>;
using SearchReport = BasicSearchReport<Move>;
using SearchListener = BasicSearchListener<Move>;

}  // namespace jackdaw

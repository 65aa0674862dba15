#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <utility>

#include "search/report.h"

namespace jackdaw {

enum class Label : std::uint8_t {
  kBook,
  kBest,
  kOnlyMove,
  kGood,
  kInaccuracy,
  kMissedMate,
  kMistake,
  kBlunder
};
enum class Phase : std::uint8_t { kOpening, kMiddlegame, kEndgame };

inline constexpr std::array kLabelNames = {"book",       "best",       "onlyMove", "good",
                                           "inaccuracy", "missedMate", "mistake",  "blunder"};
inline constexpr std::array kPhaseNames = {"opening", "middlegame", "endgame"};

// The label as a PGN annotation glyph; 0 where it has none.
constexpr int glyph_of(Label label) { return std::array{0, 0, 1, 0, 6, 2, 2, 4}[std::to_underlying(label)]; }

// What the engine makes of a move. Both lines start at the position before it, and are scored for its player.
struct Verdict {
  SearchLine best;
  SearchLine played;
  // In percentage points of winning chances.
  double loss = 0;
  Label label = Label::kBest;
  Phase phase = Phase::kOpening;
  // About as good as the best move.
  bool is_acceptable = true;
  // Empty unless the lines prove why the move was bad.
  std::string explanation;
};

}  // namespace jackdaw

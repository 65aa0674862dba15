#pragma once

#include "arcane/rules/position.h"
#include "arcane/search/weights.h"
#include "chess/fixed_list.h"
#include "eval/score.h"

namespace jackdaw::arcane {

// How often a term counts for the side to move, in 64ths. Negative where it counts for the other side.
struct Finding {
  static constexpr int kOnce = 64;

  Term term;
  int amount;
};

using Findings = FixedList<Finding, 2 * (int{kFirstCardWorth} + kHandLimit + kPicks)>;

// What the cards change in a position. The weights only decide in which order a side would cast its cards.
Findings find_card_terms(const Position& position, const Weights& weights);

inline Score weigh(const Findings& findings, const Weights& weights) {
  int total = 0;
  for (const Finding finding : findings) total += finding.amount * weights[finding.term];
  return total / Finding::kOnce;
}

}  // namespace jackdaw::arcane

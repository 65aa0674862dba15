#pragma once

#include "arcane/rules/position.h"
#include "search/history.h"

namespace jackdaw::arcane {

// Adds casts to the history of moves. A cast is remembered by its parts, since few are ever repeated whole.
class ActionHistory : public MoveHistory {
 public:
  struct CardTallies {
    BySquare<MoveTally> firsts;
    BySquare<MoveTally> seconds;
    std::array<MoveTally, kSquareCount + 1> payers;
  };

  // Stands in for the one tally that a capture has.
  struct Record {
    int value;
    std::array<MoveTally*, 3> tallies;

    void add(int bonus) const {
      for (MoveTally* tally : tallies) {
        if (tally != nullptr) tally->add(bonus);
      }
    }
  };

  const CardTallies& of_card(Color caster, Card card) const { return casts_[caster][card]; }

  Record noisy(const Position& position, Action action) {
    if (action.is_move()) {
      MoveTally& tally = MoveHistory::noisy(position, action.move());
      return {tally.value, {&tally}};
    }
    CardTallies& of_card = casts_[position.turn()][action.card()];
    MoveTally& first = of_card.firsts[action.first()];
    MoveTally& second = of_card.seconds[action.second()];
    MoveTally& payer = of_card.payers[action.payer()];
    return {(first.value + second.value + payer.value) / 2, {&first, &second, &payer}};
  }

 private:
  ByColor<ByCard<CardTallies>> casts_;
};

}  // namespace jackdaw::arcane

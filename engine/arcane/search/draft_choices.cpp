#include "arcane/search/draft_choices.h"

#include <algorithm>

#include "arcane/search/hand_worth.h"
#include "arcane/search/shortlist.h"

namespace jackdaw::arcane {
namespace {

constexpr int kPairs = 6;
constexpr int kDepthForEachPair = 4;
constexpr int kDepthForAllDiscards = 12;

Action discarding_the_worst(const Position& position, Action::CardPair picks) {
  Action::CardPair discards = {kNoCard, kNoCard};
  if (const int excess = discard_count(position)) {
    RatedHand cards(position, position.turn(), kWeights);
    cards.add_all(position.hand(position.turn()));
    cards.add_all(picks);
    for (int index = 0; index < excess; ++index) discards[index] = cards[cards.size() - 1 - index].card;
  }
  return Action::draft(picks, discards);
}

}  // namespace

DraftChoices choose_drafts(const Position& position, Action hash_move, Breadth breadth) {
  RatedHand offer(position, position.turn(), kWeights);
  offer.add_all(position.offer());
  Shortlist<Action::CardPair, kPairs> pairs(breadth.is_root ? kPairs : 1 + breadth.depth / kDepthForEachPair);
  for (int second = 1; second < offer.size(); ++second) {
    for (int first = 0; first < second; ++first) {
      pairs.offer({offer[first].card, offer[second].card}, offer[first].worth + offer[second].worth);
    }
  }

  DraftChoices choices;
  const auto add = [&](Action draft) {
    if (!std::ranges::contains(choices, draft)) choices.push_back(draft);
  };
  if (hash_move) add(hash_move);
  for (const auto& pair : pairs) add(discarding_the_worst(position, pair.item));
  if (breadth.is_root && breadth.depth >= kDepthForAllDiscards) {
    ActionList all;
    generate_drafts(position, all);
    for (const Action draft : all) add(draft);
  }
  return choices;
}

}  // namespace jackdaw::arcane

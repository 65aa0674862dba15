#include "arcane/rules/drafts.h"

namespace jackdaw::arcane {
namespace {

void add_discards(const Hand& hand, Action::CardPair picks, ActionList& actions) {
  if (hand.size() <= kHandLimit) return actions.push_back(Action::draft(picks));
  for (const Card first : hand.distinct()) {
    Hand rest = hand;
    rest.remove(first);
    if (rest.size() == kHandLimit) {
      actions.push_back(Action::draft(picks, {first, kNoCard}));
      continue;
    }
    for (const Card second : rest.distinct()) {
      if (second >= first) actions.push_back(Action::draft(picks, {first, second}));
    }
  }
}

}  // namespace

Hand with_picks(Hand hand, const Offer& offer, Action::CardPair picks) {
  for (const Card card : offer) {
    if (card == picks[0] || card == picks[1]) hand.add(card);
  }
  return hand;
}

int discard_count(const Position& position) {
  return std::max(position.hand(position.turn()).size() + kPicks - kHandLimit, 0);
}

void generate_drafts(const Position& position, ActionList& actions) {
  const Offer& offer = position.offer();
  for (int rarer = 1; rarer < kRarityCount; ++rarer) {
    for (int commoner = 0; commoner < rarer; ++commoner) {
      const Action::CardPair picks = {offer[commoner], offer[rarer]};
      add_discards(with_picks(position.hand(position.turn()), offer, picks), picks, actions);
    }
  }
}

Action default_draft(const Position& position) {
  Action::CardPair discards = {kNoCard, kNoCard};
  for (int index = 0; index < discard_count(position); ++index) {
    discards[index] = position.hand(position.turn())[index];
  }
  return Action::draft({position.offer()[kCommon], position.offer()[kUncommon]}, discards);
}

bool is_legal_draft(const Position& position, Action action) {
  if (!position.is_drafting() || action != Action::draft(action.picks(), action.discards())) return false;
  const Hand& before = position.hand(position.turn());
  Hand hand = with_picks(before, position.offer(), action.picks());
  if (hand.size() != before.size() + kPicks) return false;
  for (const Card card : action.discards()) {
    if (card != kNoCard && !hand.remove(card)) return false;
  }
  return hand.size() == std::min(before.size() + kPicks, kHandLimit);
}

}  // namespace jackdaw::arcane

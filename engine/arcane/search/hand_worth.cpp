#include "arcane/search/hand_worth.h"

#include "arcane/rules/casts.h"
#include "arcane/search/reach.h"

namespace jackdaw::arcane {
namespace {

constexpr int kOfficersInAnEnding = 6;

Prospect judge(bool is_useful, bool is_at_its_best) {
  return !is_useful ? kIdle : is_at_its_best ? kAtItsBest : kOrdinary;
}

}  // namespace

Prospect prospect_of(const Position& position, Color holder, Card card) {
  if (needs_payer(position.deal().side_effect(card)) && payers(position, holder, card) == 0) return kIdle;
  const Bitboard own = officers(position, holder);
  const Bitboard theirs = officers(position, ~holder);
  const Bitboard queens = position.pieces(kQueen);
  const bool has_queen = (own & queens) != 0;
  const bool faces_queen = (theirs & queens) != 0;
  const bool has_pawn = position.pieces(holder, kPawn) != 0;
  const bool is_ending = count(own | theirs) <= kOfficersInAnEnding;
  const bool lacks_totem = !position.totem(holder);
  switch (card) {
    case kSummonPawn:
      return judge(count(position.pieces(holder)) < position.deal().table().pawn_summoning_limit, is_ending);
    case kSidestep:
    case kCrown:
      return judge(has_pawn, is_ending);
    case kBoostTotem:
      return judge((own & ~queens) != 0, lacks_totem);
    case kSlowingTotem:
      return judge((theirs & ~position.pieces(kKnight)) != 0, lacks_totem);
    case kFreeze:
      return judge((theirs & ~queens) != 0, position.deal().side_effect(card) < SideEffect::kFreezeOwn);
    case kReforge:
      return judge((own & minors(position)) != 0, is_ending);
    case kFrostTotem:
      return judge(theirs != 0, lacks_totem);
    case kTeleport:
      return judge((own & position.orthogonal_sliders()) != 0, has_queen);
    case kSummonKnight:
      return judge(true, is_ending);
    case kPortals:
      return judge(own != 0, has_queen);
    case kSwap:
      return judge(own != 0, faces_queen);
    case kSummonQueen:
      return judge(!has_queen, !faces_queen);
    case kBlizzard:
      return judge(theirs != 0, faces_queen);
    case kBanish:
      return judge((theirs & ~queens) != 0, position.pieces(~holder, kRook) != 0);
    default:
      return judge(own != 0, has_queen);
  }
}

void RatedHand::add(Card card) {
  const Prospect prospect = prospect_of(position_, holder_, card);
  const RatedCard rated = {card, prospect, weights_[card_term(card, prospect)]};
  std::size_t index = cards_.size();
  cards_.push_back(rated);
  for (; index > 0 && cards_[index - 1].worth < rated.worth; --index) cards_[index] = cards_[index - 1];
  cards_[index] = rated;
}

}  // namespace jackdaw::arcane

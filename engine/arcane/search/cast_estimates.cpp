#include "arcane/search/cast_estimates.h"

#include <algorithm>

#include "arcane/search/exchange.h"

namespace jackdaw::arcane {
namespace {

// What the prizes of a Reach are worth.
constexpr Score kUnit = 150;
constexpr Score kThreatOfCheck = 40;
constexpr Score kSquareBesideKing = 20;
constexpr Score kPieceInAura = 25;

// From 0 in a corner to 6 in the centre.
int centrality(Square square) {
  return std::min(file_of(square), 7 - file_of(square)) + std::min(rank_of(square), 7 - rank_of(square));
}

}  // namespace

CastEstimates::CastEstimates(const Position& position)
    : position_(position), us_(position.turn()), own_(position, us_), enemy_(position, ~us_) {}

Score CastEstimates::danger(PieceType type, Square square) const {
  return kUnit * enemy_.prize(type, square, own_);
}

// One threat can be parried, and a second seldom.
Score CastEstimates::menace(PieceType type, Square square) const {
  const Bitboard occupied = position_.occupied();
  const Bitboard reach = attacks(make_piece(us_, type), square, occupied);
  int greatest = 0;
  int second = 0;
  for (const Square target : Squares(reach & position_.pieces(~us_))) {
    const int prize = kPawnUnits[type_on(target)] - (contains(enemy_.all(), target) ? kPawnUnits[type] : 0);
    second = std::max(second, std::min(greatest, prize));
    greatest = std::max(greatest, prize);
  }
  const Bitboard checks =
      reach & attacks(make_piece(~us_, type), position_.king(~us_), occupied) & ~position_.pieces(us_);
  const Bitboard safe_checks =
      checks & ~(enemy_.of(kPawn) | enemy_.of_officers()) & (own_.all() | ~enemy_.all());
  return kUnit * (greatest + 4 * second) / 8 + kSquareBesideKing * count(reach & enemy_.of(kKing)) +
         (safe_checks != 0 ? kThreatOfCheck : 0) +
         ((safe_checks & enemy_.of(kKing)) != 0 ? 3 * kThreatOfCheck : 0) + 3 * centrality(square);
}

// What a pawn does where it stands, beyond being a pawn.
Score CastEstimates::pawn_duty(Square square) const {
  const Bitboard own = position_.pieces(us_);
  const int rank = relative_rank(us_, square);
  const bool shelters = contains(area_around(position_.king(us_), 1) | forward(us_, own_.of(kKing)), square);
  const bool is_doubled = (file_mask(file_of(square)) & own & position_.pieces(kPawn) & ~bit(square)) != 0;
  return 3 * rank * rank + 5 * centrality(square) + (shelters ? 45 : 0) - (is_doubled ? 40 : 0) +
         45 * count(pawn_attacks(us_, square) & own & enemy_.all());
}

Score CastEstimates::of_payer(Card card, Square payer) const {
  if (payer == kNoSquare) return 0;
  const PieceType type = type_on(payer);
  const Score activity = 6 * count(attacks(position_.piece_on(payer), payer, position_.occupied()));
  if (!is_sacrifice(position_.deal().side_effect(card))) {
    return -activity - kUnit * enemy_.slow_prize(position_, payer, own_) / 2;
  }
  // A piece that is about to be lost is cheap.
  return std::min(
      danger(type, payer) / 2 - kExchangeValues[type] - (type == kPawn ? pawn_duty(payer) : activity), 0);
}

Score CastEstimates::totem_site(Card card, Square square) const {
  const Bitboard aura = area_around(square, position_.deal().row(card).reach);
  const Bitboard queens = position_.pieces(kQueen);
  const Score exposure = contains(enemy_.all() & ~own_.of(kPawn), square) ? 40 : 0;
  const Score replaced = position_.totem(us_).card == kResurrectionTotem ? kExchangeValues[kKnight]
                         : position_.totem(us_)                          ? 60
                                                                         : 0;
  Score use = 0;
  if (card == kBoostTotem) use = kPieceInAura * count(aura & officers(position_, us_) & ~queens) / 2;
  if (card == kSlowingTotem)
    use = kPieceInAura * count(aura & officers(position_, ~us_) & ~position_.pieces(kKnight));
  if (card == kFrostTotem) use = kPieceInAura * count(aura & position_.pieces(us_) & enemy_.all());
  // It is safest at home.
  if (card == kResurrectionTotem)
    return kExchangeValues[kKnight] - 3 * exposure - replaced - 10 * relative_rank(us_, square);
  return use + 4 * centrality(square) - exposure - replaced;
}

// As an entrance for either side, and as our exit.
Score CastEstimates::portal_site(Square square) const {
  const Score entrance = (contains(own_.of(kQueen), square) ? 30 : 0) +
                         (contains(own_.of_officers(), square) ? 20 : 0) -
                         (contains(enemy_.of_officers(), square) ? 50 : 0);
  return entrance + (contains(enemy_.all(), square) ? 0 : menace(kKnight, square) / 2);
}

// A frozen piece can be hunted down, and neither takes nor defends.
Score CastEstimates::freezing(Card card, Square target) const {
  const int prize = position_.deal().row(card).turns > 1 ? own_.slow_prize(position_, target, enemy_)
                                                         : own_.prize(type_on(target), target, enemy_);
  const Bitboard reach = attacks(position_.piece_on(target), target, position_.occupied());
  const int threat = enemy_.best_prize(position_, reach & position_.pieces(us_), own_);
  return kUnit * (3 * prize + threat) / 4 + 30 * count(reach & position_.pieces(~us_) & own_.all()) +
         kSquareBesideKing * count(reach & own_.of(kKing));
}

Score CastEstimates::of_first(Card card, Square first) const {
  switch (card) {
    case kSummonPawn:
      return kExchangeValues[kPawn] + pawn_duty(first) + post(kPawn, first);
    case kSummonKnight:
    case kSummonQueen:
      return kExchangeValues[piece_made_by(card)] + post(piece_made_by(card), first);
    case kSidestep:
      return danger(kPawn, first) - pawn_duty(first);
    case kTeleport:
    case kSwap:
      return -post(type_on(first), first);
    case kCrown:
      // The queen is worth a pawn to the enemy, whatever it takes.
      return 2 * menace(kQueen, first) - (contains(enemy_.all(), first) ? 2 * kUnit : 0);
    case kReforge:
      return kExchangeValues[kRook] - exchange_value(position_, first) + post(kRook, first) -
             post(type_on(first), first);
    case kFreeze:
      return freezing(card, first);
    case kBlizzard: {
      Score best = 0;
      for (const Square target : Squares(officers(position_, ~us_)))
        best = std::max(best, freezing(card, target));
      return kUnit + best;
    }
    case kBanish:
      return exchange_value(position_, first) +
             6 * count(attacks(position_.piece_on(first), first, position_.occupied()));
    case kPortals:
      return portal_site(first);
    default:
      return totem_site(card, first);
  }
}

Score CastEstimates::of_second(Card card, Square first, Square second) const {
  if (card == kPortals) return portal_site(second);
  const Score arrival = post(type_on(first), second);
  if (card == kSwap) return arrival + post(type_on(second), first) - post(type_on(second), second);
  return card == kSidestep ? arrival + pawn_duty(second) : arrival;
}

}  // namespace jackdaw::arcane

#include "arcane/rules/casts.h"

namespace jackdaw::arcane {
namespace {

// The pieces of a side that a card may be cast on.
Bitboard subjects(const Position& position, Color color, Card card) {
  Bitboard squares = 0;
  for (unsigned types = position.deal().row(card).pieces; types != 0; types &= types - 1) {
    squares |= position.pieces(static_cast<PieceType>(std::countr_zero(types)));
  }
  return squares & position.pieces(color);
}

}  // namespace

Bitboard payers(const Position& position, Color caster, Card card) {
  switch (position.deal().side_effect(card)) {
    case SideEffect::kFreezeOwn:
      return position.pieces(caster) & ~(position.pieces(kPawn) | position.pieces(kKing) | position.frozen());
    case SideEffect::kSacrificePawn:
      return position.pieces(caster, kPawn);
    case SideEffect::kSacrificeMinor:
      return position.pieces(caster, kKnight) | position.pieces(caster, kBishop);
    case SideEffect::kSacrificeRook:
      return position.pieces(caster, kRook);
    default:
      return 0;
  }
}

bool has_room_to_summon(const Position& position, Card card) {
  const int pieces =
      count(position.pieces(position.turn())) - (is_sacrifice(position.deal().side_effect(card)) ? 1 : 0);
  return pieces < kMaxPieces &&
         (card != kSummonPawn || pieces < position.deal().table().pawn_summoning_limit);
}

Bitboard freezable(const Position& position, Card card) {
  return subjects(position, ~position.turn(), card) &
         ~position.freezes().lasting(position.deal().row(card).turns);
}

CastTargets::CastTargets(const Position& position, Card card, Square payer)
    : position_(position),
      card_(card),
      us_(position.turn()),
      payer_(payer == kNoSquare ? 0 : bit(payer)),
      sacrificed_(is_sacrifice(position.deal().side_effect(card)) ? payer_ : 0),
      bare_(~((position.occupied() ^ sacrificed_) | position.fixtures())) {}

Bitboard CastTargets::firsts() const {
  switch (card_) {
    case kSummonPawn:
    case kSummonKnight:
    case kSummonQueen:
      return summoning_squares();
    case kSidestep:
    case kTeleport:
    case kSwap:
      return own_subjects();
    case kCrown:
    case kReforge:
      return transformable();
    case kBanish:
      return banishable();
    case kFreeze:
      return payment_is_safe() ? freezable(position_, card_) : 0;
    case kBlizzard:
      return payment_is_safe() && freezable(position_, card_) != 0 ? bit(kA1) : 0;
    default:
      return payment_is_safe() ? position_.deal().zone(us_, card_) & bare_ : 0;
  }
}

Bitboard CastTargets::seconds(Square first) const {
  const Bitboard from = bit(first);
  switch (card_) {
    case kSidestep:
    case kTeleport: {
      const Bitboard reach = card_ == kTeleport ? kAllSquares : west(from) | east(from) | forward(~us_, from);
      const Bitboard open = reach & position_.deal().zone(us_, card_) & bare_;
      return open == 0 ? 0 : open & safe_squares(type_of(position_.piece_on(first)), sacrificed_ | from);
    }
    case kPortals:
      return zone_mask(us_, position_.deal().table().twin_portal_zone) & bare_;
    case kSwap:
      return swap_partners(first);
    default:
      return from;
  }
}

// A payer is gone or frozen by the time that the spell works.
Bitboard CastTargets::own_subjects() const {
  return subjects(position_, us_, card_) & ~(position_.frozen() | payer_);
}

Bitboard CastTargets::summoning_squares() const {
  if (!has_room_to_summon(position_, card_)) return 0;
  if (card_ == kSummonQueen && position_.pieces(us_, kQueen) != 0) return 0;
  return position_.deal().zone(us_, card_) & bare_ & safe_squares(piece_made_by(card_), sacrificed_);
}

Bitboard CastTargets::transformable() const {
  const Bitboard quiet = own_subjects() & ~checking_squares(piece_made_by(card_), sacrificed_);
  if (uncovered(us_, sacrificed_) != 0) return 0;
  // A check that the payment uncovers ends if the bishop that gives it is the one reforged.
  const Bitboard checking = uncovered(~us_, sacrificed_);
  return checking == 0 ? quiet : several(checking) ? 0 : quiet & checking;
}

Bitboard CastTargets::banishable() const {
  Bitboard legal = 0;
  for (const Square target : Squares(subjects(position_, ~us_, card_))) {
    if (covering_squares(sacrificed_ | bit(target)) == kAllSquares) legal |= bit(target);
  }
  return legal;
}

Bitboard CastTargets::swap_partners(Square first) const {
  const PieceType first_type = type_of(position_.piece_on(first));
  const Bitboard later = ~(bit(first) - 1);
  const Bitboard candidates =
      own_subjects() & later & ~position_.pieces(first_type) & ~checking_squares(first_type, sacrificed_);
  const Bitboard checking = uncovered(~us_, sacrificed_);
  const bool king_is_exposed = uncovered(us_, sacrificed_) != 0;
  const auto is_attacked = [this](Square square) {
    return (position_.attackers_to(square, position_.occupied() ^ sacrificed_) & position_.pieces(~us_)) != 0;
  };

  Bitboard legal = 0;
  for (const Square second : Squares(candidates)) {
    const PieceType second_type = type_of(position_.piece_on(second));
    if ((checking & ~(bit(first) | bit(second))) != 0) continue;
    if (contains(checking_squares(second_type, sacrificed_), first)) continue;
    const bool unsafe = first_type == kKing    ? is_attacked(second)
                        : second_type == kKing ? is_attacked(first)
                                               : king_is_exposed;
    if (!unsafe) legal |= bit(second);
  }
  return legal;
}

// Neither king is in check before a cast, so only a piece that leaves one of its lines can expose it.
Bitboard CastTargets::uncovered(Color side, Bitboard gone) const {
  const Square king = position_.king(side);
  const Bitboard occupied = position_.occupied() & ~gone;
  Bitboard sliders = 0;
  if ((diagonals(king) & gone) != 0) sliders |= bishop_attacks(king, occupied) & position_.diagonal_sliders();
  if ((orthogonals(king) & gone) != 0)
    sliders |= rook_attacks(king, occupied) & position_.orthogonal_sliders();
  return sliders & position_.pieces(~side) & ~gone;
}

Bitboard CastTargets::covering_squares(Bitboard gone) const {
  Bitboard covering = kAllSquares;
  for (const Color side : kColors) {
    for (const Square slider : Squares(uncovered(side, gone)))
      covering &= between(position_.king(side), slider);
  }
  return covering;
}

Bitboard CastTargets::checking_squares(PieceType type, Bitboard gone) const {
  return attacks(make_piece(~us_, type), position_.king(~us_), position_.occupied() & ~gone);
}

void generate_casts(const Position& position, Card card, Square payer, ActionList& actions) {
  const CastTargets targets(position, card, payer);
  for (const Square first : Squares(targets.firsts())) {
    for (const Square second : Squares(targets.seconds(first))) {
      actions.push_back(Action::cast(card, first, second, payer));
    }
  }
}

bool is_legal_cast(const Position& position, Action action) {
  const Card card = action.card();
  const Square payer = action.payer();
  if (!position.may_cast() || !position.hand(position.turn()).contains(card)) return false;
  if (action != Action::cast(card, action.first(), action.second(), payer)) return false;
  const bool is_paid = needs_payer(position.deal().side_effect(card))
                           ? payer < kNoSquare && contains(payers(position, position.turn(), card), payer)
                           : payer == kNoSquare;
  if (!is_paid) return false;
  const CastTargets targets(position, card, payer);
  return contains(targets.firsts(), action.first()) &&
         contains(targets.seconds(action.first()), action.second());
}

}  // namespace jackdaw::arcane

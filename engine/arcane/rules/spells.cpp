// The part of Turn that carries out a cast.
#include "arcane/rules/casts.h"
#include "arcane/rules/turn.h"

namespace jackdaw::arcane {

void Turn::cast(Action action) {
  const Card card = action.card();
  pay(position_.deal().side_effect(card), action.payer());
  work_spell(card, action.first(), action.second());
  magic_.hands[us_].remove(card);
  magic_.timers.cooldowns[us_] = static_cast<std::uint8_t>(position_.deal().row(card).cooldown);
  position_.hash_hands();
}

void Turn::pay(SideEffect effect, Square payer) {
  if (is_sacrifice(effect)) {
    remove(Event::kSacrificed, payer);
  } else if (effect == SideEffect::kFreezeOwn) {
    freeze(Event::kFrozenAsPayment, bit(payer), position_.deal().table().own_freeze_turns);
  } else if (effect == SideEffect::kClockGift) {
    tell({Event::kClockGift, ~us_});
  }
}

void Turn::work_spell(Card card, Square first, Square second) {
  const int turns = position_.deal().row(card).turns;
  switch (card) {
    case kSummonPawn:
    case kSummonKnight:
    case kSummonQueen:
      return summon(piece_made_by(card), first);
    case kSidestep:
    case kTeleport:
      return shift(first, second);
    case kSwap:
      return swap(first, second);
    case kFreeze:
      return freeze(Event::kFrozenBySpell, bit(first), turns);
    case kBlizzard:
      return freeze(Event::kFrozenBySpell, freezable(position_, card), turns);
    case kCrown:
      magic_.timers.crowns[us_] = {first, static_cast<std::uint8_t>(turns)};
      return transform(Event::kCrowned, first, piece_made_by(card));
    case kReforge:
      return transform(Event::kReforged, first, piece_made_by(card));
    case kPortals:
      return open_portals(bit(first) | bit(second));
    case kBanish:
      return remove(Event::kBanished, first);
    default:
      return place_totem(card, first);
  }
}

void Turn::summon(PieceType type, Square square) {
  set_down(make_piece(us_, type), square);
  tell(Event::kSummoned, make_piece(us_, type), square);
}

void Turn::shift(Square from, Square to) {
  const Piece piece = take_off(from);
  set_down(piece, to);
  tell(Event::kMovedBySpell, piece, from, to);
}

void Turn::swap(Square one, Square other) {
  const Piece displaced = take_off(other);
  shift(one, other);
  set_down(displaced, one);
  tell(Event::kMovedBySpell, displaced, other, one);
}

void Turn::place_totem(Card card, Square square) {
  if (const Totem old = position_.totem(us_)) {
    tell({.kind = Event::kTotemReplaced, .color = us_, .square = old.square, .totem = old.card});
  }
  magic_.totems[us_] = {card, square};
  tell({.kind = Event::kTotemPlaced, .color = us_, .square = square, .totem = card});
}

void Turn::open_portals(Bitboard portals) {
  if (const Bitboard old = magic_.portals) {
    tell({.kind = Event::kPortalsClosed, .color = us_, .square = lowest(old), .to = highest(old)});
  }
  magic_.portals = portals;
  tell({.kind = Event::kPortalsOpened, .color = us_, .square = lowest(portals), .to = highest(portals)});
}

void Turn::transform(Event::Kind kind, Square square, PieceType type) {
  const PieceType was = type_of(take_off(square));
  set_down(make_piece(us_, type), square);
  tell({.kind = kind, .color = us_, .piece = type, .square = square, .was = was});
}

void Turn::freeze(Event::Kind kind, Bitboard squares, int turns) {
  magic_.timers.freezes.set(squares, turns);
  newly_frozen_ |= squares;
  for (const Square square : Squares(squares)) {
    const Piece piece = position_.piece_on(square);
    tell({.kind = kind, .color = color_of(piece), .piece = type_of(piece), .square = square, .turns = turns});
  }
}

void Turn::remove(Event::Kind kind, Square square) {
  const Piece piece = take_off(square);
  magic_.timers.freezes.thaw(bit(square));
  Crown& crown = magic_.timers.crowns[color_of(piece)];
  if (crown.square == square) crown = {};
  tell(kind, piece, square);
}

}  // namespace jackdaw::arcane

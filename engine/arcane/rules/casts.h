#pragma once

#include "arcane/rules/action_list.h"
#include "arcane/rules/position.h"

namespace jackdaw::arcane {

// Only for the summons, Crown and Reforge.
constexpr PieceType piece_made_by(Card card) {
  return card == kSummonPawn ? kPawn : card == kSummonKnight ? kKnight : card == kReforge ? kRook : kQueen;
}

// The pieces of a side that could pay for a card. Empty also where its side effect needs no payer.
Bitboard payers(const Position& position, Color caster, Card card);
// Whether the side to move has few enough pieces for a summons, once it has paid.
bool has_room_to_summon(const Position& position, Card card);
// The enemy pieces on which Freeze or Blizzard would change something.
Bitboard freezable(const Position& position, Card card);

// The legal targets of one card for one payer, as sets of squares. It takes as given that the side to move
// may cast, holds the card, and that the payer is one of payers(), or kNoSquare where none is needed.
class CastTargets {
 public:
  CastTargets(const Position& position, Card card, Square payer);

  // With one target, exactly the legal ones. With none, a1 if the cast is legal. With two, the candidates for
  // the first, some of which may have no second.
  Bitboard firsts() const;
  // For one of firsts(). With fewer than two targets it is that square itself, as in an Action.
  Bitboard seconds(Square first) const;

 private:
  Bitboard own_subjects() const;
  Bitboard summoning_squares() const;
  Bitboard transformable() const;
  Bitboard banishable() const;
  Bitboard swap_partners(Square first) const;

  // With the pieces on `gone` off the board: the enemy or own sliders that then attack that side's king.
  Bitboard uncovered(Color side, Bitboard gone) const;
  // The squares on which a piece would then keep both kings covered: all of them if neither is exposed.
  Bitboard covering_squares(Bitboard gone) const;
  // The squares from which a piece of ours would then give check.
  Bitboard checking_squares(PieceType type, Bitboard gone) const;
  Bitboard safe_squares(PieceType type, Bitboard gone) const {
    return covering_squares(gone) & ~checking_squares(type, gone);
  }
  bool payment_is_safe() const { return covering_squares(sacrificed_) == kAllSquares; }

  const Position& position_;
  const Card card_;
  const Color us_;
  const Bitboard payer_;
  const Bitboard sacrificed_;
  // Once the payer has paid.
  const Bitboard bare_;
};

// Appends the legal casts of one card with one payer, on the terms of CastTargets.
void generate_casts(const Position& position, Card card, Square payer, ActionList& actions);

// Calls visit(payer) for each choice of payer, or once with kNoSquare where none is needed.
template <typename Visit>
void for_each_payer(const Position& position, Card card, Visit visit) {
  if (!needs_payer(position.deal().side_effect(card))) visit(kNoSquare);
  for (const Square payer : Squares(payers(position, position.turn(), card))) visit(payer);
}

// Takes any action whose kind is a cast.
bool is_legal_cast(const Position& position, Action action);

}  // namespace jackdaw::arcane

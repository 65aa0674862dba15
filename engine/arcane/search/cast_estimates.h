#pragma once

#include "arcane/search/reach.h"
#include "eval/score.h"

namespace jackdaw::arcane {

// Guesses what a cast of the side to move is worth, without making it. The guess is a sum of parts, so that
// the best payers and first targets can be chosen before any cast is spelled out.
class CastEstimates {
 public:
  explicit CastEstimates(const Position& position);

  // Never positive.
  Score of_payer(Card card, Square payer) const;
  Score of_first(Card card, Square first) const;
  // Only for the cards with two targets.
  Score of_second(Card card, Square first, Square second) const;
  // The squares worth a thought for a piece that is summoned or teleported, when there is little time.
  Bitboard sheltered() const { return ~enemy_.of(kPawn) & (own_.all() | ~enemy_.all()); }

 private:
  PieceType type_on(Square square) const { return type_of(position_.piece_on(square)); }
  // What one of our pieces stands to lose on a square, and what it threatens from there.
  Score danger(PieceType type, Square square) const;
  Score menace(PieceType type, Square square) const;
  Score post(PieceType type, Square square) const { return menace(type, square) - danger(type, square); }
  Score pawn_duty(Square square) const;
  Score totem_site(Card card, Square square) const;
  Score portal_site(Square square) const;
  Score freezing(Card card, Square target) const;

  const Position& position_;
  const Color us_;
  const Reach own_;
  const Reach enemy_;
};

}  // namespace jackdaw::arcane

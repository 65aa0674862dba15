#pragma once

#include "arcane/rules/action_list.h"
#include "arcane/rules/position.h"
#include "chess/move_generator.h"

// Moves on the board, as freezes, totems and portals change them. These functions take no notice of a draft
// that is due.
namespace jackdaw::arcane {

// Appends legal moves.
template <MoveSet Set>
void generate(const Position& position, ActionList& actions);

bool has_move(const Position& position);
// Takes any 16 bits.
bool is_legal_move(const Position& position, Move move);

// The unfrozen pieces of a side that its Boost Totem lets step, if its magic is on.
inline Bitboard boosted_pieces(const Position& position, Color color) {
  const Bitboard kinds = position.pieces(kKnight) | position.pieces(kBishop) | position.pieces(kRook);
  return position.aura(color, kBoostTotem) & position.pieces(color) & kinds & ~position.frozen();
}

// The pieces of a side that the enemy's Slowing Totem holds back, if its magic is on.
inline Bitboard slowed_pieces(const Position& position, Color color) {
  return position.aura(~color, kSlowingTotem) & position.pieces(color) &
         (position.diagonal_sliders() | position.orthogonal_sliders());
}

// Whether a legal move is a step that only a Boost Totem allows.
inline bool is_boosted(const Position& position, Move move) {
  return contains(boosted_pieces(position, position.turn()), move.from()) &&
         !contains(attacks(position.piece_on(move.from()), move.from(), position.occupied()), move.to());
}

}  // namespace jackdaw::arcane

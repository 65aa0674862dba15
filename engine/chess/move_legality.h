#pragma once

#include "chess/move_generator.h"

// Judges one move by the rules of ordinary chess, in the position of any variant.
namespace jackdaw {

inline Bitboard pawn_targets(const Board& position, Square from) {
  const Color us = position.turn();
  const Bitboard empty = ~position.occupied();
  const Bitboard push = forward(us, bit(from)) & empty;
  const Bitboard double_push = forward(us, push & relative_rank_mask(us, 2)) & empty;
  return push | double_push | (pawn_attacks(us, from) & position.pieces(~us));
}

template <typename AnyPosition>
bool is_legal_special(const AnyPosition& position, Move move) {
  const Color us = position.turn();
  if (move.kind() == Move::kEnPassant) {
    return move.to() == position.en_passant() &&
           contains(position.en_passant_capturers(move.to()), move.from());
  }
  return move.from() == position.king(us) &&
         contains(position.castling_rooks() & position.pieces(us), move.to()) &&
         castling_is_possible(position, move, position.attacked_by(~us));
}

template <typename AnyPosition>
bool is_legal_in_chess(const AnyPosition& position, Move move) {
  const Color us = position.turn();
  const Square from = move.from();
  const Square to = move.to();
  const bool promotes = move.kind() == Move::kPromotion;
  if (!contains(position.pieces(us), from)) return false;
  if (!promotes && move != Move(from, to, move.kind())) return false;
  if (!promotes && move.kind() != Move::kNormal) return is_legal_special(position, move);

  const Piece mover = position.piece_on(from);
  const bool is_pawn = type_of(mover) == kPawn;
  if (promotes != (is_pawn && relative_rank(us, to) == 7)) return false;
  const Bitboard reach = is_pawn ? pawn_targets(position, from) : attacks(mover, from, position.occupied());
  if (!contains(reach & ~position.pieces(us), to)) return false;

  const Square king = position.king(us);
  if (from == king)
    return (position.attackers_to(to, position.occupied() ^ bit(king)) & position.pieces(~us)) == 0;
  if (contains(position.pinned(), from) && !contains(line_through(king, from), to)) return false;
  const Bitboard checkers = position.checkers();
  return checkers == 0 || (!several(checkers) && contains(checkers | between(king, lowest(checkers)), to));
}

}  // namespace jackdaw

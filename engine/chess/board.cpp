#include "chess/board.h"

namespace jackdaw {

// Two pawns leave the rank at once, so the usual knowledge of pins does not cover this.
Bitboard Board::en_passant_capturers(Square target) const {
  const Bitboard victim_pawn = bit(offset(target, -pawn_step(turn_)));
  Bitboard capturers = 0;
  for (const Square from : Squares(pawn_attacks(~turn_, target) & pieces(turn_, kPawn))) {
    const Bitboard blockers = occupied() ^ bit(from) ^ bit(target) ^ victim_pawn;
    if ((attackers_to(king(turn_), blockers) & pieces(~turn_) & ~victim_pawn) == 0) capturers |= bit(from);
  }
  return capturers;
}

}  // namespace jackdaw

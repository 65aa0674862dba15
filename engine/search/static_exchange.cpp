#include "search/static_exchange.h"

namespace jackdaw {

bool exchange_gains(const Board& position, Move move, Score threshold, Bitboard pinned, Bitboard immobile) {
  if (move.kind() == Move::kCastling) return threshold <= 0;
  const Square square = move.to();
  const PieceType exposed =
      move.kind() == Move::kPromotion ? move.promotion() : type_of(position.piece_on(move.from()));

  // The surplus of the side that captured last, should it lose its piece for nothing.
  Score surplus = material_gain(position, move) - threshold;
  if (surplus < 0) return false;
  surplus -= kExchangeValues[exposed];
  if (surplus >= 0) return true;

  const Color us = position.turn();
  Bitboard occupied = position.occupied() & ~bit(move.from()) & ~bit(move.victim_square());
  // Only the pins of the side to move are known.
  const Bitboard stuck = (pinned & ~line_through(position.king(us), square)) | immobile;
  Bitboard attackers = position.attackers_to(square, occupied);
  Color side = ~us;
  for (;;) {
    attackers &= occupied;
    const Bitboard own = attackers & position.pieces(side) & ~stuck;
    if (own == 0) break;
    PieceType cheapest = kPawn;
    while ((own & position.pieces(cheapest)) == 0) cheapest = static_cast<PieceType>(cheapest + 1);
    if (cheapest == kKing && (attackers & position.pieces(~side)) != 0) break;

    side = ~side;
    surplus = -surplus - 1 - kExchangeValues[cheapest];
    if (surplus >= 0) break;
    occupied ^= bit(lowest(own & position.pieces(cheapest)));
    attackers |= (bishop_attacks(square, occupied) & position.diagonal_sliders()) |
                 (rook_attacks(square, occupied) & position.orthogonal_sliders());
  }
  // The side whose turn it is to capture has come off worse.
  return side != us;
}

}  // namespace jackdaw

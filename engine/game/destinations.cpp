#include "game/destinations.h"

#include <cstdlib>

#include "chess/movegen.h"

namespace jackdaw {
namespace {

Bitboard pawn_pushes(Color color, Square from, Bitboard blockers) {
  const Bitboard single = forward(color, bit(from));
  return single | forward(color, single & relative_rank_mask(color, 2) & ~blockers);
}

}  // namespace

Bitboard destinations_of(Move move) {
  if (move.kind() != Move::kCastling) return bit(move.to());
  const bool clear_of_steps = std::abs(move.castled_king() - move.from()) > 1;
  return bit(move.to()) | (clear_of_steps ? bit(move.castled_king()) : 0);
}

Destinations legal_destinations(const Position& position) {
  Destinations destinations = {};
  for (const Move move : legal_moves(position)) {
    destinations[move.from()] |= destinations_of(move);
  }
  return destinations;
}

Destinations premove_destinations(const Board& position, Bitboard castling_rooks, Square skipped) {
  const Color color = ~position.turn();
  const Bitboard own = position.pieces(color);
  // An enemy piece may move out of the way. One's own can only be captured, which leaves its square occupied,
  // unless it is a pawn taken en passant.
  const Bitboard blockers = own & ~(skipped == kNoSquare ? 0 : forward(color, bit(skipped)));

  Destinations destinations = {};
  for (const Square from : Squares(own)) {
    const Piece piece = position.piece_on(from);
    Bitboard reach = attacks(piece, from, blockers) & ~position.pieces(color, kKing);
    if (type_of(piece) == kPawn) reach |= pawn_pushes(color, from, blockers) & ~blockers;
    destinations[from] = reach;
  }
  const Square king = position.king(color);
  for (const Square rook : Squares(castling_rooks & own)) {
    if ((between(king, rook) & own) == 0)
      destinations[king] |= destinations_of({king, rook, Move::kCastling});
  }
  return destinations;
}

}  // namespace jackdaw

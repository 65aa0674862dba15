#include "book/polyglot.h"

#include "book/polyglot_constants.h"

namespace jackdaw {
namespace {

constexpr int kCastlingOffset = 768;
constexpr int kEnPassantOffset = 772;
constexpr int kTurnOffset = 780;

Square en_passant_square(const Position& position, Move last_move) {
  const Color us = position.turn();
  const bool double_step = last_move.from() - last_move.to() == 2 * pawn_step(us) &&
                           position.piece_on(last_move.to()) == make_piece(~us, kPawn);
  if (!double_step) return position.en_passant();
  const Square skipped = offset(last_move.to(), pawn_step(us));
  return (pawn_attacks(~us, skipped) & position.pieces(us, kPawn)) != 0 ? skipped : kNoSquare;
}

}  // namespace

std::uint64_t polyglot_key(const Position& position, Move last_move) {
  std::uint64_t key = position.turn() == kWhite ? kPolyglotConstants[kTurnOffset] : 0;
  for (const Square square : Squares(position.occupied())) {
    // The format lists each black piece before the white one.
    key ^= kPolyglotConstants[kSquareCount * (position.piece_on(square) ^ 1) + square];
  }
  for (const Square rook : Squares(position.castling_rooks())) {
    const Color color = color_of(position.piece_on(rook));
    key ^= kPolyglotConstants[kCastlingOffset + 2 * color + (rook > position.king(color) ? 0 : 1)];
  }
  if (const Square skipped = en_passant_square(position, last_move); skipped != kNoSquare) {
    key ^= kPolyglotConstants[kEnPassantOffset + file_of(skipped)];
  }
  return key;
}

std::uint16_t polyglot_move(Move move) {
  const int promotion = move.kind() == Move::kPromotion ? move.promotion() : 0;
  return static_cast<std::uint16_t>(promotion << 12 | move.from() << 6 | move.to());
}

}  // namespace jackdaw

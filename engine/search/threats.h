#pragma once

#include "chess/board.h"
#include "chess/material.h"

namespace jackdaw {

// The squares that matter to the side to move, found once for all of its moves.
struct Threats {
  Bitboard attacked;
  ByPieceType<Bitboard> attacked_by_cheaper;
  // From where each piece would check. Uncovered checks are too rare to be worth finding.
  ByPieceType<Bitboard> checks;

  // Immobile pieces threaten nothing.
  explicit Threats(const Board& board, Bitboard immobile = 0) {
    const Color them = ~board.turn();
    const Square king = board.king(them);
    const Bitboard occupied = board.occupied();
    const Bitboard diagonal = bishop_attacks(king, occupied);
    const Bitboard orthogonal = rook_attacks(king, occupied);
    checks = {pawn_attacks(them, king), knight_attacks(king), diagonal, orthogonal, diagonal | orthogonal, 0};
    for (const Square prey : Squares(immobile & board.pieces(them))) add_hunters(board, prey);

    const auto mobile = [&](PieceType type) { return board.pieces(them, type) & ~immobile; };
    const Bitboard by_pawns = attacks_of_pawns(them, mobile(kPawn));
    Bitboard by_minors = by_pawns;
    for (const Square from : Squares(mobile(kKnight))) by_minors |= knight_attacks(from);
    for (const Square from : Squares(mobile(kBishop))) by_minors |= bishop_attacks(from, occupied);
    Bitboard by_rooks = by_minors;
    for (const Square from : Squares(mobile(kRook))) by_rooks |= rook_attacks(from, occupied);
    attacked_by_cheaper = {0, by_pawns, by_pawns, by_minors, by_rooks, 0};

    attacked = by_rooks | king_attacks(king);
    for (const Square from : Squares(mobile(kQueen))) {
      attacked |= bishop_attacks(from, occupied) | rook_attacks(from, occupied);
    }
  }

  bool gives_check(PieceType mover, Move move) const { return contains(checks[mover], move.to()); }
  // Whether nothing can take the piece, not even from behind it.
  bool spares(Move move) const { return (attacked & (bit(move.from()) | bit(move.to()))) == 0; }

 private:
  // To attack a dearer piece that cannot flee is as forcing as a check.
  void add_hunters(const Board& board, Square prey) {
    const Piece piece = board.piece_on(prey);
    for (const PieceType type : {kPawn, kKnight, kBishop, kRook}) {
      if (kPawnUnits[type] >= kPawnUnits[type_of(piece)]) return;
      checks[type] |= attacks(make_piece(color_of(piece), type), prey, board.occupied());
    }
  }
};

}  // namespace jackdaw

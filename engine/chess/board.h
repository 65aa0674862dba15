#pragma once

#include "chess/attacks.h"
#include "chess/move.h"

namespace jackdaw {

// Where the pieces stand and whose turn it is: what every variant's position has in common.
class Board {
 public:
  struct KingThreats {
    Bitboard checkers;
    // The pieces that shield their own king.
    Bitboard pinned;
  };

  Color turn() const { return turn_; }
  Piece piece_on(Square square) const { return board_[square]; }
  Bitboard occupied() const { return by_color_[kWhite] | by_color_[kBlack]; }
  Bitboard pieces(Color color) const { return by_color_[color]; }
  Bitboard pieces(PieceType type) const { return by_type_[type]; }
  Bitboard pieces(Color color, PieceType type) const { return by_color_[color] & by_type_[type]; }
  Bitboard diagonal_sliders() const { return by_type_[kBishop] | by_type_[kQueen]; }
  Bitboard orthogonal_sliders() const { return by_type_[kRook] | by_type_[kQueen]; }
  Square king(Color color) const { return lowest(pieces(color, kKing)); }

  Piece victim(Move move) const {
    return move.kind() == Move::kCastling ? kNoPiece : board_[move.victim_square()];
  }
  bool is_capture(Move move) const { return victim(move) != kNoPiece; }

  // The pieces of both sides that attack a square.
  Bitboard attackers_to(Square square, Bitboard blockers) const {
    return (pawn_attacks(kBlack, square) & pieces(kWhite, kPawn)) |
           (pawn_attacks(kWhite, square) & pieces(kBlack, kPawn)) |
           (knight_attacks(square) & pieces(kKnight)) | (king_attacks(square) & pieces(kKing)) |
           (bishop_attacks(square, blockers) & diagonal_sliders()) |
           (rook_attacks(square, blockers) & orthogonal_sliders());
  }

  // The squares that a side attacks, seeing through the enemy king, which cannot hide behind itself.
  Bitboard attacked_by(Color color) const {
    const Bitboard blockers = occupied() ^ pieces(~color, kKing);
    const Bitboard own = pieces(color);
    Bitboard attacked = attacks_of_pawns(color, pieces(color, kPawn)) | king_attacks(king(color));
    for (const Square from : Squares(own & pieces(kKnight))) attacked |= knight_attacks(from);
    for (const Square from : Squares(own & diagonal_sliders())) attacked |= bishop_attacks(from, blockers);
    for (const Square from : Squares(own & orthogonal_sliders())) attacked |= rook_attacks(from, blockers);
    return attacked;
  }

  // For the side to move.
  KingThreats king_threats() const {
    const Square own_king = king(turn_);
    const Bitboard enemies = pieces(~turn_);
    const Bitboard aiming =
        (diagonals(own_king) & diagonal_sliders()) | (orthogonals(own_king) & orthogonal_sliders());
    Bitboard checking =
        (pawn_attacks(turn_, own_king) & pieces(kPawn)) | (knight_attacks(own_king) & pieces(kKnight));
    Bitboard lone_shields = 0;
    for (const Square slider : Squares(aiming & enemies)) {
      const Bitboard shields = between(own_king, slider) & occupied();
      checking |= shields == 0 ? bit(slider) : 0;
      lone_shields |= several(shields) ? 0 : shields;
    }
    return {checking & enemies, lone_shields & ~enemies};
  }

  // The pawns of the side to move that can safely capture en passant onto a square.
  Bitboard en_passant_capturers(Square target) const;

  bool operator==(const Board&) const = default;

 protected:
  Board() { board_.fill(kNoPiece); }

  void put(Piece piece, Square square) {
    by_type_[type_of(piece)] ^= bit(square);
    by_color_[color_of(piece)] ^= bit(square);
    board_[square] = piece;
  }
  void lift(Piece piece, Square square) {
    by_type_[type_of(piece)] ^= bit(square);
    by_color_[color_of(piece)] ^= bit(square);
    board_[square] = kNoPiece;
  }

  ByPieceType<Bitboard> by_type_ = {};
  ByColor<Bitboard> by_color_ = {};
  BySquare<Piece> board_;
  Color turn_ = kWhite;
};

}  // namespace jackdaw

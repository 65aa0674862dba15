#pragma once

#include <cstdint>

#include "chess/attacks.h"
#include "chess/move.h"
#include "chess/result.h"
#include "chess/setup.h"
#include "chess/zobrist.h"

namespace jackdaw {

// A legal position. It keeps no history: whoever makes a move holds on to its Undo.
class Position {
 public:
  // All that cannot be worked out again from the move when it is taken back.
  struct Undo {
    Key key = 0;
    Key pawn_key = 0;
    ByColor<Key> non_pawn_keys = {};
    Bitboard checkers = 0;
    Bitboard pinned = 0;
    Bitboard castling_rooks = 0;
    int halfmove_clock = 0;
    Square en_passant = kNoSquare;
    Piece captured = kNoPiece;

    bool operator==(const Undo&) const = default;
  };

  // The largest half-move clock or move number that a setup may have.
  static constexpr int kMaxCounter = 1'000'000;

  // Refuses what no game can reach. Castling and en passant rights that cannot be used are dropped.
  static Result<Position> from_setup(const Setup& setup);
  static Position start();
  Setup to_setup() const;

  Color turn() const { return turn_; }
  Piece piece_on(Square square) const { return board_[square]; }
  Bitboard occupied() const { return by_color_[kWhite] | by_color_[kBlack]; }
  Bitboard pieces(Color color) const { return by_color_[color]; }
  Bitboard pieces(PieceType type) const { return by_type_[type]; }
  Bitboard pieces(Color color, PieceType type) const { return by_color_[color] & by_type_[type]; }
  Bitboard diagonal_sliders() const { return by_type_[kBishop] | by_type_[kQueen]; }
  Bitboard orthogonal_sliders() const { return by_type_[kRook] | by_type_[kQueen]; }
  Square king(Color color) const { return lowest(pieces(color, kKing)); }

  Bitboard castling_rooks() const { return state_.castling_rooks; }
  // kNoSquare unless the capture is legal.
  Square en_passant() const { return state_.en_passant; }
  int halfmove_clock() const { return state_.halfmove_clock; }
  int fullmove_number() const { return game_ply_ / 2 + 1; }
  // Whether a castling right needs the rules of Chess960.
  bool has_chess960_castling() const;

  // Equal for positions that count as repetitions of each other.
  Key key() const { return state_.key; }
  Key pawn_key() const { return state_.pawn_key; }
  Key non_pawn_key(Color color) const { return state_.non_pawn_keys[color]; }

  Bitboard checkers() const { return state_.checkers; }
  bool in_check() const { return state_.checkers != 0; }
  // The pieces of the side to move that shield its king.
  Bitboard pinned() const { return state_.pinned; }
  // What the last move took.
  Piece last_captured() const { return state_.captured; }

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

  // The pawns of the side to move that can safely capture en passant onto a square.
  Bitboard en_passant_capturers(Square target) const;

  Piece victim(Move move) const {
    return move.kind() == Move::kCastling ? kNoPiece : board_[move.victim_square()];
  }
  bool is_capture(Move move) const { return victim(move) != kNoPiece; }

  // The move must be legal.
  Undo make(Move move);
  void unmake(Move move, const Undo& undo);
  // Passes the turn. The side to move must not be in check.
  Undo make_null();
  void unmake_null(const Undo& undo);

  bool operator==(const Position&) const = default;

 private:
  Position() { board_.fill(kNoPiece); }

  void put(Piece piece, Square square);
  void lift(Piece piece, Square square);
  void toggle_key(Piece piece, Square square);
  void revoke_castling(Bitboard rooks);
  void offer_en_passant(Square target);
  void pass_turn();
  void find_checks_and_pins();

  ByPieceType<Bitboard> by_type_ = {};
  ByColor<Bitboard> by_color_ = {};
  Undo state_;
  BySquare<Piece> board_;
  int game_ply_ = 0;
  Color turn_ = kWhite;
};

}  // namespace jackdaw

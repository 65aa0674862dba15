#pragma once

#include <cstdint>

#include "chess/board.h"
#include "chess/result.h"
#include "chess/setup.h"
#include "chess/zobrist.h"

namespace jackdaw {

// A legal position. It keeps no history: whoever makes a move holds on to its Undo.
class Position : public Board {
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

  // The move must be legal.
  Undo make(Move move);
  void unmake(Move move, const Undo& undo);
  // Passes the turn. The side to move must not be in check.
  Undo make_null();
  void unmake_null(const Undo& undo);

  bool operator==(const Position&) const = default;

 private:
  Position() = default;

  void toggle_key(Piece piece, Square square);
  void revoke_castling(Bitboard rooks);
  void offer_en_passant(Square target);
  void pass_turn();
  void find_checks_and_pins();

  Undo state_;
  int game_ply_ = 0;
};

}  // namespace jackdaw

#pragma once

#include "arcane/rules/position.h"

namespace jackdaw::arcane {

// Carries out one legal action for Position::make, in the rulebook's order of a turn.
class Turn {
 public:
  Turn(Position& position, Events* events)
      : position_(position),
        state_(position.state_),
        magic_(state_.magic),
        events_(events),
        us_(position.turn()) {}

  void play(Action action);

 private:
  // In turn.cpp.
  void draft(Action action);
  void move(Move move);
  void castle(Move move);
  Piece capture(Square square);
  void meet_enemy_totem(Square arrival, Piece victim, Square victim_square);
  void resurrect(Piece piece, Square square);
  void count_down(bool has_cast);
  void end_crown();
  void hand_over();

  // In spells.cpp.
  void cast(Action action);
  void pay(SideEffect effect, Square payer);
  void work_spell(Card card, Square first, Square second);
  void summon(PieceType type, Square square);
  void shift(Square from, Square to);
  void swap(Square one, Square other);
  void place_totem(Card card, Square square);
  void open_portals(Bitboard portals);
  void transform(Event::Kind kind, Square square, PieceType type);
  void freeze(Event::Kind kind, Bitboard squares, int turns);
  void remove(Event::Kind kind, Square square);

  // Every piece comes and goes through these two, which keep the keys and the means to undo.
  void set_down(Piece piece, Square square) {
    position_.put(piece, square);
    position_.toggle_key(piece, square);
    state_.changes[state_.change_count++] = {piece, square, true};
  }
  Piece take_off(Square square) {
    const Piece piece = position_.piece_on(square);
    position_.lift(piece, square);
    position_.toggle_key(piece, square);
    state_.changes[state_.change_count++] = {piece, square, false};
    const Bitboard rooks = type_of(piece) == kKing ? relative_rank_mask(us_, 0) : bit(square);
    for (const Square rook : Squares(state_.castling_rooks & rooks)) {
      state_.castling_key ^= kZobrist.castling_rook[rook];
      state_.castling_rooks ^= bit(rook);
    }
    return piece;
  }

  void tell(const Event& event) {
    if (events_ != nullptr) [[unlikely]]
      record(event);
  }
  void tell(Event::Kind kind, Piece piece, Square square, Square to = kNoSquare) {
    tell({kind, color_of(piece), type_of(piece), square, to});
  }
  void tell_thawed(Bitboard squares);
  void record(Event event);

  Position& position_;
  Position::Undo& state_;
  Magic& magic_;
  Events* const events_;
  const Color us_;
  // The freezes that began in this turn, which do not count it.
  Bitboard newly_frozen_ = 0;
  Square skipped_ = kNoSquare;
};

}  // namespace jackdaw::arcane

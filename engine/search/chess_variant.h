#pragma once

#include "chess/material.h"
#include "chess/movegen.h"
#include "eval/evaluator.h"
#include "search/move_picker.h"
#include "search/request.h"

namespace jackdaw {

// What the search needs to know about a kind of game, given here for chess. A variant also overloads
// generate, is_legal, is_noisy, arrival_of, material_gain and exchange_gains for its own types.
struct ChessVariant {
  using Position = jackdaw::Position;
  using Root = SearchRoot;
  // Any action, in at most 32 bits.
  using Move = jackdaw::Move;
  using MoveList = jackdaw::MoveList;
  using Evaluator = jackdaw::Evaluator;
  using History = MoveHistory;

  // Gives the picker the actions that take a turn but are no move on the board. They count as noisy, and
  // stay out of the quiescence search.
  struct Extras {
    Extras() = default;
    Extras(const Position& /*position*/, History& /*history*/, Move /*hash_move*/, Breadth /*breadth*/) {}

    // Before the quiet moves, and after them.
    static Move next_urgent() { return Move::none(); }
    static Move next_other(bool /*skips_quiets*/) { return Move::none(); }
    // Those that were left out as unpromising.
    static Move next_left_out() { return Move::none(); }
  };

  // Bounds on the moves on the board, and on all the actions that one node tries.
  static constexpr std::size_t kMaxMoves = jackdaw::kMaxMoves;
  static constexpr std::size_t kMostTried = kMaxMoves;
  // Whether a turn may begin with an action after which the same side acts again. See prelude_steps.h.
  static constexpr bool kHasPreludes = false;

  static Move from_bits(std::uint32_t bits) { return Move::from_bits(static_cast<std::uint16_t>(bits)); }
  static bool is_extra(Move /*move*/) { return false; }
  // The squares of an action.
  static jackdaw::Move on_board(Move move) { return move; }

  static Position any_position() { return Position::start(); }
  static MoveList legal_moves(const Position& position) { return jackdaw::legal_moves(position); }
  static bool has_move(const Position& position) { return count_legal_moves(position) > 0; }
  // The pieces that cannot capture.
  static Bitboard immobile(const Position& /*position*/) { return 0; }
  // Whether a null move would leave the board as it is.
  static bool may_pass(const Position& /*position*/) { return true; }

  static Key repetition_key(const Position& position) { return position.key(); }
  // A draw, unless it is checkmate.
  static bool has_run_too_long(const Position& position) { return position.halfmove_clock() >= 100; }
  static bool is_dead(const Position& position) { return is_insufficient_material(position); }

  static void set_root(Evaluator& evaluator, const Root& root) { evaluator.set_root(root.position); }
  static Position::Undo make(Position& position, Evaluator& evaluator, Move move) {
    evaluator.push(position, move);
    return position.make(move);
  }
};

}  // namespace jackdaw

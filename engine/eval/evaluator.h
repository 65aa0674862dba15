#pragma once

#include "eval/accumulator_stack.h"
#include "eval/endgame.h"
#include "eval/piece_square.h"

namespace jackdaw {

// Scores the positions along one thread's line of search.
class Evaluator {
 public:
  // With no network, the piece-square tables do the work.
  void set_network(const Network* network) {
    has_network_ = network != nullptr;
    if (has_network_) accumulators_.set_network(*network);
  }

  void set_root(const Board& position) {
    accumulators_.forget_moves();
    if (has_network_) accumulators_.set_root(position);
  }
  // Takes the position before the move.
  void push(const Board& position, Move move) { accumulators_.push(position, move); }
  void pop() { accumulators_.pop(); }

  Score evaluate(const Board& position) {
    const Score score = has_network_ ? accumulators_.evaluate(position) : evaluate_piece_squares(position);
    const bool both_have_pawns = position.pieces(kWhite, kPawn) != 0 && position.pieces(kBlack, kPawn) != 0;
    return both_have_pawns ? score : apply_endgame_theory(position, score);
  }

 private:
  AccumulatorStack accumulators_;
  bool has_network_ = false;
};

}  // namespace jackdaw

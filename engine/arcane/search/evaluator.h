#pragma once

#include "arcane/rules/position.h"
#include "arcane/search/weights.h"
#include "eval/accumulator_stack.h"

namespace jackdaw::arcane {

// Scores the positions along one thread's line of search: the network of chess, plus what the cards change.
class Evaluator {
 public:
  // There must be one before set_root.
  void set_network(const Network* network) {
    if (network != nullptr) accumulators_.set_network(*network);
  }
  // The weights must outlive their use.
  void set_root(const Position& position, const Weights& weights);

  // Makes a move or a cast, and takes note of it.
  Position::Undo make(Position& position, Action action);
  void pop() { accumulators_.pop(); }

  Score evaluate(const Position& position);
  // Without the cards' terms.
  Score evaluate_board(const Position& position);

 private:
  AccumulatorStack accumulators_;
  const Weights* weights_ = &kWeights;
};

}  // namespace jackdaw::arcane

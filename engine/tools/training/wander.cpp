#include "tools/training/wander.h"

#include <algorithm>

#include "chess/movegen.h"
#include "search/static_exchange.h"

namespace jackdaw {
namespace {

constexpr int kWanderedPlies = 3;
constexpr int kTries = 4;

// Of a few random moves, the one that looks best among those that keep the calm.
Move plausible_move(Position& position, Evaluator& evaluator, Random& random) {
  const MoveList moves = legal_moves(position);
  Move best = Move::none();
  Score best_score = -kInfinity;
  for (int tries = 0; tries < kTries && !moves.empty(); ++tries) {
    const Move move = moves[random.below(moves.size())];
    evaluator.push(position, move);
    const Position::Undo undo = position.make(move);
    const Score score = is_calm(position) ? -evaluator.evaluate(position) : -kInfinity;
    position.unmake(move, undo);
    evaluator.pop();
    if (score <= best_score) continue;
    best = move;
    best_score = score;
  }
  return best;
}

}  // namespace

bool is_calm(const Position& position) {
  if (position.in_check()) return false;
  MoveList moves;
  generate<MoveSet::kNoisy>(position, moves);
  return std::none_of(moves.begin(), moves.end(),
                      [&](Move move) { return exchange_gains(position, move, 50); });
}

bool wander(Position& position, Evaluator& evaluator, Random& random) {
  evaluator.set_root(position);
  for (int ply = 0; ply < kWanderedPlies; ++ply) {
    const Move move = plausible_move(position, evaluator, random);
    if (!move) return ply > 0;
    evaluator.push(position, move);
    position.make(move);
  }
  return true;
}

}  // namespace jackdaw

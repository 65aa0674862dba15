#include "chess/perft.h"

#include "chess/movegen.h"

namespace jackdaw {

std::uint64_t perft(Position& position, int depth) {
  if (depth <= 0) return 1;
  if (depth == 1) return count_legal_moves(position);
  std::uint64_t leaves = 0;
  for (const Move move : legal_moves(position)) {
    const Position::Undo undo = position.make(move);
    leaves += depth == 2 ? count_legal_moves(position) : perft(position, depth - 1);
    position.unmake(move, undo);
  }
  return leaves;
}

}  // namespace jackdaw

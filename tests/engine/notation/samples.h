#pragma once

#include <gtest/gtest.h>

#include <string_view>

#include "chess/movegen.h"
#include "chess/random.h"
#include "notation/fen.h"
#include "notation/san.h"

// Positions and moves for the tests of notation, games and books.
namespace jackdaw::samples {

inline Position position_of(std::string_view fen) {
  const Result<Position> position = parse_fen(fen);
  EXPECT_TRUE(position) << fen << ": " << position.error().message;
  return position ? *position : Position::start();
}

inline Move move_of(const Position& position, std::string_view san) {
  const Result<Move> move = parse_san(position, san);
  EXPECT_TRUE(move) << move.error().message;
  return move ? *move : legal_moves(position)[0];
}

// Move::none() where there is no legal move.
inline Move random_move(const Position& position, Random& random) {
  const MoveList moves = legal_moves(position);
  return moves.empty() ? Move::none() : moves[random.below(moves.size())];
}

inline Position random_start(Random& random) {
  if (random.below(2) == 0) return Position::start();
  return *Position::from_setup(chess960_start(static_cast<int>(random.below(kChess960StartCount))));
}

// Visits each position of some seeded random games, half of them Chess960.
template <typename Visit>
void for_random_positions(int games, const Visit& visit) {
  Random random(1);
  for (int game = 0; game < games && !testing::Test::HasFailure(); ++game) {
    Position position = random_start(random);
    for (int ply = 0; ply < 160; ++ply) {
      visit(position);
      const Move move = random_move(position, random);
      if (!move) break;
      position.make(move);
    }
  }
}

inline testing::AssertionResult mentions(const std::string& message, std::string_view part) {
  if (message.contains(part)) return testing::AssertionSuccess();
  return testing::AssertionFailure() << '"' << message << "\" lacks \"" << part << '"';
}

}  // namespace jackdaw::samples

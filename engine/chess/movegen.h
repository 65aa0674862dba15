#pragma once

#include "chess/fixed_list.h"
#include "chess/move_generator.h"

namespace jackdaw {

// No position with the material of a real game has more than 218 moves.
inline constexpr std::size_t kMaxMoves = 256;
using MoveList = FixedList<Move, kMaxMoves>;

// Appends legal moves.
template <MoveSet Set>
void generate(const Position& position, MoveList& moves);

MoveList legal_moves(const Position& position);
int count_legal_moves(const Position& position);
// Takes any 16 bits, such as a move from the hash table that was stored for another position.
bool is_legal(const Position& position, Move move);

}  // namespace jackdaw

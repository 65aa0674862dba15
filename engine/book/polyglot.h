#pragma once

#include <cstdint>

#include "chess/position.h"

namespace jackdaw {

// The format counts an en passant square even where the capturing pawn is pinned. A Position forgets such a
// square, so pass the move that led to it where that is known.
std::uint64_t polyglot_key(const Position& position, Move last_move = Move::none());

// As in the engine, castling is the king taking its rook.
std::uint16_t polyglot_move(Move move);

}  // namespace jackdaw

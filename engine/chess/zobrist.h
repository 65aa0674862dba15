#pragma once

#include <cstdint>

#include "chess/types.h"

namespace jackdaw {

// A position's key is the exclusive or of a random number for each fact about it.
using Key = std::uint64_t;

struct ZobristKeys {
  ZobristKeys();

  ByPiece<BySquare<Key>> piece;
  BySquare<Key> castling_rook;
  std::array<Key, 8> en_passant_file;
  Key black_to_move;
};

inline const ZobristKeys kZobrist;

}  // namespace jackdaw

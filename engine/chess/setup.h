#pragma once

#include "chess/bitboard.h"

namespace jackdaw {

// A description of a position that nobody has checked yet. Position::from_setup does that.
struct Setup {
  Setup() { board.fill(kNoPiece); }

  BySquare<Piece> board;
  Color turn = kWhite;
  // The squares of the rooks that may still castle.
  Bitboard castling_rooks = 0;
  Square en_passant = kNoSquare;
  int halfmove_clock = 0;
  int fullmove_number = 1;
};

inline constexpr int kChess960StartCount = 960;
inline constexpr int kStandardStartNumber = 518;

// A start position of Chess960 by its Scharnagl number, from 0 to 959.
Setup chess960_start(int number);

}  // namespace jackdaw

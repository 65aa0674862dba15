#include "chess/setup.h"

#include <initializer_list>

namespace jackdaw {
namespace {

using BackRank = std::array<PieceType, 8>;

// Puts a piece on the first free file after skipping some.
void place(BackRank& rank, PieceType type, int skipped) {
  for (PieceType& file : rank) {
    if (file == kNoPieceType && skipped-- == 0) file = type;
  }
}

BackRank back_rank(int number) {
  BackRank rank{};
  rank.fill(kNoPieceType);
  rank[number % 4 * 2 + 1] = kBishop;
  rank[static_cast<std::size_t>(number / 4 % 4) * 2] = kBishop;
  place(rank, kQueen, number / 16 % 6);

  // The ten pairs of the five free files, in dictionary order.
  int first_knight = 0;
  int gap = number / 96;
  while (gap >= 4 - first_knight) gap -= 4 - first_knight++;
  place(rank, kKnight, first_knight);
  place(rank, kKnight, first_knight + gap);

  for (const PieceType type : {kRook, kKing, kRook}) place(rank, type, 0);
  return rank;
}

}  // namespace

Setup chess960_start(int number) {
  const BackRank rank = back_rank(number);
  Setup setup;
  for (const Color color : kColors) {
    for (int file = 0; file < 8; ++file) {
      const Square home = relative_square(color, make_square(file, 0));
      setup.board[home] = make_piece(color, rank[file]);
      setup.board[offset(home, pawn_step(color))] = make_piece(color, kPawn);
      if (rank[file] == kRook) setup.castling_rooks |= bit(home);
    }
  }
  return setup;
}

}  // namespace jackdaw

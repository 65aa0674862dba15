#include "game/setup_rights.h"

#include "chess/position.h"
#include "notation/fen.h"

namespace jackdaw {

Bitboard possible_castling_rooks(const Setup& setup, bool chess960) {
  Bitboard rooks = 0;
  for (const Color color : kColors) {
    for (const Square king :
         Squares(relative_rank_mask(color, 0) & (chess960 ? kAllSquares : file_mask(4)))) {
      if (setup.board[king] != make_piece(color, kKing)) continue;
      rooks |= outer_rook(setup, color, true) | outer_rook(setup, color, false);
    }
  }
  return chess960 ? rooks : rooks & (file_mask(0) | file_mask(7));
}

Bitboard possible_en_passant_squares(Setup setup) {
  Bitboard squares = 0;
  for (const Square square : Squares(relative_rank_mask(setup.turn, 5))) {
    setup.en_passant = square;
    const Result<Position> position = Position::from_setup(setup);
    if (position && position->en_passant() == square) squares |= bit(square);
  }
  return squares;
}

}  // namespace jackdaw

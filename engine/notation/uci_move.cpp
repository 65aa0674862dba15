#include "notation/uci_move.h"

#include "chess/movegen.h"

namespace jackdaw {

std::string make_uci_move(Move move, bool chess960) {
  if (move.from() == move.to() && move.kind() == Move::kNormal) return "0000";
  const Square to = move.kind() == Move::kCastling && !chess960 ? move.castled_king() : move.to();
  std::string text;
  for (const Square square : {move.from(), to}) {
    text += static_cast<char>('a' + file_of(square));
    text += static_cast<char>('1' + rank_of(square));
  }
  if (move.kind() == Move::kPromotion) text += "pnbrq"[move.promotion()];
  return text;
}

Result<Move> parse_uci_move(const Position& position, std::string_view text) {
  const MoveList moves = legal_moves(position);
  for (const bool chess960 : {true, false}) {
    for (const Move move : moves) {
      if (make_uci_move(move, chess960) == text) return move;
    }
  }
  return Error{"\"" + std::string(text) + "\" is not a legal move"};
}

}  // namespace jackdaw

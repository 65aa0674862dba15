#include "notation/uci_move.h"

#include <cstdlib>

#include "chess/movegen.h"
#include "notation/names.h"
#include "notation/text.h"

namespace jackdaw {
namespace {

// The move that a piece of the side to move would make between two squares, legal or not.
Move infer_move(const Position& position, Square from, Square to) {
  const PieceType type = type_of(position.piece_on(from));
  if (type == kPawn && to == position.en_passant()) return {from, to, Move::kEnPassant};
  if (type != kKing) return {from, to};
  const Bitboard rooks = position.castling_rooks() & position.pieces(position.turn());
  if (contains(rooks, to)) return {from, to, Move::kCastling};
  for (const Square rook : Squares(rooks)) {
    const Move castling(from, rook, Move::kCastling);
    // A single step is an ordinary move, even where Chess960 castling would end on the same square.
    if (castling.castled_king() == to && std::abs(to - from) > 1) return castling;
  }
  return {from, to};
}

Error explain_illegal(const Position& position, Move move) {
  const Piece piece = position.piece_on(move.from());
  const std::string from = make_square_name(move.from());
  if (move.kind() == Move::kCastling) return {"castling is not possible now"};
  const bool in_reach = contains(attacks(piece, move.from(), position.occupied()), move.to()) &&
                        !contains(position.pieces(position.turn()), move.to());
  if (in_reach && (type_of(piece) != kPawn || position.is_capture(move)))
    return {"the king would be in check"};
  return {concat({"the piece on ", from, " cannot move to ", make_square_name(move.to())})};
}

}  // namespace

Result<Move> find_move(const Position& position, Square from, Square to, PieceType promotion) {
  const Piece piece = position.piece_on(from);
  if (piece == kNoPiece) return Error{concat({"there is no piece on ", make_square_name(from)})};
  if (color_of(piece) != position.turn())
    return Error{concat({"it is ", side_name(position.turn()), "'s turn"})};

  const bool promotes = type_of(piece) == kPawn && relative_rank(position.turn(), to) == 7;
  const Move move = promotes ? Move::promoting(from, to, kQueen) : infer_move(position, from, to);
  if (!is_legal(position, move)) return explain_illegal(position, move);
  if (!promotes) {
    if (promotion != kNoPieceType) return Error{"only a pawn on the last rank promotes"};
    return move;
  }
  if (promotion < kKnight || promotion > kQueen)
    return Error{"a promotion must name its piece: q, r, b or n"};
  return Move::promoting(from, to, promotion);
}

std::string make_uci_move(Move move, bool chess960) {
  if (move == Move::none() || move == Move::null()) return "0000";
  std::string text = make_square_name(move.from()) + make_square_name(uci_destination(move, chess960));
  if (move.kind() == Move::kPromotion) text += lower_letter(move.promotion());
  return text;
}

Result<Move> parse_uci_move(const Position& position, std::string_view text) {
  const PieceType promotion = text.size() == 5 ? parse_piece_type(text[4]) : kNoPieceType;
  const bool fits = text.size() == 4 || promotion != kNoPieceType;
  const std::optional<Square> from = fits ? parse_square_name(text.substr(0, 2)) : std::nullopt;
  const std::optional<Square> to = fits ? parse_square_name(text.substr(2, 2)) : std::nullopt;
  if (!from || !to) {
    return Error{concat({quote(text), " is not a legal move: a UCI move looks like e2e4 or e7e8q"})};
  }
  Result<Move> move = find_move(position, *from, *to, promotion);
  if (!move) return Error{concat({quote(text), " is not a legal move: ", move.error().message})};
  return move;
}

}  // namespace jackdaw

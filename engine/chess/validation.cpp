#include "chess/validation.h"

#include <algorithm>
#include <string>

namespace jackdaw {
namespace {

int promoted_pieces(const Position& position, Color color) {
  const auto surplus = [](Bitboard pieces, int at_start) { return std::max(0, count(pieces) - at_start); };
  return surplus(position.pieces(color, kKnight), 2) + surplus(position.pieces(color, kBishop), 2) +
         surplus(position.pieces(color, kRook), 2) + surplus(position.pieces(color, kQueen), 1);
}

}  // namespace

Error about(Color color, const char* fault) {
  return {std::string(color == kWhite ? "White " : "Black ") + fault};
}

std::optional<Error> check_king_and_pawns(const Board& board, Color color) {
  const Bitboard kings = board.pieces(color, kKing);
  if (kings == 0) return about(color, "has no king");
  if (several(kings)) return about(color, "has more than one king");
  if ((board.pieces(color, kPawn) & (rank_mask(0) | rank_mask(7))) != 0) {
    return about(color, "has a pawn on the first or last rank");
  }
  return std::nullopt;
}

std::optional<Error> check_material(const Position& position) {
  for (const Color color : kColors) {
    if (auto error = check_king_and_pawns(position, color)) return error;
    const Bitboard pawns = position.pieces(color, kPawn);
    if (count(position.pieces(color)) > 16) return about(color, "has more than 16 pieces");
    if (count(pawns) > 8) return about(color, "has more than 8 pawns");
    if (count(pawns) + promoted_pieces(position, color) > 8) {
      return about(color, "has more promoted pieces than missing pawns");
    }
  }
  return std::nullopt;
}

std::optional<Error> check_counters(const Setup& setup) {
  if (setup.halfmove_clock < 0 || setup.halfmove_clock > Position::kMaxCounter) {
    return Error{"The half-move clock must be from 0 to 1,000,000"};
  }
  if (setup.fullmove_number < 1 || setup.fullmove_number > Position::kMaxCounter) {
    return Error{"The move number must be from 1 to 1,000,000"};
  }
  return std::nullopt;
}

std::optional<Error> check_waiting_king(const Board& position) {
  const Color us = position.turn();
  if (contains(king_attacks(position.king(us)), position.king(~us))) {
    return Error{"The kings stand next to each other"};
  }
  if ((position.attackers_to(position.king(~us), position.occupied()) & position.pieces(us)) != 0) {
    return about(~us, "is in check although it is the other side's turn");
  }
  return std::nullopt;
}

std::optional<Error> check_checks(const Position& position) {
  if (auto error = check_waiting_king(position)) return error;

  // One move gives at most two checks: its own, and that of a bishop, rook or queen which it uncovers.
  const Bitboard checkers = position.checkers();
  if (!several(checkers)) return std::nullopt;
  const bool has_slider = (checkers & (position.diagonal_sliders() | position.orthogonal_sliders())) != 0;
  if (count(checkers) > 2 || !has_slider) {
    return about(position.turn(), "is in check from several pieces in a way that no move can cause");
  }
  return std::nullopt;
}

Bitboard usable_castling_rooks(const Board& position, Bitboard claimed) {
  Bitboard usable = 0;
  for (const Color color : kColors) {
    const Square king = position.king(color);
    if (relative_rank(color, king) != 0) continue;
    const Bitboard rooks = claimed & position.pieces(color, kRook) & relative_rank_mask(color, 0);
    const Bitboard queenside = rooks & (bit(king) - 1);
    const Bitboard kingside = rooks ^ queenside;
    if (queenside != 0) usable |= bit(lowest(queenside));
    if (kingside != 0) usable |= bit(highest(kingside));
  }
  return usable;
}

bool follows_double_step(const Board& position, Square skipped) {
  const Color us = position.turn();
  return skipped != kNoSquare && relative_rank(us, skipped) == 5 && position.piece_on(skipped) == kNoPiece &&
         position.piece_on(offset(skipped, pawn_step(us))) == kNoPiece &&
         position.piece_on(offset(skipped, -pawn_step(us))) == make_piece(~us, kPawn);
}

}  // namespace jackdaw

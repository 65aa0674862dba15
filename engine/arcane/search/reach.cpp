#include "arcane/search/reach.h"

#include <algorithm>

namespace jackdaw::arcane {

Reach::Reach(const Position& position, Color side) {
  const Bitboard mobile = position.pieces(side) & ~position.frozen();
  const Bitboard occupied = position.occupied();
  const auto each = [&](PieceType type) { return Squares(position.pieces(type) & mobile); };
  const Bitboard pawns = position.pieces(kPawn) & mobile;
  by_type_[kPawn] = attacks_of_pawns(side, pawns);
  for (const Square from : each(kKnight)) by_type_[kKnight] |= knight_attacks(from);
  for (const Square from : each(kBishop)) by_type_[kBishop] |= bishop_attacks(from, occupied);
  for (const Square from : each(kRook)) by_type_[kRook] |= rook_attacks(from, occupied);
  for (const Square from : each(kQueen))
    by_type_[kQueen] |= bishop_attacks(from, occupied) | rook_attacks(from, occupied);
  by_type_[kKing] = king_attacks(position.king(side));
  for (const Bitboard squares : by_type_) all_ |= squares;

  const Bitboard one_step = forward(side, pawns) & ~occupied;
  const Bitboard two_steps = forward(side, one_step & relative_rank_mask(side, 2)) & ~occupied;
  pawn_steps_ = one_step | two_steps;
}

int Reach::slow_prize(const Position& position, Square square, const Reach& defence) const {
  const PieceType victim = type_of(position.piece_on(square));
  const Bitboard occupied = position.occupied();
  // A hunter must not simply be taken, though the prey itself cannot take it.
  const Bitboard guarded = contains(position.frozen(), square)
                               ? defence.all_
                               : defence.all_ & ~attacks(position.piece_on(square), square, occupied);
  const Bitboard posts = ~occupied & ~defence.of(kPawn) & ~guarded;
  const Bitboard pawn_posts = pawn_steps_ & (posts | (all_ & ~defence.of(kPawn)));
  const Bitboard diagonal = bishop_attacks(square, occupied) & posts;
  const Bitboard orthogonal = rook_attacks(square, occupied) & posts;
  const bool by_minor = ((knight_attacks(square) & posts & of(kKnight)) | (diagonal & of(kBishop))) != 0;

  PieceType hunter = kNoPieceType;
  if (((diagonal | orthogonal) & of(kQueen)) != 0) hunter = kQueen;
  if ((orthogonal & of(kRook)) != 0) hunter = kRook;
  if (by_minor) hunter = kKnight;
  if ((pawn_attacks(color_of(position.piece_on(square)), square) & pawn_posts) != 0) hunter = kPawn;
  const int at_once = prize(victim, square, defence);
  if (hunter == kNoPieceType) return at_once;
  // The other side has time to defend it, though it may not manage.
  const int units = kPawnUnits[victim];
  return std::max({at_once, units - kPawnUnits[hunter], contains(defence.all_, square) ? 0 : units / 2});
}

int Reach::best_prize(const Position& position, Bitboard squares, const Reach& defence) const {
  int best = 0;
  for (const Square square : Squares(squares & all_)) {
    best = std::max(best, prize(type_of(position.piece_on(square)), square, defence));
  }
  return best;
}

int Reach::best_slow_prize(const Position& position, Bitboard squares, const Reach& defence) const {
  int best = 0;
  for (const Square square : Squares(squares)) best = std::max(best, slow_prize(position, square, defence));
  return best;
}

}  // namespace jackdaw::arcane

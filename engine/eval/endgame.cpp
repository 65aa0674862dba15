#include "eval/endgame.h"

#include <algorithm>
#include <cstdlib>

#include "chess/material.h"
#include "eval/pawn_ending.h"

namespace jackdaw {
namespace {

constexpr Score kKnownWin = 6 * kPawnScore;

int steps_apart(Square one, Square other) {
  return std::abs(file_of(one) - file_of(other)) + std::abs(rank_of(one) - rank_of(other));
}

bool can_force_mate(const Board& position, Color color) {
  const Bitboard bishops = position.pieces(color, kBishop);
  return (position.pieces(color) & position.orthogonal_sliders()) != 0 ||
         (bishops != 0 && position.pieces(color, kKnight) != 0) ||
         ((bishops & kDarkSquares) != 0 && (bishops & ~kDarkSquares) != 0);
}

// Rewards driving the lone king to a corner, with the own king near. Bishop and knight can mate only in a
// corner of the bishop's colour.
Score mating_progress(const Board& position, Color strong) {
  const Square prey = position.king(~strong);
  const int file = file_of(prey);
  const int rank = rank_of(prey);
  Score cornered = 20 * (std::abs(2 * file - 7) + std::abs(2 * rank - 7));
  const Bitboard bishops = position.pieces(kBishop);
  if (position.orthogonal_sliders() == 0 && !several(bishops)) {
    cornered = cornered / 2 + 90 * std::abs((bishops & kDarkSquares) != 0 ? 7 - file - rank : file - rank);
  }
  return cornered + 16 * (14 - steps_apart(position.king(strong), prey));
}

// Rook's pawns cannot drive a king from their corner, unless a bishop covers it.
bool is_cornered_draw(const Board& position, Color strong) {
  const Bitboard pawns = position.pieces(kPawn);
  if (pawns == 0 || (position.pieces(kKnight) | position.orthogonal_sliders()) != 0) return false;
  const int file = file_of(lowest(pawns));
  const Square corner = relative_square(strong, make_square(file, 7));
  const Bitboard corner_color = contains(kDarkSquares, corner) ? kDarkSquares : ~kDarkSquares;
  return file % 7 == 0 && (pawns & ~file_mask(file)) == 0 && (position.pieces(kBishop) & corner_color) == 0 &&
         contains(king_attacks(corner) | bit(corner), position.king(~strong));
}

// The scores here and below are for the strong side.
Score against_lone_king(const Board& position, Color strong, Score score) {
  // The quiescence search does not look for stalemate.
  const Square prey = position.king(~strong);
  if (position.turn() != strong && (king_attacks(prey) & ~position.attacked_by(strong)) == 0) return kDraw;
  if (can_force_mate(position, strong)) {
    return kKnownWin + kPawnScore * pawn_units(position, strong) + mating_progress(position, strong);
  }
  const Bitboard pawns = position.pieces(kPawn);
  if (count(position.occupied()) == 3 && pawns != 0) {
    return pawn_wins(position) ? kKnownWin + 60 * relative_rank(strong, lowest(pawns)) : kDraw;
  }
  const bool is_dead =
      (pawns == 0 && count(position.pieces(kKnight)) < 3) || is_cornered_draw(position, strong);
  return is_dead ? kDraw : std::max(score, kDraw);
}

// With no pawn to promote, it takes about a rook more to win.
Score without_pawns(const Board& position, Color strong, Score score) {
  const int own = pawn_units(position, strong);
  if (own <= kPawnUnits[kBishop]) return kDraw;
  const int lead = own - (pawn_units(position, ~strong) - count(position.pieces(~strong, kPawn)));
  return lead <= kPawnUnits[kBishop] && count(position.occupied()) <= 6 ? score / 3 : score;
}

}  // namespace

Score apply_endgame_theory(const Board& position, Score score) {
  const Color us = position.turn();
  if (has_lone_king(position, ~us)) return against_lone_king(position, us, score);
  if (has_lone_king(position, us)) return -against_lone_king(position, ~us, -score);
  const Color strong = score > 0 ? us : ~us;
  if (position.pieces(strong, kPawn) != 0) return score;
  return strong == us ? without_pawns(position, us, score) : -without_pawns(position, strong, -score);
}

}  // namespace jackdaw

#pragma once

#include <array>

#include "chess/position.h"
#include "eval/score.h"

namespace jackdaw {

// By piece type. The king and "no piece" are worth nothing.
inline constexpr std::array<Score, kPieceTypeCount + 1> kExchangeValues = {130, 480, 500, 770, 1500, 0, 0};

// What a move takes or promotes to, before any recapture.
inline Score material_gain(const Board& position, Move move) {
  const Score promotion =
      move.kind() == Move::kPromotion ? kExchangeValues[move.promotion()] - kExchangeValues[kPawn] : 0;
  return kExchangeValues[type_of(position.victim(move))] + promotion;
}

// Whether the move gains at least `threshold` when both sides go on capturing on its square, cheapest piece
// first, for as long as it pays. `pinned` is for the side to move, and immobile pieces take no part.
bool exchange_gains(const Board& position, Move move, Score threshold, Bitboard pinned, Bitboard immobile);

inline bool exchange_gains(const Position& position, Move move, Score threshold) {
  return exchange_gains(position, move, threshold, position.pinned(), 0);
}

}  // namespace jackdaw

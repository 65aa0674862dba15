#pragma once

namespace jackdaw {

// The worth of a position to the side to move. Fits in 16 bits.
using Score = int;

inline constexpr int kMaxPly = 128;

inline constexpr Score kDraw = 0;
inline constexpr Score kMate = 32000;
inline constexpr Score kInfinity = 32001;
inline constexpr Score kNoScore = -32002;
// Anything beyond is a mate, so evaluations stay within it.
inline constexpr Score kMaxEvaluation = kMate - 2 * kMaxPly;
// The advantage that is shown as one pawn.
inline constexpr Score kPawnScore = 226;

constexpr Score mate_in(int plies) { return kMate - plies; }
constexpr Score mated_in(int plies) { return plies - kMate; }
constexpr bool is_win(Score score) { return score > kMaxEvaluation; }
constexpr bool is_loss(Score score) { return score < -kMaxEvaluation; }
constexpr bool is_mate(Score score) { return is_win(score) || is_loss(score); }

constexpr int to_centipawns(Score score) { return score * 100 / kPawnScore; }
constexpr Score from_centipawns(int centipawns) { return centipawns * kPawnScore / 100; }
// Negative when the side to move is the one mated.
constexpr int moves_to_mate(Score score) {
  return score > 0 ? (kMate - score + 1) / 2 : -(kMate + score) / 2;
}

}  // namespace jackdaw

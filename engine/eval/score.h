#pragma once

#include <array>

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
// About what a pawn is worth in a level position.
inline constexpr Score kPawnScore = 226;

constexpr Score mate_in(int plies) { return kMate - plies; }
constexpr Score mated_in(int plies) { return plies - kMate; }
constexpr bool is_win(Score score) { return score > kMaxEvaluation; }
constexpr bool is_loss(Score score) { return score < -kMaxEvaluation; }
constexpr bool is_mate(Score score) { return is_win(score) || is_loss(score); }

constexpr Score hundredths_of_pawn(int hundredths) { return hundredths * kPawnScore / 100; }

// The score on the scale that players know from Stockfish 19, which is also the one that winning chances are
// fitted to. The knots match the quantiles of both engines' scores in 900 positions of lichess games, as
// tests/bench/scale.mjs prints them.
constexpr int to_centipawns(Score score) {
  struct Knot {
    Score score;
    int centipawns;
  };
  constexpr std::array<Knot, 8> kKnots = {
      {{0, 0}, {113, 68}, {250, 178}, {500, 398}, {900, 590}, {1350, 870}, {1900, 1210}, {2700, 1600}}};
  const Score size = score < 0 ? -score : score;
  std::size_t next = 1;
  while (next + 1 < kKnots.size() && size > kKnots[next].score) ++next;
  const Knot low = kKnots[next - 1];
  const Knot high = kKnots[next];
  const int centipawns =
      low.centipawns + (size - low.score) * (high.centipawns - low.centipawns) / (high.score - low.score);
  return score < 0 ? -centipawns : centipawns;
}

// Negative when the side to move is the one mated.
constexpr int moves_to_mate(Score score) {
  return score > 0 ? (kMate - score + 1) / 2 : -(kMate + score) / 2;
}

}  // namespace jackdaw

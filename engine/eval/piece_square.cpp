#include "eval/piece_square.h"

#include <algorithm>

namespace jackdaw {
namespace {

// In centipawns.
struct Phased {
  int middlegame;
  int endgame;
};

constexpr ByPieceType<Phased> kMaterial = {
    {{85, 105}, {325, 300}, {340, 320}, {470, 540}, {980, 980}, {0, 0}}};
constexpr ByPieceType<int> kPhaseWeight = {0, 1, 1, 2, 4, 0};
constexpr int kOpeningPhase = 24;

// For White.
constexpr Phased placement(PieceType type, Square square) {
  const int rank = rank_of(square);
  const int file_centrality = std::min(file_of(square), 7 - file_of(square));
  const int centrality = file_centrality + std::min(rank, 7 - rank) - 3;
  switch (type) {
    case kPawn:
      return {(rank - 1) * (2 + 2 * file_centrality), (rank - 1) * (rank - 1) * 4};
    case kKnight:
      return {12 * centrality, 9 * centrality};
    case kBishop:
      return {5 * centrality - (rank == 0 ? 10 : 0), 4 * centrality};
    case kRook:
      return {4 * file_centrality + (rank == 6 ? 20 : 0), 2 * rank};
    case kQueen:
      return {centrality, 6 * centrality};
    default:
      return {(file_centrality < 3 ? 25 : 0) - 25 * rank, 12 * centrality};
  }
}

constexpr auto kTables = [] {
  ByPieceType<BySquare<Phased>> tables{};
  for (int type = 0; type < kPieceTypeCount; ++type) {
    for (const Square square : Squares(kAllSquares)) {
      const Phased bonus = placement(static_cast<PieceType>(type), square);
      tables[type][square] = {kMaterial[type].middlegame + bonus.middlegame,
                              kMaterial[type].endgame + bonus.endgame};
    }
  }
  return tables;
}();

}  // namespace

Score evaluate_piece_squares(const Board& position) {
  Phased total = {0, 0};
  int phase = 0;
  for (const Square square : Squares(position.occupied())) {
    const Piece piece = position.piece_on(square);
    const Phased worth = kTables[type_of(piece)][relative_square(color_of(piece), square)];
    const int sign = color_of(piece) == position.turn() ? 1 : -1;
    total.middlegame += sign * worth.middlegame;
    total.endgame += sign * worth.endgame;
    phase += kPhaseWeight[type_of(piece)];
  }
  phase = std::min(phase, kOpeningPhase);
  return hundredths_of_pawn((total.middlegame * phase + total.endgame * (kOpeningPhase - phase)) /
                            kOpeningPhase);
}

}  // namespace jackdaw

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "chess/board.h"
#include "eval/score.h"
#include "search/tuning.h"

namespace jackdaw {

// A running score that approaches its limit ever more slowly, so that old results fade.
template <int Limit>
struct Tally {
  std::int16_t value;

  void add(int bonus) { value = static_cast<std::int16_t>(value + bonus - value * std::abs(bonus) / Limit); }
};

using MoveTally = Tally<16384>;
using ErrorTally = Tally<1024>;

// A move seen as a piece and where it goes. One more than there are, for "no move".
inline constexpr int kArrivals = kPieceCount * kSquareCount;
inline constexpr int kNoArrival = kArrivals;
inline int arrival_of(const Board& position, Move move) {
  return position.piece_on(move.from()) * kSquareCount + move.to();
}

using ArrivalTallies = std::array<MoveTally, kArrivals>;

// The tallies that judge the quiet moves of one position.
struct QuietHistory {
  // Whether a move flees or enters an attack changes what it means, so each case has its own tally.
  using ByThreats = std::array<MoveTally, 4>;

  std::array<ByThreats, std::size_t{kSquareCount} * kSquareCount>* by_squares;
  // Given the moves made one, two and four plies ago.
  std::array<ArrivalTallies*, 3> by_earlier_move;
  Bitboard attacked;

  MoveTally& plain(Move move) const {
    return (*by_squares)[move.from_to()][(attacked >> move.from() & 1) * 2 + (attacked >> move.to() & 1)];
  }
  int follow_up(int arrival) const {
    return (*by_earlier_move[0])[arrival].value + (*by_earlier_move[1])[arrival].value +
           (*by_earlier_move[2])[arrival].value / 2;
  }
  int score(Move move, int arrival) const {
    return plain(move).value + (technique::kFurtherHistories ? follow_up(arrival) : 0);
  }

  void add_to_follow_up(int arrival, int bonus) const {
    for (ArrivalTallies* tallies : by_earlier_move) (*tallies)[arrival].add(bonus);
  }
  void add(Move move, int arrival, int bonus) const {
    plain(move).add(bonus);
    add_to_follow_up(arrival, bonus);
  }
};

// Which moves have refuted others so far. All zeros is the state of knowing nothing.
class MoveHistory {
 public:
  QuietHistory for_quiets(const Board& position, Bitboard attacked,
                          const std::array<int, 3>& earlier_arrivals) {
    return {&by_squares_[position.turn()],
            {&by_earlier_move_[earlier_arrivals[0]], &by_earlier_move_[earlier_arrivals[1]],
             &by_earlier_move_[earlier_arrivals[2]]},
            attacked};
  }

  MoveTally& noisy(const Board& position, Move move) {
    return noisy_[arrival_of(position, move)][type_of(position.victim(move))];
  }

  // What suited the last move's search suits the next one less.
  void fade() {
    for (auto& of_side : by_squares_) {
      for (QuietHistory::ByThreats& tallies : of_side) {
        for (MoveTally& tally : tallies)
          tally.value = static_cast<std::int16_t>(tally.value - tally.value / 4);
      }
    }
  }

 private:
  ByColor<std::array<QuietHistory::ByThreats, std::size_t{kSquareCount} * kSquareCount>> by_squares_;
  std::array<ArrivalTallies, kArrivals + 1> by_earlier_move_;
  std::array<std::array<MoveTally, kPieceTypeCount + 2>, kArrivals> noisy_;
};

// How far the evaluation has been from the search's result in positions that share the pawns, one side's
// pieces, or the last two moves. All zeros is the state of knowing nothing.
class CorrectionHistory {
 public:
  Score correction(const auto& position, int last_arrival, int arrival_before) {
    const auto [pawns, white, black, moves] = tallies(position, last_arrival, arrival_before);
    return (margin::kPawnCorrection * pawns->value +
            margin::kPieceCorrection * (white->value + black->value) +
            margin::kMoveCorrection * moves->value) /
           512;
  }

  void learn(const auto& position, int last_arrival, int arrival_before, Score error, int depth) {
    const int bonus = std::clamp(error * depth * margin::kCorrectionRate / 1024, -256, 256);
    for (ErrorTally* tally : tallies(position, last_arrival, arrival_before)) tally->add(bonus);
  }

 private:
  static constexpr unsigned kSlots = 16384;
  using Table = std::array<ByColor<ErrorTally>, kSlots>;

  std::array<ErrorTally*, 4> tallies(const auto& position, int last_arrival, int arrival_before) {
    const Color us = position.turn();
    const auto move_pair = static_cast<unsigned>(last_arrival * 1237 + arrival_before);
    return {&by_pawns_[position.pawn_key() % kSlots][us],
            &by_pieces_[kWhite][position.non_pawn_key(kWhite) % kSlots][us],
            &by_pieces_[kBlack][position.non_pawn_key(kBlack) % kSlots][us],
            &by_moves_[move_pair * 2654435761U >> 16]};
  }

  Table by_pawns_;
  ByColor<Table> by_pieces_;
  std::array<ErrorTally, 65536> by_moves_;
};

}  // namespace jackdaw

#pragma once

#include <algorithm>
#include <cstring>

#include "search/move_picker.h"
#include "search/static_exchange.h"

namespace jackdaw {

// Scores stay within 131,072 of zero.
inline std::uint32_t rank(Move move, int score) {
  return static_cast<std::uint32_t>((score >> 2) + 32768) << 16 | move.bits();
}

template <typename Variant>
auto MovePicker<Variant>::next() -> Move {
  switch (stage_) {
    case Stage::kHashMove:
      stage_ = Stage::kFindNoisy;
      if (hash_move_) return hash_move_;
      [[fallthrough]];

    case Stage::kFindNoisy:
      find_noisy();
      stage_ = Stage::kGoodNoisy;
      [[fallthrough]];

    case Stage::kGoodNoisy:
      while (const Move move = take_best()) {
        if (move == hash_move_) continue;
        if (quiets_ == nullptr || bad_noisy_.full()) return move;
        // A capture with a good record may lose a little.
        const Score allowance = margin::kGoodCaptureLoss + history_.noisy(position_, move).value / 48;
        if (threats_->spares(Variant::on_board(move)) || exchange_gains(position_, move, -allowance))
          return move;
        bad_noisy_.push_back(move);
      }
      if (quiets_ == nullptr) return Move::none();
      stage_ = Stage::kUrgentExtras;
      [[fallthrough]];

    case Stage::kUrgentExtras:
      if (const Move extra = extras_.next_urgent()) return extra;
      stage_ = Stage::kKiller;
      [[fallthrough]];

    case Stage::kKiller:
      stage_ = Stage::kFindQuiets;
      if (!skips_quiets_ && killer_ && killer_ != hash_move_ && !is_noisy(position_, killer_) &&
          is_legal(position_, killer_)) {
        return killer_;
      }
      [[fallthrough]];

    case Stage::kFindQuiets:
      if (!skips_quiets_) find_quiets();
      stage_ = Stage::kQuiets;
      [[fallthrough]];

    case Stage::kQuiets:
      while (const Move move = skips_quiets_ ? Move::none() : take_best()) {
        if (move != hash_move_ && move != killer_) return move;
      }
      stage_ = Stage::kOtherExtras;
      [[fallthrough]];

    case Stage::kOtherExtras:
      if (const Move extra = extras_.next_other(skips_quiets_)) return extra;
      stage_ = Stage::kBadNoisy;
      [[fallthrough]];

    case Stage::kBadNoisy:
      break;
  }
  return bad_noisy_given_ < bad_noisy_.size() ? bad_noisy_[bad_noisy_given_++] : Move::none();
}

// Most valuable victim first; history, then the least valuable attacker, decide among equals.
template <typename Variant>
void MovePicker<Variant>::find_noisy() {
  typename Variant::MoveList moves;
  generate<MoveSet::kNoisy>(position_, moves);
  std::uint32_t* next_rank = ranks_.data();
  for (const Move listed : moves) {
    const auto move = Variant::on_board(listed);
    *next_rank++ = rank(move, margin::kVictimOrderWeight * material_gain(position_, listed) +
                                  history_.noisy(position_, listed).value -
                                  4 * type_of(position_.piece_on(move.from())));
  }
  finish_ranking(moves.size());
}

template <typename Variant>
void MovePicker<Variant>::find_quiets() {
  typename Variant::MoveList moves;
  generate<MoveSet::kQuiet>(position_, moves);
  const Threats& threats = *threats_;
  const QuietHistory quiets = *quiets_;
  std::uint32_t* next_rank = ranks_.data();
  for (const Move listed : moves) {
    const auto move = Variant::on_board(listed);
    const PieceType type = type_of(position_.piece_on(move.from()));
    const Bitboard danger = threats.attacked_by_cheaper[type];
    const int escapes = int{contains(danger, move.from())} - int{contains(danger, move.to())};
    *next_rank++ =
        rank(move, quiets.score(move, arrival_of(position_, move)) + escapes * margin::kThreatOrderBonus +
                       int{threats.gives_check(type, move)} * margin::kCheckOrderBonus);
  }
  finish_ranking(moves.size());
}

template <typename Variant>
inline void MovePicker<Variant>::finish_ranking(std::size_t count) {
  left_ = size_ = static_cast<int>(count);
  last_rank_ = Ranks{};
  std::fill_n(&ranks_[size_], kStride, 0);
}

// A branchless scan beats sorting, since few of the moves are ever taken. Counted down from the last rank
// that was given, with wrapping, the next one is the largest.
template <typename Variant>
inline auto MovePicker<Variant>::take_best() -> Move {
  if (left_ == 0) return Move::none();
  --left_;
  const auto larger = [](Ranks one, Ranks other) { return one > other ? one : other; };
  Ranks best = {};
  for (int start = 0; start < size_; start += kStride) {
    Ranks ranks;
    std::memcpy(&ranks, &ranks_[start], sizeof(ranks));
    best = larger(best, ranks - last_rank_);
  }
  best = larger(best, __builtin_shufflevector(best, best, 2, 3, 0, 1));
  best = larger(best, __builtin_shufflevector(best, best, 1, 0, 3, 2));
  last_rank_ += best;
  return Variant::from_bits(last_rank_[0] & 0xffff);
}

}  // namespace jackdaw

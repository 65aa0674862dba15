#pragma once

#include <array>
#include <cstdint>

#include "chess/fixed_list.h"
#include "chess/move_generator.h"
#include "search/history.h"
#include "search/threats.h"

namespace jackdaw {

// How much effort a node deserves, for a variant that has too many extra actions to try them all.
struct Breadth {
  int depth = 0;
  bool is_root = false;
};

// Gives the legal moves one at a time, likeliest refutation first. Most nodes need only the first few, so
// each kind is generated when its turn comes.
template <typename Variant>
class MovePicker {
 public:
  using Position = typename Variant::Position;
  using Move = typename Variant::Move;
  using History = typename Variant::History;

  // Every move. The hash move must be legal or none; the killer may be anything.
  MovePicker(const Position& position, History& history, const QuietHistory& quiets, const Threats& threats,
             Move hash_move, Move killer, Breadth breadth)
      : position_(position),
        history_(history),
        quiets_(&quiets),
        threats_(&threats),
        hash_move_(hash_move),
        killer_(killer),
        extras_(position, history, hash_move, breadth) {}

  // Only noisy moves, by victim and history, without weighing the exchange.
  MovePicker(const Position& position, History& history, Move hash_move)
      : position_(position),
        history_(history),
        hash_move_(hash_move && !Variant::is_extra(hash_move) && is_noisy(position, hash_move)
                       ? hash_move
                       : Move::none()) {}

  // Move::none() after the last.
  Move next();
  // The same, but in need it goes on to the extras that it would leave out.
  Move next_or_left_out(bool is_in_need) {
    const Move move = next();
    return move || !is_in_need ? move : extras_.next_left_out();
  }
  void skip_quiets() { skips_quiets_ = true; }
  // Whether the last move given was a capture that does not lose much material.
  bool gave_good_capture() const { return stage_ == Stage::kGoodNoisy; }

 private:
  enum class Stage : std::uint8_t {
    kHashMove,
    kFindNoisy,
    kGoodNoisy,
    kUrgentExtras,
    kKiller,
    kFindQuiets,
    kQuiets,
    kOtherExtras,
    kBadNoisy
  };

  // How many scores are compared at once.
  static constexpr int kStride = 4;
  using Ranks = std::uint32_t __attribute__((vector_size(kStride * sizeof(std::uint32_t))));

  void find_noisy();
  void find_quiets();
  void finish_ranking(std::size_t count);
  Move take_best();

  const Position& position_;
  History& history_;
  const QuietHistory* quiets_ = nullptr;
  const Threats* threats_ = nullptr;
  Move hash_move_;
  Move killer_ = Move::none();
  Stage stage_ = Stage::kHashMove;
  bool skips_quiets_ = false;
  // Each move below its score, so that one maximum finds both.
  std::array<std::uint32_t, Variant::kMaxMoves + kStride> ranks_;
  // The same in every lane.
  Ranks last_rank_ = {};
  int size_ = 0;
  int left_ = 0;
  FixedList<Move, 32> bad_noisy_;
  std::size_t bad_noisy_given_ = 0;
  typename Variant::Extras extras_;
};

}  // namespace jackdaw

#pragma once

#include <array>
#include <cstdint>

#include "eval/network.h"

namespace jackdaw {

// The hidden layer for each position on the search's current line. A move changes few inputs, so a layer is
// made from the one before it, and only when it is needed: many positions are never evaluated.
class AccumulatorStack {
 public:
  // Must precede all else. The network must outlive its use.
  void set_network(const Network& network);
  void set_root(const Board& position);

  // Takes the position before the move.
  void push(const Board& position, Move move) {
    Change& change = changes_[++top_];
    const Piece mover = position.piece_on(move.from());
    const Piece victim = position.victim(move);
    const Piece arrived =
        move.kind() == Move::kPromotion ? make_piece(position.turn(), move.promotion()) : mover;
    change.removed = Viewpoint::plain_input(mover, move.from());
    change.added = Viewpoint::plain_input(arrived, move.to());
    change.captured = victim == kNoPiece ? kNothing : Viewpoint::plain_input(victim, move.victim_square());
    change.rook_added = kNothing;
    Square target = move.to();
    if (move.kind() == Move::kCastling) [[unlikely]] {
      const Piece rook = position.piece_on(move.to());
      target = move.castled_king();
      change.added = Viewpoint::plain_input(mover, target);
      change.captured = Viewpoint::plain_input(rook, move.to());
      change.rook_added = Viewpoint::plain_input(rook, move.castled_rook());
    }
    change.is_computed = {};
    change.needs_refresh = {};
    // A king that crosses the middle mirrors everything.
    change.needs_refresh[position.turn()] = type_of(mover) == kKing && ((move.from() ^ target) & 4) != 0;
  }
  // For a change of the board that is no move of chess.
  void push_unknown() {
    Change& change = changes_[++top_];
    change.is_computed = {};
    change.needs_refresh = {true, true};
  }
  void pop() { --top_; }
  void forget_moves() { top_ = 0; }

  // Takes the position that the pushed moves lead to. Passing the turn needs no push.
  Score evaluate(const Board& position);

 private:
  static constexpr int kNothing = -1;

  struct Change {
    int added;
    int removed;
    // A castling rook counts as captured, and added again.
    int captured;
    int rook_added;
    ByColor<bool> is_computed;
    ByColor<bool> needs_refresh;
  };

  // The last layer built afresh for a viewpoint. The next one differs from it by a few pieces.
  struct Snapshot {
    alignas(64) HiddenLayer layer;
    ByPiece<Bitboard> pieces;
  };

  void weigh_side(const Board& position, Color side, const WeightRow& weights, Head::Sums& sums);
  template <bool Weigh>
  void update(int ply, Color side, Viewpoint viewpoint, const WeightRow& weights, Head::Sums& sums);
  void refresh(const Board& position, Color side, Viewpoint viewpoint);

  alignas(64) std::array<ByColor<HiddenLayer>, kMaxPly + 1> layers_;
  ByColor<std::array<Snapshot, 2>> snapshots_;
  std::array<Change, kMaxPly + 1> changes_;
  const Network* network_ = nullptr;
  int top_ = 0;
};

}  // namespace jackdaw

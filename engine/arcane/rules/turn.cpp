#include "arcane/rules/turn.h"

#include "arcane/rules/drafts.h"
#include "arcane/rules/moves.h"

namespace jackdaw::arcane {

inline void Turn::draft(Action action) {
  Hand& hand = magic_.hands[us_];
  hand = with_picks(hand, position_.offer(), action.picks());
  for (const Card card : action.discards()) hand.remove(card);
  magic_.drafting = false;
  position_.hash_hands();
  position_.combine_keys();
}

inline void Turn::castle(Move move) {
  const Piece king = take_off(move.from());
  const Piece rook = take_off(move.to());
  set_down(king, move.castled_king());
  set_down(rook, move.castled_rook());
  tell(Event::kMoved, king, move.from(), move.castled_king());
  tell(Event::kMoved, rook, move.to(), move.castled_rook());
}

// Returns the piece as it would be resurrected.
inline Piece Turn::capture(Square square) {
  state_.captured = take_off(square);
  state_.halfmove_clock = 0;
  magic_.timers.freezes.thaw(bit(square));
  tell(Event::kCaptured, state_.captured, square);
  if (position_.crown(~us_).square != square) return state_.captured;
  magic_.timers.crowns[~us_] = {};
  return make_piece(~us_, kPawn);
}

void Turn::resurrect(Piece piece, Square square) {
  const Bitboard occupied = position_.occupied();
  if (contains(occupied, square) || contains(attacks(piece, square, occupied), position_.king(us_))) return;
  magic_.totems[~us_] = {};
  set_down(piece, square);
  tell(Event::kResurrected, piece, square);
}

// Step 4.
inline void Turn::meet_enemy_totem(Square arrival, Piece victim, Square victim_square) {
  const Totem totem = position_.totem(~us_);
  if (totem.square == arrival) {
    magic_.totems[~us_] = {};
    tell({.kind = Event::kTotemDestroyed, .color = ~us_, .square = arrival, .totem = totem.card});
  } else if (victim == kNoPiece) {
    return;
  } else if (totem.card == kResurrectionTotem) {
    resurrect(victim, totem.square);
  } else if (contains(position_.aura(~us_, kFrostTotem), victim_square) && arrival != position_.king(us_)) {
    freeze(Event::kFrozenByTotem, bit(arrival), position_.deal().row(kFrostTotem).turns);
  }
}

inline void Turn::move(Move move) {
  if (move.kind() == Move::kCastling) [[unlikely]]
    return castle(move);
  const Square from = move.from();
  const Square arrival = position_.travels(move) ? position_.twin(move.to()) : move.to();
  const Piece mover = position_.piece_on(from);
  if (events_ != nullptr) [[unlikely]] {
    tell(is_boosted(position_, move) ? Event::kBoosted : Event::kMoved, mover, from, move.to());
  }

  const Piece victim = position_.is_capture(move) ? capture(move.victim_square()) : kNoPiece;
  take_off(from);
  if (move.kind() == Move::kPromotion) [[unlikely]] {
    set_down(make_piece(us_, move.promotion()), arrival);
    tell(
        {.kind = Event::kPromoted, .color = us_, .piece = move.promotion(), .square = arrival, .was = kPawn});
  } else {
    set_down(mover, arrival);
  }
  if (arrival != move.to()) tell(Event::kPortalTravel, mover, move.to(), arrival);

  if (type_of(mover) == kPawn) {
    state_.halfmove_clock = 0;
    if ((from ^ arrival) == 16) skipped_ = offset(from, pawn_step(us_));
  }
  if (position_.crown(us_).square == from) magic_.timers.crowns[us_].square = arrival;
  if (position_.totem(~us_)) meet_enemy_totem(arrival, victim, move.victim_square());
}

// A queen that shields its king keeps its last turn, and so is tested again after the next.
void Turn::end_crown() {
  const Square square = position_.crown(us_).square;
  if (contains(kHomeZones[us_], square)) {
    transform(Event::kUncrowned, square, kPawn);
  } else {
    const Bitboard without = position_.occupied() ^ bit(square);
    if ((position_.attackers_to(position_.king(us_), without) & position_.pieces(~us_)) != 0) return;
    remove(Event::kVanished, square);
  }
  magic_.timers.crowns[us_] = {};
}

// Step 5. A side that casts had neither cooldown nor crown, so any that it has now are new.
inline void Turn::count_down(bool has_cast) {
  Timers& timers = magic_.timers;
  if (!has_cast) {
    if (timers.cooldowns[us_] > 0) --timers.cooldowns[us_];
    if (timers.crowns[us_].turns > 1) {
      --timers.crowns[us_].turns;
    } else if (timers.crowns[us_]) {
      end_crown();
    }
  }
  tell_thawed(timers.freezes.count_down(position_.pieces(us_) & ~newly_frozen_));
}

inline void Turn::hand_over() {
  position_.turn_ = ~us_;
  ++state_.ply;
  magic_.off = false;
  tell_thawed(position_.begin_turn(skipped_, position_.deal().offer_at(state_.ply) != Deal::kNoOffer));
}

inline void Turn::tell_thawed(Bitboard squares) {
  if (events_ == nullptr) [[likely]]
    return;
  for (const Square square : Squares(squares)) tell(Event::kThawed, position_.piece_on(square), square);
}

[[gnu::noinline]] void Turn::record(Event event) { events_->push_back(event); }

inline void Turn::play(Action action) {
  state_.captured = kNoPiece;
  state_.change_count = 0;
  if (action.is_draft()) return draft(action);
  ++state_.halfmove_clock;
  if (action.is_cast()) {
    cast(action);
  } else if (action != Action::null()) {
    move(action.move());
  }
  count_down(action.is_cast());
  hand_over();
}

Position::Undo Position::make(Action action, Events* events) {
  const Undo undo = state_;
  Turn(*this, events).play(action);
  return undo;
}

}  // namespace jackdaw::arcane

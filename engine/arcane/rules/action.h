#pragma once

#include <algorithm>

#include "arcane/rules/cards.h"
#include "chess/move.h"

namespace jackdaw::arcane {

// A move, a cast or a draft in 32 bits. Each has one encoding, so equal actions have equal bits.
class Action {
 public:
  enum Kind : std::uint8_t { kMove, kCast, kDraft };
  // The lower card first, and kNoCard for one that is missing.
  using CardPair = std::array<Card, 2>;

  // Left uninitialised, like a Move. Action{} is Action::none().
  Action() = default;
  // A move into a portal names the portal that it enters, and a boosted step is a normal move.
  constexpr explicit Action(Move move) : bits_(move.bits()) {}

  // A spell with one target names it twice, and one with none names a1. Swap names the lower square first.
  static constexpr Action cast(Card card, Square first, Square second, Square payer) {
    return from_bits(kCast << kKindShift | payer << 20 | card << 16 | first << 6 | second);
  }
  static constexpr Action draft(CardPair picks, CardPair discards = {kNoCard, kNoCard}) {
    return from_bits(kDraft << kKindShift | pack(discards) << 10 | pack(picks));
  }
  static constexpr Action from_bits(std::uint32_t bits) {
    Action action = none();
    action.bits_ = bits;
    return action;
  }
  static constexpr Action none() { return Action(Move::none()); }
  // Passing the turn.
  static constexpr Action null() { return Action(Move::null()); }

  constexpr Kind kind() const { return static_cast<Kind>(bits_ >> kKindShift); }
  constexpr bool is_move() const { return kind() == kMove; }
  constexpr bool is_cast() const { return kind() == kCast; }
  constexpr bool is_draft() const { return kind() == kDraft; }

  // Only for moves.
  constexpr Move move() const { return Move::from_bits(static_cast<std::uint16_t>(bits_)); }

  // Only for casts.
  constexpr Card card() const { return static_cast<Card>(bits_ >> 16 & 15); }
  constexpr Square first() const { return move().from(); }
  constexpr Square second() const { return move().to(); }
  // kNoSquare where the side effect needs none.
  constexpr Square payer() const { return static_cast<Square>(bits_ >> 20 & 127); }

  // Only for drafts.
  constexpr CardPair picks() const { return unpack(bits_); }
  constexpr CardPair discards() const { return unpack(bits_ >> 10); }

  constexpr std::uint32_t bits() const { return bits_; }
  constexpr explicit operator bool() const { return bits_ != 0; }
  constexpr bool operator==(const Action&) const = default;

 private:
  static constexpr int kKindShift = 28;

  static constexpr std::uint32_t pack(CardPair cards) {
    return std::max(cards[0], cards[1]) << 5 | std::min(cards[0], cards[1]);
  }
  static constexpr CardPair unpack(std::uint32_t bits) {
    return {static_cast<Card>(bits & 31), static_cast<Card>(bits >> 5 & 31)};
  }

  std::uint32_t bits_;
};

}  // namespace jackdaw::arcane

#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace jackdaw::arcane {

// clang-format off
enum Card : std::uint8_t {
  kSummonPawn, kSidestep, kBoostTotem, kSlowingTotem,
  kFreeze, kCrown, kReforge, kFrostTotem,
  kTeleport, kSummonKnight, kPortals, kSwap,
  kSummonQueen, kBlizzard, kBanish, kResurrectionTotem,
  kNoCard
};
// clang-format on

enum Rarity : std::uint8_t { kCommon, kUncommon, kRare, kLegendary };

enum class SideEffect : std::uint8_t {
  kNone,
  kClockGift,
  kFreezeOwn,
  kSacrificePawn,
  kSacrificeMinor,
  kSacrificeRook
};

inline constexpr int kCardCount = 16;
inline constexpr int kRarityCount = 4;

template <typename T>
using ByCard = std::array<T, kCardCount>;
template <typename T>
using ByRarity = std::array<T, kRarityCount>;

constexpr bool needs_payer(SideEffect effect) { return effect >= SideEffect::kFreezeOwn; }
constexpr bool is_sacrifice(SideEffect effect) { return effect >= SideEffect::kSacrificePawn; }

constexpr bool is_summons(Card card) {
  return card == kSummonPawn || card == kSummonKnight || card == kSummonQueen;
}
constexpr bool is_totem(Card card) {
  return card == kBoostTotem || card == kSlowingTotem || card == kFrostTotem || card == kResurrectionTotem;
}

// How many squares a cast names, apart from its payer.
constexpr int target_count(Card card) {
  if (card == kBlizzard) return 0;
  return card == kSidestep || card == kTeleport || card == kPortals || card == kSwap ? 2 : 1;
}

// for (const Card card : set), in the order of the enumeration.
class CardSet {
 public:
  constexpr CardSet() = default;
  static constexpr CardSet all() { return CardSet(0xffff); }

  constexpr bool empty() const { return bits_ == 0; }
  constexpr bool contains(Card card) const { return (bits_ >> card & 1) != 0; }
  constexpr void add(Card card) { bits_ = static_cast<std::uint16_t>(bits_ | 1 << card); }
  constexpr std::uint16_t bits() const { return bits_; }

  constexpr CardSet begin() const { return *this; }
  static constexpr CardSet end() { return {}; }
  constexpr Card operator*() const { return static_cast<Card>(std::countr_zero(bits_)); }
  constexpr void operator++() { bits_ = static_cast<std::uint16_t>(bits_ & (bits_ - 1)); }
  constexpr bool operator==(const CardSet&) const = default;

 private:
  constexpr explicit CardSet(std::uint16_t bits) : bits_(bits) {}

  std::uint16_t bits_ = 0;
};

}  // namespace jackdaw::arcane

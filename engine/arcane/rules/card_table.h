#pragma once

#include <string_view>

#include "arcane/rules/cards.h"
#include "chess/bitboard.h"

namespace jackdaw::arcane {

// Bit 0 is the pawn.
using PieceTypeSet = std::uint8_t;
// Bit 0 is the caster's first rank.
using RankSet = std::uint8_t;

template <typename... Types>
constexpr PieceTypeSet piece_types(Types... types) {
  return static_cast<PieceTypeSet>(((1 << types) | ...));
}
// Both counted from 1, as the rulebook does.
constexpr RankSet ranks(int first, int last) {
  return static_cast<RankSet>((1 << last) - (1 << (first - 1)));
}

inline constexpr RankSet kHomeRanks = ranks(2, 5);
// The game is drawn when Black completes it.
inline constexpr int kLastTurn = 200;
// For each side. No summoning passes it, whatever the table, so that lists of actions have a bound.
inline constexpr int kMaxPieces = 20;
inline constexpr int kMaxTimerTurns = 3;
inline constexpr int kMaxReach = 3;

struct CardRow {
  // Each rarity has four cards.
  Rarity rarity;
  // In tenths of a pawn.
  int power;
  int cooldown;
  // What the spell may be cast on. Never a king but for Swap, and never a pawn for Swap or Teleport.
  PieceTypeSet pieces = 0;
  // Where it puts a piece, a totem or the first portal. Pawns and totems stay within ranks 2 to 7.
  RankSet zone = 0;
  // How long its freeze or crown lasts, up to kMaxTimerTurns.
  int turns = 0;
  // How far a totem's aura extends, up to kMaxReach.
  int reach = 0;
  std::string_view spell;
};

// Applies to a card whose power is more than `gap` over its rarity's target, in `percent` of the deals.
struct SideEffectRow {
  int gap;
  SideEffect effect;
  int percent;
};

// Every number that balances the game. A saved game names its table's version, so a table that has been
// released never changes: a rebalanced one is added as the next version.
struct CardTable {
  int version;
  ByCard<CardRow> cards;
  ByRarity<int> power_targets;
  // The first that matches applies.
  std::array<SideEffectRow, 5> side_effects;

  ByColor<int> first_draft_turn;
  // Both sides draft on it, and then once in each interval.
  int second_draft_turn;
  int draft_interval;

  // Apart from the first portal's zone.
  RankSet twin_portal_zone;
  // Summon Pawn needs fewer pieces than this.
  int pawn_summoning_limit;
  int own_freeze_turns;
  // From 1 to kMaxReach.
  int slowed_range;
  int gift_ms;
  int draft_window_ms;
};

const CardTable& newest_card_table();
// Null for a version that does not exist.
const CardTable* find_card_table(int version);

}  // namespace jackdaw::arcane

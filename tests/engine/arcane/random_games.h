#pragma once

#include <cstdint>
#include <string>

#include "arcane/game/game.h"

namespace jackdaw::arcane {

struct Tally {
  std::int64_t actions = 0;
  std::int64_t audits = 0;
  std::size_t most_legal_actions = 0;
  ByCard<std::int64_t> casts = {};
  std::array<std::int64_t, Event::kClockGift + 1> events = {};
  std::array<std::int64_t, static_cast<int>(Status::kTurnLimit) + 1> endings = {};
};

// Plays the game of a seed to its end, and returns its first fault or "". Every action is checked: its undo,
// its keys against a fresh count, and its effect and the game's status against the reference. One position in
// `audit_interval` is audited as well: all its actions against the reference, is_legal, and the text forms.
// One game in four has a scrambled card table and full hands from the start.
std::string check_random_game(std::uint32_t seed, std::uint32_t audit_interval, Tally& tally);

}  // namespace jackdaw::arcane

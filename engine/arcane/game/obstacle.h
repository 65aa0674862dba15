#pragma once

#include <string_view>

#include "arcane/rules/position.h"

namespace jackdaw::arcane {

// Why a card cannot be cast, the first that applies.
enum class Obstacle : std::uint8_t {
  kNone,
  kNotYourTurn,
  kDrafting,
  kInCheck,
  kMustMove,
  kCooldown,
  kCrownedQueen,
  kCannotPay,
  kTooManyPieces,
  kHasQueen,
  kNoTarget
};

// For a card that the side holds.
Obstacle find_obstacle(const Position& position, Color holder, Card card);
// Such as "in-check".
std::string_view obstacle_id(Obstacle obstacle);
// Completes "... is not legal: ".
std::string_view explain(Obstacle obstacle);

}  // namespace jackdaw::arcane

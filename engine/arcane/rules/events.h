#pragma once

#include <vector>

#include "arcane/rules/cards.h"
#include "chess/types.h"

namespace jackdaw::arcane {

// One thing that an action caused, for whoever shows or announces it.
struct Event {
  // clang-format off
  enum Kind : std::uint8_t {
    // A piece goes from `square` to `to`.
    kMoved, kBoosted, kMovedBySpell, kPortalTravel,
    // A piece leaves, arrives or thaws on `square`.
    kCaptured, kSacrificed, kBanished, kVanished, kSummoned, kResurrected, kThawed,
    // What `was` on `square` becomes `piece`.
    kPromoted, kReforged, kCrowned, kUncrowned,
    // A piece on `square` freezes for `turns`.
    kFrozenBySpell, kFrozenAsPayment, kFrozenByTotem,
    // A `totem` on `square`.
    kTotemPlaced, kTotemReplaced, kTotemDestroyed,
    // On `square` and `to`.
    kPortalsOpened, kPortalsClosed,
    // `color` gains time.
    kClockGift
  };
  // clang-format on

  Kind kind;
  Color color;
  PieceType piece = kNoPieceType;
  Square square = kNoSquare;
  Square to = kNoSquare;
  PieceType was = kNoPieceType;
  Card totem = kNoCard;
  int turns = 0;
};

using Events = std::vector<Event>;

}  // namespace jackdaw::arcane

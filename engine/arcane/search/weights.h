#pragma once

#include <array>
#include <cstdint>

#include "arcane/rules/cards.h"

// What the evaluation adds to that of chess: name and weight, in the units of eval/score.h. Each term is
// counted for both sides. `jackdaw-arcane fit` prints this table and the next.
// clang-format off
#define JACKDAW_ARCANE_TERMS(X) \
  X(kExtraPawn, 16) \
  X(kExtraMinor, 48) \
  X(kExtraRook, 124) \
  X(kExtraQueen, -49) \
  X(kCooldownTurn, -19) \
  X(kCastAtHand, 12) \
  X(kFreezeThreat, 3) \
  X(kFreezeThreatAtHand, 5) \
  X(kBlizzardThreat, 3) \
  X(kBlizzardThreatAtHand, 5) \
  X(kCrownThreat, 16) \
  X(kAmbushOfKing, 3) \
  X(kOwnBoostTotem, 0) \
  X(kBoostedPiece, 25) \
  X(kOwnSlowingTotem, 44) \
  X(kSlowedEnemy, 37) \
  X(kOwnFrostTotem, -82) \
  X(kPieceInFrost, 36) \
  X(kOwnResurrectionTotem, 320) \
  X(kResurrectionForQueen, 316) \
  X(kResurrectionAtRisk, -52) \
  X(kFrozenPawnTurn, -2) \
  X(kFrozenMinorTurn, -11) \
  X(kFrozenRookTurn, -5) \
  X(kFrozenQueenTurn, -153) \
  X(kFrozenPrey, 51) \
  X(kFrozenQuarry, 40) \
  X(kCrownTurn, 110) \
  X(kCrownAwayFromHome, 45) \
  X(kCrownPrey, 112) \
  X(kPortalEntry, 20) \
  X(kPortalNearKing, 27)

// The worth of holding each card: while it is of no use, ordinarily, and where it is at its best.
#define JACKDAW_ARCANE_CARD_WORTHS(X) \
  X(kSummonPawn, 62, 108, 174) \
  X(kSidestep, 0, 2, 40) \
  X(kBoostTotem, 0, 4, 4) \
  X(kSlowingTotem, 0, 5, 10) \
  X(kFreeze, 0, 14, 34) \
  X(kCrown, 0, 137, 95) \
  X(kReforge, 18, 57, 117) \
  X(kFrostTotem, 0, 0, 63) \
  X(kTeleport, 0, 43, 49) \
  X(kSummonKnight, 0, 28, 0) \
  X(kPortals, 0, 25, 4) \
  X(kSwap, 0, 60, 10) \
  X(kSummonQueen, 28, 398, 554) \
  X(kBlizzard, 0, 10, 151) \
  X(kBanish, 0, 43, 216) \
  X(kResurrectionTotem, 0, 164, 191)
// clang-format on

namespace jackdaw::arcane {

enum Prospect : std::uint8_t { kIdle, kOrdinary, kAtItsBest };
inline constexpr int kProspectCount = 3;

#define JACKDAW_TERM_NAME(name, weight) name,
enum Term : std::uint8_t { JACKDAW_ARCANE_TERMS(JACKDAW_TERM_NAME) kFirstCardWorth };
#undef JACKDAW_TERM_NAME

constexpr Term card_term(Card card, Prospect prospect) {
  return static_cast<Term>(int{kFirstCardWorth} + card * kProspectCount + prospect);
}

using Weights = std::array<std::int16_t, int{kFirstCardWorth} + kCardCount * kProspectCount>;

#define JACKDAW_TERM_WEIGHTS(name, ...) __VA_ARGS__,
inline constexpr Weights kWeights = {JACKDAW_ARCANE_TERMS(JACKDAW_TERM_WEIGHTS)
                                         JACKDAW_ARCANE_CARD_WORTHS(JACKDAW_TERM_WEIGHTS)};
#undef JACKDAW_TERM_WEIGHTS

}  // namespace jackdaw::arcane

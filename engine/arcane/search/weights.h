#pragma once

#include <array>
#include <cstdint>

#include "arcane/rules/cards.h"

// What the evaluation adds to that of chess: name and weight, in the units of eval/score.h. Each term is
// counted for both sides. `jackdaw-arcane fit` prints this table and the next.
// clang-format off
#define JACKDAW_ARCANE_TERMS(X) \
  X(kExtraPawn, 20) \
  X(kExtraMinor, 30) \
  X(kExtraRook, 40) \
  X(kExtraQueen, 80) \
  X(kCooldownTurn, -15) \
  X(kCastAtHand, 20) \
  X(kFreezeThreat, 25) \
  X(kFreezeThreatAtHand, 60) \
  X(kBlizzardThreat, 25) \
  X(kBlizzardThreatAtHand, 60) \
  X(kCrownThreat, 10) \
  X(kAmbushOfKing, 10) \
  X(kOwnBoostTotem, 35) \
  X(kBoostedPiece, 12) \
  X(kOwnSlowingTotem, 35) \
  X(kSlowedEnemy, 20) \
  X(kOwnFrostTotem, 45) \
  X(kPieceInFrost, 5) \
  X(kOwnResurrectionTotem, 400) \
  X(kResurrectionForQueen, 120) \
  X(kResurrectionAtRisk, -120) \
  X(kFrozenPawnTurn, -5) \
  X(kFrozenMinorTurn, -15) \
  X(kFrozenRookTurn, -15) \
  X(kFrozenQueenTurn, -35) \
  X(kFrozenPrey, 130) \
  X(kFrozenQuarry, 90) \
  X(kCrownTurn, 120) \
  X(kCrownAwayFromHome, 40) \
  X(kCrownPrey, 50) \
  X(kPortalEntry, 45) \
  X(kPortalNearKing, 50)

// The worth of holding each card: while it is of no use, ordinarily, and where it is at its best.
#define JACKDAW_ARCANE_CARD_WORTHS(X) \
  X(kSummonPawn, 50, 100, 130) \
  X(kSidestep, 0, 0, 0) \
  X(kBoostTotem, 0, 5, 5) \
  X(kSlowingTotem, 0, 5, 5) \
  X(kFreeze, 0, 20, 30) \
  X(kCrown, 0, 20, 30) \
  X(kReforge, 10, 60, 90) \
  X(kFrostTotem, 0, 5, 10) \
  X(kTeleport, 0, 10, 20) \
  X(kSummonKnight, 50, 250, 280) \
  X(kPortals, 0, 5, 5) \
  X(kSwap, 0, 5, 10) \
  X(kSummonQueen, 80, 400, 400) \
  X(kBlizzard, 0, 30, 80) \
  X(kBanish, 20, 50, 180) \
  X(kResurrectionTotem, 20, 200, 250)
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

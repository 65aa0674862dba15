#pragma once

#include "search/techniques.h"

// Every margin of the search: name, value, and the step by which a tuner varies it.
// Scores are in the units of eval/score.h. Reductions are in 1024ths of a ply, and so are other fractions.
// clang-format off
#define JACKDAW_MARGINS(X)                        \
  X(kAspirationWindow, 15, 3)                     \
  X(kAspirationGrowth, 407, 80)                   \
  X(kOptimism, 20, 7)                             \
  X(kRazorBase, 208, 45)                          \
  X(kRazorGrowth, 206, 30)                        \
  X(kReverseFutilityMargin, 74, 8)                \
  X(kReverseFutilityImproving, 75, 12)            \
  X(kReverseFutilityDoubt, 478, 120)              \
  X(kReverseFutilityLeast, 24, 7)                 \
  X(kReverseFutilityTrust, 475, 80)               \
  X(kNullMoveMargin, 107, 25)                     \
  X(kNullMoveMarginPerDepth, 11, 3)               \
  X(kNullMoveReduction, 4982, 350)                \
  X(kNullMoveLeadPerPly, 181, 30)                 \
  X(kProbCutMargin, 139, 25)                      \
  X(kProbCutImproving, 50, 15)                    \
  X(kHindsightMargin, 93, 25)                     \
  X(kLateMoveBase, 4044, 450)                     \
  X(kLateMoveGrowth, 1035, 120)                   \
  X(kFutilityBase, 105, 25)                       \
  X(kFutilityMargin, 90, 14)                      \
  X(kCaptureFutilityBase, 212, 35)                \
  X(kCaptureFutilityMargin, 202, 30)              \
  X(kHistoryPruning, 3797, 500)                   \
  X(kPruningHistory, 175, 25)                     \
  X(kPruningWasPv, 247, 200)                      \
  X(kQuietExchangeMargin, 26, 4)                  \
  X(kNoisyExchangeMargin, 143, 14)                \
  X(kCheckExchangeMargin, 272, 50)                \
  X(kDesperateCheckMargin, 305, 60)               \
  X(kSingularMargin, 943, 130)                    \
  X(kShallowSingularMargin, 37, 10)               \
  X(kDoubleExtensionMargin, 5, 4)                 \
  X(kDoubleExtensionPv, 213, 35)                  \
  X(kTripleExtensionMargin, 91, 15)               \
  X(kQuietReductionBase, 965, 120)                \
  X(kQuietReductionGrowth, 433, 30)               \
  X(kNoisyReductionBase, 26, 120)                 \
  X(kNoisyReductionGrowth, 344, 35)               \
  X(kReductionOffPv, 758, 160)                    \
  X(kReductionCutNode, 1643, 200)                 \
  X(kReductionWasPv, 1068, 180)                   \
  X(kReductionFormerPv, 538, 180)                 \
  X(kReductionDeepEntry, 371, 160)                \
  X(kReductionNoHashMove, 498, 200)               \
  X(kReductionNotImproving, 809, 160)             \
  X(kReductionNoisyHashMove, 629, 170)            \
  X(kReductionCheck, 896, 170)                    \
  X(kReductionKiller, 719, 170)                   \
  X(kReductionManyCutoffs, 903, 170)              \
  X(kReductionDoubt, 7, 2)                        \
  X(kReductionQuietHistory, 72, 14)               \
  X(kReductionNoisyHistory, 132, 22)              \
  X(kDeeperMargin, 47, 9)                         \
  X(kShallowerMargin, 9, 3)                       \
  X(kHistoryBonusPerDepth, 259, 30)               \
  X(kHistoryBonusOffset, 113, 20)                 \
  X(kHistoryBonusMax, 2271, 260)                  \
  X(kHistoryPenaltyPerDepth, 264, 40)             \
  X(kHistoryPenaltyOffset, 97, 25)                \
  X(kHistoryPenaltyMax, 1175, 260)                \
  X(kNoisyBonus, 1154, 150)                       \
  X(kNoisyPenalty, 1064, 150)                     \
  X(kFailLowBonus, 924, 140)                      \
  X(kCheckOrderBonus, 12861, 1800)                \
  X(kThreatOrderBonus, 7654, 1400)                \
  X(kVictimOrderWeight, 16, 2)                    \
  X(kGoodCaptureLoss, 60, 20)                     \
  X(kPawnCorrection, 46, 8)                       \
  X(kPieceCorrection, 45, 8)                      \
  X(kMoveCorrection, 50, 8)                       \
  X(kCorrectionRate, 138, 22)                     \
  X(kQuiescenceFutility, 199, 25)                 \
  X(kQuiescenceShortfall, 574, 130)               \
  X(kQuiescenceExchange, 48, 18)                  \
  X(kMaterialScaleBase, 820, 45)                  \
  X(kMaterialScalePerPiece, 16, 3)                \
  X(kMovesExpected, 25, 2)                        \
  X(kIncrementShare, 804, 60)                     \
  X(kSoftShare, 823, 60)                          \
  X(kHardMultiple, 4702, 450)                     \
  X(kTimeByStability, 78, 14)                     \
  X(kTimeByShare, 1785, 220)                      \
  X(kTimeByScore, 894, 190)
// clang-format on

namespace jackdaw::margin {

// A build for tuning makes them variables, and UCI options.
#ifdef JACKDAW_TUNING
#define JACKDAW_DEFINE_MARGIN(name, value, step) inline int name = value;
#else
#define JACKDAW_DEFINE_MARGIN(name, value, step) inline constexpr int name = value;
#endif
JACKDAW_MARGINS(JACKDAW_DEFINE_MARGIN)
#undef JACKDAW_DEFINE_MARGIN

}  // namespace jackdaw::margin

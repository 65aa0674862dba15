#pragma once

#include "search/techniques.h"

// Every margin of the search: name, value, and the step by which a tuner varies it.
// Scores are in the units of eval/score.h. Reductions are in 1024ths of a ply, and so are other fractions.
// clang-format off
#define JACKDAW_MARGINS(X)                        \
  X(kAspirationWindow, 14, 3)                     \
  X(kAspirationGrowth, 400, 80)                   \
  X(kOptimism, 24, 7)                             \
  X(kRazorBase, 200, 45)                          \
  X(kRazorGrowth, 200, 30)                        \
  X(kReverseFutilityMargin, 72, 8)                \
  X(kReverseFutilityImproving, 80, 12)            \
  X(kReverseFutilityDoubt, 512, 120)              \
  X(kReverseFutilityLeast, 20, 7)                 \
  X(kReverseFutilityTrust, 480, 80)               \
  X(kNullMoveMargin, 130, 25)                     \
  X(kNullMoveMarginPerDepth, 12, 3)               \
  X(kNullMoveReduction, 4900, 350)                \
  X(kNullMoveLeadPerPly, 200, 30)                 \
  X(kProbCutMargin, 210, 25)                      \
  X(kProbCutImproving, 50, 15)                    \
  X(kHashProbCutMargin, 380, 40)                  \
  X(kHindsightMargin, 110, 25)                    \
  X(kLateMoveBase, 3300, 450)                     \
  X(kLateMoveGrowth, 1000, 120)                   \
  X(kFutilityBase, 120, 25)                       \
  X(kFutilityMargin, 90, 14)                      \
  X(kCaptureFutilityBase, 230, 35)                \
  X(kCaptureFutilityMargin, 200, 30)              \
  X(kHistoryPruning, 3600, 500)                   \
  X(kPruningHistory, 160, 25)                     \
  X(kPruningWasPv, 200, 200)                      \
  X(kQuietExchangeMargin, 22, 4)                  \
  X(kNoisyExchangeMargin, 105, 14)                \
  X(kCheckExchangeMargin, 300, 50)                \
  X(kDesperateCheckMargin, 300, 60)               \
  X(kSingularMargin, 900, 130)                    \
  X(kShallowSingularMargin, 30, 10)               \
  X(kDoubleExtensionMargin, 13, 4)                \
  X(kDoubleExtensionPv, 180, 35)                  \
  X(kTripleExtensionMargin, 85, 15)               \
  X(kQuietReductionBase, 900, 120)                \
  X(kQuietReductionGrowth, 430, 30)               \
  X(kNoisyReductionBase, 100, 120)                \
  X(kNoisyReductionGrowth, 360, 35)               \
  X(kReductionOffPv, 800, 160)                    \
  X(kReductionCutNode, 1700, 200)                 \
  X(kReductionWasPv, 1000, 180)                   \
  X(kReductionFormerPv, 600, 180)                 \
  X(kReductionDeepEntry, 300, 160)                \
  X(kReductionNoHashMove, 500, 200)               \
  X(kReductionNotImproving, 750, 160)             \
  X(kReductionNoisyHashMove, 950, 170)            \
  X(kReductionCheck, 900, 170)                    \
  X(kReductionKiller, 800, 170)                   \
  X(kReductionManyCutoffs, 850, 170)              \
  X(kReductionDoubt, 6, 2)                        \
  X(kReductionQuietHistory, 115, 14)              \
  X(kReductionNoisyHistory, 130, 22)              \
  X(kDeeperMargin, 42, 9)                         \
  X(kShallowerMargin, 9, 3)                       \
  X(kHistoryBonusPerDepth, 230, 30)               \
  X(kHistoryBonusOffset, 100, 20)                 \
  X(kHistoryBonusMax, 2200, 260)                  \
  X(kHistoryPenaltyPerDepth, 290, 40)             \
  X(kHistoryPenaltyOffset, 100, 25)               \
  X(kHistoryPenaltyMax, 1700, 260)                \
  X(kNoisyBonus, 1024, 150)                       \
  X(kNoisyPenalty, 1024, 150)                     \
  X(kEvaluationSwingBonus, 7, 2)                  \
  X(kEvaluationSwingOffset, 40, 12)               \
  X(kFailLowBonus, 700, 140)                      \
  X(kCheckOrderBonus, 12000, 1800)                \
  X(kThreatOrderBonus, 7000, 1400)                \
  X(kVictimOrderWeight, 15, 2)                    \
  X(kGoodCaptureLoss, 50, 20)                     \
  X(kPawnCorrection, 54, 8)                       \
  X(kPieceCorrection, 44, 8)                      \
  X(kMoveCorrection, 48, 8)                       \
  X(kCorrectionRate, 140, 22)                     \
  X(kQuiescenceFutility, 190, 25)                 \
  X(kQuiescenceShortfall, 600, 130)               \
  X(kQuiescenceExchange, 45, 18)                  \
  X(kMaterialScaleBase, 820, 45)                  \
  X(kMaterialScalePerPiece, 16, 3)                \
  X(kMovesExpected, 22, 2)                        \
  X(kIncrementShare, 820, 60)                     \
  X(kSoftShare, 840, 60)                          \
  X(kHardMultiple, 4600, 450)                     \
  X(kTimeByStability, 72, 14)                     \
  X(kTimeByShare, 1740, 220)                      \
  X(kTimeByScore, 850, 190)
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

#pragma once

// The techniques that the tuner can switch off, each with the percentage of its games in which one side goes
// without. What is worth much is tried seldom, so that the rest are measured in a strong engine.
// clang-format off
#define JACKDAW_TECHNIQUES(X)                     \
  X(kAspiration, 15)                              \
  X(kLateMoveReductions, 2)                       \
  X(kReverseFutility, 10)                         \
  X(kNullMove, 20)                                \
  X(kLateMovePruning, 15)                         \
  X(kExchangePruning, 15)                         \
  X(kContinuationHistory, 10)                     \
  X(kCorrectionHistory, 15)                       \
  X(kSingularExtension, 25)                       \
  X(kFlexibleTime, 20)                            \
  X(kFutility, 40)                                \
  X(kCaptureHistory, 40)                          \
  X(kInternalReduction, 60)                       \
  X(kRazoring, 70)                                \
  X(kProbCut, 70)                                 \
  X(kHindsight, 70)                               \
  X(kCaptureFutility, 70)                         \
  X(kHistoryPruning, 70)                          \
  X(kSpareChecks, 70)                             \
  X(kDesperateCheck, 70)                          \
  X(kShallowSingular, 70)                         \
  X(kDoubleExtension, 70)                         \
  X(kNegativeExtension, 70)                       \
  X(kMultiCut, 70)                                \
  X(kDeeperOrShallower, 70)                       \
  X(kShallowerAfterGain, 70)                      \
  X(kTemperedCutoffs, 70)                         \
  X(kInheritedPv, 70)                             \
  X(kImprovingAboveBeta, 70)                      \
  X(kKiller, 70)                                  \
  X(kFailLowHistory, 70)                          \
  X(kFadingHistory, 70)                           \
  X(kOptimism, 70)
// clang-format on

namespace jackdaw::technique {

// A build for tuning makes them variables, and UCI options.
#ifdef JACKDAW_TUNING
#define JACKDAW_DEFINE_TECHNIQUE(name, percentage) inline int name = 1;
#else
#define JACKDAW_DEFINE_TECHNIQUE(name, percentage) inline constexpr bool name = true;
#endif
JACKDAW_TECHNIQUES(JACKDAW_DEFINE_TECHNIQUE)
#undef JACKDAW_DEFINE_TECHNIQUE

}  // namespace jackdaw::technique

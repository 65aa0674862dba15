#pragma once

// The techniques that the tuner can switch off, each with the percentage of its games in which one side goes
// without. What is worth much is tried seldom, so that the rest are measured in a strong engine. What is
// worth too little to measure alone shares a switch with its like.
// clang-format off
#define JACKDAW_TECHNIQUES(X)                     \
  X(kAspiration, 15)                              \
  X(kLateMoveReductions, 2)                       \
  X(kReverseFutility, 10)                         \
  X(kLateMovePruning, 15)                         \
  X(kSingularExtension, 25)                       \
  X(kFlexibleTime, 20)                            \
  X(kDepthAdjustments, 70)                        \
  X(kNodePruning, 70)                             \
  X(kMovePruning, 70)                             \
  X(kFurtherHistories, 70)                        \
  X(kAdjustedEvaluation, 70)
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

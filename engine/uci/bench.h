#pragma once

#include <cstdint>

#include "eval/network.h"

namespace jackdaw {

struct BenchResult {
  // The same on every platform, so it signs the search: it changes exactly when the search's behaviour does.
  std::uint64_t nodes = 0;
  std::int64_t elapsed_ms = 0;
};

inline constexpr int kDefaultBenchDepth = 13;

// Searches a fixed set of positions on one thread.
BenchResult run_bench(const Network* network, int depth);

}  // namespace jackdaw

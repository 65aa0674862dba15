#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "search/engine.h"
#include "uci/words.h"

namespace jackdaw {

// The values of the UCI options. A switch is 0 or 1.
struct UciOptions {
  int threads = 1;
  int hash_megabytes = Engine::kDefaultHashMegabytes;
  int lines = 1;
  int overhead_ms = SearchLimits().overhead_ms;
  int ponders = 0;
  int chess960 = 0;
  int level = SearchLimits::kTopLevel;
  int limits_strength = 0;
  int elo = kLevelRatings.back();
  int uses_network = 1;

  // The "option name ..." lines.
  static std::vector<std::string> describe();
  // Takes what follows "setoption".
  std::optional<Error> set(Words words);
};

}  // namespace jackdaw

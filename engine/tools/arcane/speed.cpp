#include "tools/arcane/speed.h"

#include <algorithm>
#include <cstdio>
#include <ctime>

#include "arcane/game/position_text.h"
#include "notation/text.h"
#include "tools/arcane/plain_search.h"
#include "tools/arcane/player.h"
#include "tools/files.h"

namespace jackdaw::arcane {

// In the processor's time, which other programs disturb less.
void compare_speeds(const Network& network, std::string_view positions, int depth, int seconds) {
  const auto ms_since = [](std::clock_t start) {
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  };
  SearchLimits limits;
  limits.depth = std::min(depth, SearchLimits::kMaxDepth);
  const std::clock_t patience = seconds * std::clock_t{CLOCKS_PER_SEC};
  Engine engine(&network, 1);
  double own_total = 0;
  double plain_total = 0;
  bool is_exact = true;
  while (!positions.empty()) {
    const std::string_view line = trim(take_field(positions, '\n'));
    if (line.empty() || line[0] == '#') continue;
    const Game game = or_fail(parse_position(line));
    engine.new_game();
    std::clock_t start = std::clock();
    const std::uint64_t nodes = engine.search(root_of(game), limits).nodes;
    const double own = ms_since(start);
    start = std::clock();
    const PlainResult baseline = search_plainly(network, game.position(), limits.depth, start + patience);
    const double plain = ms_since(start);
    std::printf("%4zu actions: %7.0f nodes in %7.2f ms; plain, %s%.0f nodes in %.0f ms: %.0f times\n",
                game.legal_actions().size(), static_cast<double>(nodes), own,
                baseline.is_finished ? "" : "unfinished after ", static_cast<double>(baseline.nodes), plain,
                plain / own);
    own_total += own;
    plain_total += plain;
    is_exact = is_exact && baseline.is_finished;
  }
  if (own_total == 0) fail("The file has no position");
  std::printf("In all, %s%.0f times as fast\n", is_exact ? "" : "at least ", plain_total / own_total);
}

}  // namespace jackdaw::arcane

// arcane_random_games [GAMES [AUDIT_INTERVAL [FIRST_SEED]]]: the long run of check_random_game.
#include <cinttypes>
#include <cstdio>

#include "arcane/random_games.h"
#include "notation/text.h"

int main(int argc, char** argv) {
  using namespace jackdaw;
  const auto argument = [&](int index, int otherwise) {
    return index < argc ? parse_count(argv[index]).value_or(-1) : otherwise;
  };
  const int games = argument(1, 100'000);
  const int audit_interval = argument(2, 50);
  const int first_seed = argument(3, 0);
  if (games < 1 || audit_interval < 1 || first_seed < 0) {
    std::fputs("Usage: arcane_random_games [GAMES [AUDIT_INTERVAL [FIRST_SEED]]]\n", stderr);
    return 2;
  }

  arcane::Tally tally;
  for (int seed = first_seed; seed < first_seed + games; ++seed) {
    const std::string fault = arcane::check_random_game(seed, audit_interval, tally);
    if (fault.empty()) continue;
    std::puts(fault.c_str());
    return 1;
  }
  const auto ended = [&tally](Status status) { return tally.endings[static_cast<int>(status)]; };
  std::printf("No fault in %d games: %" PRId64 " actions, %" PRId64
              " positions audited, at most %zu legal actions\n",
              games, tally.actions, tally.audits, tally.most_legal_actions);
  std::printf("Checkmate %" PRId64 ", stalemate %" PRId64 ", bare kings %" PRId64 ", threefold %" PRId64
              ", fifty turns %" PRId64 ", turn limit %" PRId64 "\n",
              ended(Status::kCheckmate), ended(Status::kStalemate), ended(Status::kInsufficient),
              ended(Status::kThreefold), ended(Status::kFifty), ended(Status::kTurnLimit));
}

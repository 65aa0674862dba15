// Self-play, the balance report, tuning and benchmarks for Arcane Chess. docs/arcane-engine.md explains them.
#include <algorithm>
#include <array>
#include <cstdio>
#include <ctime>
#include <fstream>

#include "arcane/game/game_text.h"
#include "arcane/game/names.h"
#include "arcane/game/position_text.h"
#include "eval/network_file.h"
#include "tools/arcane/fit.h"
#include "tools/arcane/game_file.h"
#include "tools/arcane/options.h"
#include "tools/arcane/plain_search.h"
#include "tools/arcane/puzzle_finder.h"
#include "tools/arcane/report.h"
#include "tools/arcane/self_play.h"
#include "tools/embedded_network.h"

namespace jackdaw::arcane {
namespace {

constexpr const char* kUsage = R"(Usage: jackdaw-arcane COMMAND FILE... [OPTIONS]

  play GAMES          Adds self-play games to the file, until it has enough
    --games 2000  --nodes 2000  --first-deal 1  --ending resign|mate
    --player NAME  --rival NAME    full, never-casts, casts-at-random, no-card-terms, level:N, weights:FILE
  duel GAMES          The same, with one card against another of its rarity; no --rival
    --rarity common|uncommon|rare|legendary    All four by default
  report GAMES...     Prints the balance report; with --out FILE.md, writes it and its charts
  fit GAMES...        Prints the weights that suit self-play games best, starting from those of --player
  puzzles GAMES...    Prints three positions for each card, composed from those of the games and proved
    --card NAME                    All sixteen by default
  speed POSITIONS     Times the search beside plain alpha-beta
    --depth 5  --seconds 600       The most that the baseline gets for each position)";

const Network& network() {
  static const std::unique_ptr<Network> kEmbedded = or_fail(parse_network(embedded_network()));
  return *kEmbedded;
}

std::vector<Game> read_games(const std::vector<std::string>& files) {
  std::vector<Game> games;
  for (const std::string& file : files) {
    Result<std::vector<Game>> more = parse_games(read_text_file(file));
    if (!more) fail(file + ": " + more.error().message);
    games.insert(games.end(), more->begin(), more->end());
  }
  return games;
}

std::optional<Rarity> rarity_of(const Options& options) {
  constexpr std::array<std::string_view, kRarityCount> kNames = {"common", "uncommon", "rare", "legendary"};
  if (!options.has("rarity")) return std::nullopt;
  const auto name = std::find(kNames.begin(), kNames.end(), options.text("rarity", ""));
  if (name == kNames.end()) fail("--rarity is common, uncommon, rare or legendary");
  return static_cast<Rarity>(name - kNames.begin());
}

void play(const Options& options, Series::Kind kind) {
  const std::string ending = options.text("ending", "resign");
  if (ending != "resign" && ending != "mate") fail("--ending is resign or mate");
  const Series series = {options.has("rival") ? Series::kMatch : kind,
                         static_cast<std::uint32_t>(options.number("first-deal", 1)), ending == "resign",
                         rarity_of(options)};
  const int games = options.number("games", 2000);
  const int nodes = options.number("nodes", 2000);
  Player player(network(), or_fail(parse_style(options.text("player", "full"))), nodes);
  Player rival(network(), or_fail(parse_style(options.text("rival", "full"))), nodes);

  const std::string& path = options.files()[0];
  std::ofstream file(path, std::ios::app);
  if (!file) fail("Cannot write " + path);
  for (auto number = static_cast<int>(read_games({path}).size()); number < games; ++number) {
    file << make_game_text(
                play_game(series, number, player, series.kind == Series::kMatch ? rival : player)) +
                "\n"
         << std::flush;
    if (!file) fail("Cannot write " + path);
  }
}

void report(const Options& options) {
  const std::filesystem::path page = options.text("out", "charts");
  const std::filesystem::path folder = std::filesystem::path(page).replace_extension();
  if (options.has("out") && page.extension() != ".md") fail("--out names a file that ends in .md");
  const Report made = make_report(measure_balance(read_games(options.files())), folder.filename());
  if (!options.has("out")) {
    std::fputs(made.markdown.c_str(), stdout);
    return;
  }
  std::error_code reported_by_write_file;
  std::filesystem::create_directories(folder, reported_by_write_file);
  for (const auto& [name, svg] : made.charts) write_file(folder / name, std::as_bytes(std::span(svg)));
  write_file(page, std::as_bytes(std::span(made.markdown)));
}

void fit(const Options& options) {
  const Fit result = fit_weights(network(), read_games(options.files()),
                                 or_fail(parse_style(options.text("player", "full"))).weights);
  if (result.positions == 0) fail("None of the games is a finished one with a Scores tag");
  std::printf("// %zu positions; the error falls from %.5f to %.5f\n%s", result.positions,
              result.error_before, result.error_after, make_weights_text(result.weights).c_str());
}

void puzzles(const Options& options) {
  CardSet cards = options.has("card") ? CardSet() : CardSet::all();
  if (options.has("card")) {
    const Card card = parse_card_id(options.text("card", ""));
    if (card == kNoCard) fail("--card takes a card such as summon-pawn");
    cards.add(card);
  }
  find_puzzles(read_games(options.files()), cards, [](const Puzzle& puzzle) {
    std::puts(make_puzzle_text(puzzle).c_str());
    std::fflush(stdout);
  });
}

// In the processor's time, which other programs disturb less.
void speed(const Options& options) {
  const auto ms_since = [](std::clock_t start) {
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  };
  SearchLimits limits;
  limits.depth = std::min(options.number("depth", 5), SearchLimits::kMaxDepth);
  const std::clock_t patience = options.number("seconds", 600) * std::clock_t{CLOCKS_PER_SEC};
  Engine engine(&network(), 1);
  double own_total = 0;
  double plain_total = 0;
  bool is_exact = true;
  const std::string content = read_text_file(options.files()[0]);
  for (std::string_view text = content; !text.empty();) {
    const std::string_view line = trim(take_field(text, '\n'));
    if (line.empty() || line[0] == '#') continue;
    const Game game = or_fail(parse_position(line));
    engine.new_game();
    std::clock_t start = std::clock();
    const std::uint64_t nodes = engine.search(root_of(game), limits).nodes;
    const double own = ms_since(start);
    start = std::clock();
    const PlainResult baseline = search_plainly(network(), game.position(), limits.depth, start + patience);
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

void run(const std::string& command, Arguments arguments) {
  if (command == "play")
    return play({arguments, {"games", "nodes", "first-deal", "ending", "player", "rival"}}, Series::kPlain);
  if (command == "duel")
    return play({arguments, {"games", "nodes", "first-deal", "ending", "player", "rarity"}}, Series::kDuel);
  if (command == "report") return report({arguments, {"out"}});
  if (command == "fit") return fit({arguments, {"player"}});
  if (command == "puzzles") return puzzles({arguments, {"card"}});
  if (command == "speed") return speed({arguments, {"depth", "seconds"}});
  fail(kUsage);
}

}  // namespace
}  // namespace jackdaw::arcane

int main(int count, char** arguments) {
  if (count < 2) jackdaw::fail(jackdaw::arcane::kUsage);
  jackdaw::arcane::run(arguments[1], {arguments + 2, arguments + count});
}

// Self-play, the balance report, tuning and benchmarks for Arcane Chess. docs/arcane-engine.md explains them.
#include <cstdio>
#include <fstream>
#include <span>

#include "arcane/game/game_text.h"
#include "arcane/game/names.h"
#include "eval/network_file.h"
#include "tools/arcane/fit.h"
#include "tools/arcane/game_file.h"
#include "tools/arcane/options.h"
#include "tools/arcane/puzzle_finder.h"
#include "tools/arcane/report.h"
#include "tools/arcane/self_play.h"
#include "tools/arcane/speed.h"
#include "tools/arcane/weights_text.h"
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
  if (!options.has("rarity")) return std::nullopt;
  for (const Rarity rarity : {kCommon, kUncommon, kRare, kLegendary}) {
    if (rarity_id(rarity) == options.text("rarity", "")) return rarity;
  }
  fail("--rarity is common, uncommon, rare or legendary");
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

  const std::string& path = options.only_file();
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
  const std::vector<Game> games = read_games(options.files());
  if (games.empty()) fail("There is no game to report on");
  const Report made = make_report(measure_balance(games), folder.filename());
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

void speed(const Options& options) {
  compare_speeds(network(), read_text_file(options.only_file()), options.number("depth", 5),
                 options.number("seconds", 600));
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
  if (command != "--help") fail(kUsage);
  std::puts(kUsage);
}

}  // namespace
}  // namespace jackdaw::arcane

int main(int count, char** arguments) {
  if (count < 2) jackdaw::fail(jackdaw::arcane::kUsage);
  jackdaw::arcane::run(arguments[1], {arguments + 2, arguments + count});
}

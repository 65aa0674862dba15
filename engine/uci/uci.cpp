#include "uci/uci.h"

#include <algorithm>
#include <array>
#include <chrono>
#include <utility>

#include "chess/perft.h"
#include "notation/fen.h"
#include "notation/uci_move.h"
#include "uci/bench.h"

namespace jackdaw {
namespace {

constexpr std::array<std::string_view, 13> kCommands = {
    "uci", "debug", "isready",   "setoption", "register", "ucinewgame", "position",
    "go",  "stop",  "ponderhit", "quit",      "bench",    "d"};

// The protocol has the engine pass over unknown words before a command. A line with no command stays whole.
Words from_command(std::string_view line) {
  for (Words words(line); !words.peek().empty(); words.next()) {
    if (std::ranges::contains(kCommands, words.peek())) return words;
  }
  return Words(line);
}

std::uint64_t fresh_seed() { return std::chrono::system_clock::now().time_since_epoch().count(); }

std::string describe(Score score) {
  return is_mate(score) ? "mate " + std::to_string(moves_to_mate(score))
                        : "cp " + std::to_string(to_centipawns(score));
}

std::string per_second(std::uint64_t nodes, std::int64_t elapsed_ms) {
  return std::to_string(nodes * 1000 / std::max<std::int64_t>(elapsed_ms, 1));
}

bool ends_by_itself(const GoCommand& command) {
  const SearchLimits& limits = command.limits;
  return !command.is_infinite && (limits.clock || limits.move_ms || limits.depth < SearchLimits::kMaxDepth ||
                                  limits.nodes != SearchLimits::kNoNodeLimit);
}

}  // namespace

Uci::Uci(const Network* network, Output output)
    : network_(network), output_(std::move(output)), engine_(network), seed_(fresh_seed()), thread_([this] {
        serve();
      }) {}

Uci::~Uci() {
  queue_.stop();
  finish();
}

bool Uci::handle(std::string_view typed) {
  const std::string line = replace_lookalikes(typed);
  const std::string_view command = from_command(line).next();
  if (command == "stop" || command == "quit") {
    queue_.stop();
  } else if (command == "ponderhit") {
    queue_.hit_ponder();
  } else if (command == "isready") {
    queue_.ask_ready();
  } else if (!command.empty() && command != "debug" && command != "register") {
    queue_.push(line);
  }
  return command != "quit";
}

void Uci::finish() {
  queue_.close();
  if (thread_.joinable()) thread_.join();
}

void Uci::serve() {
  while (const std::optional<std::string> line = queue_.next()) {
    if (const auto error = dispatch(from_command(*line))) print_error(*error);
  }
}

std::optional<Error> Uci::dispatch(Words words) {
  const std::string_view command = words.next();
  if (command == "setoption") return set_option(words);
  if (command == "position") return set_position(words);
  if (command == "bench") return bench(words);
  if (command == "go") {
    go(words);
  } else if (command == "uci") {
    identify();
  } else if (command == "ucinewgame") {
    engine_.new_game();
    seed_ = fresh_seed();
  } else if (command == "d") {
    print("Fen: " + make_fen(root_.position));
  } else {
    return Error{"There is no command " + quote(command)};
  }
  return std::nullopt;
}

void Uci::identify() {
  print("id name Jackdaw " JACKDAW_VERSION);
  print("id author The Jackdaw authors");
  for (const std::string& option : UciOptions::describe()) print(option);
  print("uciok");
}

std::optional<Error> Uci::set_option(Words words) {
  UciOptions changed = options_;
  if (auto error = changed.set(words)) return error;
  if (!engine_.set_hash(changed.hash_megabytes))
    return Error{"There is not enough memory for that hash table"};
  const bool switches_evaluation = changed.uses_network != options_.uses_network;
  options_ = changed;
  engine_.set_threads(options_.threads);
  if (switches_evaluation) {
    engine_.set_network(chosen_network());
    engine_.new_game();
  }
  return std::nullopt;
}

std::optional<Error> Uci::set_position(Words words) {
  Result<SearchRoot> root = parse_position(words);
  if (!root) return root.error();
  root_ = std::move(*root);
  return std::nullopt;
}

void Uci::go(Words words) {
  Result<GoCommand> command = parse_go(words, root_.position);
  if (!command) {
    print_error(command.error());
    // The interface waits for an answer to every search.
    if (words.peek() != "perft") print("bestmove 0000");
    return;
  }
  if (!command->unknown_word.empty()) print("info string Ignored " + quote(command->unknown_word));
  if (command->perft_depth > 0) {
    divide(command->perft_depth);
    return;
  }
  go_ = std::move(*command);
  go_.limits.lines = options_.lines;
  go_.limits.overhead_ms = options_.overhead_ms;
  go_.limits.level = options_.limits_strength != 0 ? level_nearest(options_.elo) : options_.level;
  go_.limits.seed = seed_;
  search();
}

std::optional<Error> Uci::bench(Words words) {
  const Result<std::int64_t> depth = words.peek().empty()
                                         ? kDefaultBenchDepth
                                         : parse_number(words.next(), "bench", 1, SearchLimits::kMaxDepth);
  if (!depth) return depth.error();
  const BenchResult result = run_bench(chosen_network(), static_cast<int>(*depth));
  print(std::to_string(result.nodes) + " nodes " + per_second(result.nodes, result.elapsed_ms) + " nps");
  return std::nullopt;
}

void Uci::divide(int depth) {
  std::uint64_t total = 0;
  for (const Move move : legal_moves(root_.position)) {
    Position after = root_.position;
    after.make(move);
    const std::uint64_t leaves = perft(after, depth - 1);
    total += leaves;
    print(make_uci_move(move, options_.chess960 != 0) + ": " + std::to_string(leaves));
  }
  print("");
  print("Nodes searched: " + std::to_string(total));
}

bool Uci::is_pondering() { return go_.ponders && !queue_.is_ponder_hit(); }

// A search with no end of its own gives way to the next command.
bool Uci::should_stop() {
  return queue_.is_stopped() || ((!ends_by_itself(go_) || is_pondering()) && queue_.is_awaited());
}

void Uci::search() {
  queue_.begin_search();
  const SearchReport report = engine_.search(root_, go_.limits, *this);
  queue_.end_search([this] { return should_stop() || (!go_.is_infinite && !is_pondering()); });
  if (report.lines.empty()) {
    print(root_.position.in_check() ? "info depth 0 score mate 0" : "info depth 0 score cp 0");
    print("bestmove 0000");
    return;
  }
  on_progress(report);
  const std::vector<Move>& line = report.lines[0].moves;
  const bool chess960 = options_.chess960 != 0;
  print("bestmove " + make_uci_move(line[0], chess960) +
        (line.size() > 1 ? " ponder " + make_uci_move(line[1], chess960) : ""));
}

void Uci::on_progress(const SearchReport& report) {
  const std::string effort = " nodes " + std::to_string(report.nodes) + " nps " +
                             per_second(report.nodes, report.elapsed_ms) + " hashfull " +
                             std::to_string(engine_.hash_used_per_mille()) + " time " +
                             std::to_string(report.elapsed_ms);
  const int shown = std::min(static_cast<int>(report.lines.size()), options_.lines);
  for (int index = 0; index < shown; ++index) {
    const SearchLine& line = report.lines[index];
    std::string text = "info depth " + std::to_string(report.depth) + " seldepth " +
                       std::to_string(report.deepest_ply) + " multipv " + std::to_string(index + 1) +
                       " score " + describe(line.score) + effort + " pv";
    for (const Move move : line.moves) text += ' ' + make_uci_move(move, options_.chess960 != 0);
    print(text);
  }
}

void Uci::print_error(const Error& error) { print("info string Error: " + error.message); }

void Uci::print(const std::string& line) {
  const std::lock_guard lock(output_mutex_);
  output_(line);
}

}  // namespace jackdaw

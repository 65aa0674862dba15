#include "uci/uci.h"

#include <chrono>
#include <utility>

#include "chess/perft.h"
#include "notation/fen.h"
#include "notation/uci_move.h"
#include "uci/bench.h"

namespace jackdaw {
namespace {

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
  signal(stop_, true);
  signal(quits_, true);
  thread_.join();
}

bool Uci::handle(std::string_view line) {
  Words words(line);
  const std::string_view command = words.next();
  if (command == "stop" || command == "quit") {
    signal(stop_, true);
    finish_search();
  } else if (const auto error = dispatch(command, words)) {
    print("info string Error: " + error->message);
  }
  return command != "quit";
}

std::optional<Error> Uci::dispatch(std::string_view command, Words words) {
  if (command == "setoption") return set_option(words);
  if (command == "position") return set_position(words);
  if (command == "go") return go(words);
  if (command == "bench") return bench(words);
  if (command == "uci") {
    identify();
  } else if (command == "isready") {
    print("readyok");
  } else if (command == "ponderhit") {
    signal(ponders_, false);
  } else if (command == "ucinewgame") {
    finish_search();
    engine_.new_game();
    seed_ = fresh_seed();
  } else if (command == "d") {
    print("Fen: " + make_fen(root_.position));
  } else if (!command.empty() && command != "debug" && command != "register") {
    return Error{"There is no command " + in_quotes(command)};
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
  finish_search();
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
  finish_search();
  root_ = std::move(*root);
  return std::nullopt;
}

std::optional<Error> Uci::go(Words words) {
  Result<GoCommand> command = parse_go(words, root_.position);
  if (!command) return command.error();
  finish_search();
  if (command->perft_depth > 0) {
    divide(command->perft_depth);
    return std::nullopt;
  }
  command->limits.lines = options_.lines;
  command->limits.overhead_ms = options_.overhead_ms;
  command->limits.level = options_.level;
  command->limits.seed = seed_;
  {
    const std::lock_guard lock(mutex_);
    stop_ = false;
    ponders_ = command->ponders;
    command_ = std::move(*command);
  }
  changed_.notify_all();
  return std::nullopt;
}

std::optional<Error> Uci::bench(Words words) {
  const Result<std::int64_t> depth = words.peek().empty()
                                         ? kDefaultBenchDepth
                                         : parse_number(words.next(), "bench", 1, SearchLimits::kMaxDepth);
  if (!depth) return depth.error();
  finish_search();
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

void Uci::finish_search() {
  std::unique_lock lock(mutex_);
  if (command_ && (ponders_ || !ends_by_itself(*command_))) {
    stop_ = true;
    changed_.notify_all();
  }
  changed_.wait(lock, [this] { return !command_; });
}

void Uci::signal(std::atomic<bool>& flag, bool value) {
  {
    const std::lock_guard lock(mutex_);
    flag = value;
  }
  changed_.notify_all();
}

void Uci::serve() {
  std::unique_lock lock(mutex_);
  for (;;) {
    changed_.wait(lock, [this] { return command_ || quits_; });
    if (!command_) return;
    const GoCommand command = *command_;
    lock.unlock();
    search(command);
    lock.lock();
    command_.reset();
    changed_.notify_all();
  }
}

void Uci::search(const GoCommand& command) {
  const SearchReport report = engine_.search(root_, command.limits, *this);
  {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return stop_ || (!command.is_infinite && !ponders_); });
  }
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

void Uci::print(const std::string& line) {
  const std::lock_guard lock(output_mutex_);
  output_(line);
}

}  // namespace jackdaw

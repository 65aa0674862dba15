// The search as the worker sees it. The shapes of the objects are in module.ts and types.ts.
#include <emscripten/bind.h>
#include <emscripten/heap.h>

#include <memory>
#include <string>
#include <utility>

#include "eval/network_file.h"
#include "notation/fen.h"
#include "notation/san.h"
#include "notation/uci_move.h"
#include "review/judge.h"
#include "review_objects.h"

namespace jackdaw {
namespace {

using emscripten::val;

// The page sends a move on, draws it and presses the clock before the time stops running.
constexpr int kPageOverheadMs = 50;

Result<SearchRoot> root_of(const val& request) {
  const Result<Position> start = parse_fen(request["startFen"].as<std::string>());
  if (!start) return start.error();
  SearchRoot root(*start);
  const val moves = request["moves"];
  for (int index = 0; index < moves["length"].as<int>(); ++index) {
    const Result<Move> move = parse_uci_move_or_pass(root.position, moves[index].as<std::string>());
    if (!move) return move.error();
    root.play(*move);
  }
  return root;
}

SearchLimits limits_of(const val& request) {
  const auto read = [](const val& number, auto& target) {
    if (number.isNumber()) target = static_cast<std::int64_t>(number.as<double>());
  };
  SearchLimits limits;
  limits.overhead_ms = kPageOverheadMs;
  read(request["level"], limits.level);
  read(request["seed"], limits.seed);
  read(request["depth"], limits.depth);
  read(request["nodes"], limits.nodes);
  read(request["ms"], limits.move_ms);
  read(request["lines"], limits.lines);
  if (const val clock = request["clock"]; !clock.isUndefined()) {
    limits.clock = SearchClock{};
    read(clock["remainingMs"], limits.clock->remaining_ms);
    read(clock["incrementMs"], limits.clock->increment_ms);
  }
  if (request["level"].isNumber() && limits.level == SearchLimits::kTopLevel && !limits.move_ms) {
    limits.patience_ms = top_level_patience_ms(limits.clock.has_value());
  }
  return limits;
}

val to_js(const SearchLine& line, bool chess960) {
  val moves = val::array();
  int index = 0;
  for (const Move move : line.moves) moves.set(index++, make_uci_move(move, chess960));
  val result = val::object();
  result.set("moves", moves);
  result.set("centipawns", is_mate(line.score) ? val::null() : val(to_centipawns(line.score)));
  result.set("mate", is_mate(line.score) ? val(moves_to_mate(line.score)) : val::null());
  return result;
}

val to_js(const SearchReport& report, bool chess960) {
  val lines = val::array();
  int index = 0;
  for (const SearchLine& line : report.lines) lines.set(index++, to_js(line, chess960));
  val result = val::object();
  result.set("depth", report.depth);
  result.set("nodes", static_cast<double>(report.nodes));
  result.set("elapsedMs", static_cast<double>(report.elapsed_ms));
  result.set("lines", lines);
  return result;
}

class HostListener : public SearchListener {
 public:
  HostListener(val host, bool chess960, bool wants_progress)
      : host_(std::move(host)), chess960_(chess960), wants_progress_(wants_progress) {}

  bool should_stop() override {
    val answer = host_.call<val>("shouldStop");
#ifndef __EMSCRIPTEN_PTHREADS__
    if (!answer.isFalse()) answer = answer.await();
#endif
    return answer.isTrue();
  }

  void on_progress(const SearchReport& report) override {
    if (wants_progress_) host_.call<void>("onProgress", to_js(report, chess960_));
  }

 private:
  val host_;
  bool chess960_;
  bool wants_progress_;
};

// A method that is refused returns the cause as a string.
class SearchModule {
 public:
  std::string load_network(const std::string& bytes) {
    auto parsed = parse_network({reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()});
    if (!parsed) return parsed.error().message;
    network_ = std::move(*parsed);
    engine_.set_network(network_.get());
    return "";
  }

  bool set_hash(int megabytes) { return engine_.set_hash(megabytes); }
  void set_threads(int count) { engine_.set_threads(count); }
  bool threads_have_started() const { return engine_.threads_have_started(); }

  val search(const val& request, const val& host) {
    const Result<SearchRoot> root = root_of(request);
    if (!root) return val(root.error().message);
    const bool chess960 = request["chess960"].isTrue();
    HostListener listener(host, chess960, true);
    return to_js(engine_.search(*root, limits_of(request), listener), chess960);
  }

  val judge(const val& request, const val& host) {
    const Result<SearchRoot> root = root_of(request);
    if (!root) return val(root.error().message);
    const Result<Move> move = parse_san(root->position, request["move"].as<std::string>());
    if (!move) return val(move.error().message);
    const bool chess960 = request["chess960"].isTrue();
    HostListener listener(host, chess960, false);
    const Verdict verdict = judge_move(engine_, *root, *move, request["isTheory"].isTrue(), listener);
    return describe_verdict(root->position, verdict, chess960);
  }

  val summarise(const val& request, const val& /*host*/) { return describe_summary(request["moves"]); }

 private:
  std::unique_ptr<Network> network_;
  // The smallest table, since the worker sets its size next, and memory that has grown never shrinks.
  Engine engine_{nullptr, 1};
};

EMSCRIPTEN_BINDINGS(search) {
  emscripten::class_<SearchModule>("Search")
      .constructor()
      .function("loadNetwork", &SearchModule::load_network)
      .function("setHash", &SearchModule::set_hash)
      .function("setThreads", &SearchModule::set_threads)
      .function("threadsHaveStarted", &SearchModule::threads_have_started)
      .function("search", &SearchModule::search)
      .function("judge", &SearchModule::judge)
      .function("summarise", &SearchModule::summarise);
  emscripten::function("memoryBytes", &emscripten_get_heap_size);
}

}  // namespace
}  // namespace jackdaw

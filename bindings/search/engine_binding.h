// What the search modules of chess and Arcane share. The shapes of the objects are in module.ts and types.ts.
#pragma once

#include <emscripten/bind.h>
#include <emscripten/heap.h>

#include <memory>
#include <string>
#include <utility>

#include "search/engine.h"
#include "search/network_binding.h"

namespace jackdaw {

using emscripten::val;

inline SearchLimits limits_of(const val& request) {
  // The page sends a move on, draws it and presses the clock before the time stops running.
  constexpr int kPageOverheadMs = 50;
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

// `spell` gives the text of a move.
val describe_report(const auto& report, const auto& spell) {
  val lines = val::array();
  int line_count = 0;
  for (const auto& line : report.lines) {
    val moves = val::array();
    int move_count = 0;
    for (const auto move : line.moves) moves.set(move_count++, spell(move));
    val described = val::object();
    described.set("moves", moves);
    described.set("centipawns", is_mate(line.score) ? val::null() : val(to_centipawns(line.score)));
    described.set("mate", is_mate(line.score) ? val(moves_to_mate(line.score)) : val::null());
    lines.set(line_count++, described);
  }
  val result = val::object();
  result.set("depth", report.depth);
  result.set("nodes", static_cast<double>(report.nodes));
  result.set("elapsedMs", static_cast<double>(report.elapsed_ms));
  result.set("lines", lines);
  return result;
}

// Asks the worker whether to stop.
template <typename Move>
class HostListener : public BasicSearchListener<Move> {
 public:
  explicit HostListener(val host) : host_(std::move(host)) {}

  bool should_stop() override {
    val answer = host_.call<val>("shouldStop");
#ifndef __EMSCRIPTEN_PTHREADS__
    if (!answer.isFalse()) answer = answer.await();
#endif
    return answer.isTrue();
  }

 protected:
  val host_;
};

// The engine of a module, and the methods that set it up. A method that is refused returns the cause as a
// string.
template <typename Variant>
class EngineHolder {
 public:
  // Binds those methods, for a class that derives from this one and adds its tasks.
  template <typename Module>
  static emscripten::class_<Module> bind() {
    emscripten::function("memoryBytes", &emscripten_get_heap_size);
    emscripten::class_<Module> bound("Search");
    bound.constructor()
        .function(
            "loadNetwork",
            +[](Module& module, const std::string& bytes) { return module.load_network(bytes); })
        .function(
            "setHash", +[](Module& module, int megabytes) { return module.engine_.set_hash(megabytes); })
        .function(
            "setThreads", +[](Module& module, int count) { module.engine_.set_threads(count); })
        .function(
            "threadsHaveStarted", +[](Module& module) { return module.engine_.threads_have_started(); });
    return bound;
  }

 protected:
  // The smallest table, since the worker sets its size next, and memory that has grown never shrinks.
  BasicEngine<Variant> engine_{nullptr, 1};

 private:
  std::string load_network(const std::string& bytes) {
    std::string fault = read_network(bytes, network_);
    if (fault.empty()) engine_.set_network(network_.get());
    return fault;
  }

  std::unique_ptr<Network> network_;
};

}  // namespace jackdaw

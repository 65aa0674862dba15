// Mirrored by ClockHandle in types.ts.
#include <emscripten/bind.h>

#include "describe.h"
#include "game/clock.h"

namespace jackdaw {
namespace {

// A side that may be missing crosses as 0 for White, 1 for Black or -1.
int index_of(std::optional<Color> side) { return side ? static_cast<int>(*side) : -1; }

void restore(Clock& clock, double white_initial, double white_increment, double white_remaining,
             double black_initial, double black_increment, double black_remaining, int turn) {
  clock = Clock({{{{white_initial, white_increment}, {black_initial, black_increment}}},
                 {white_remaining, black_remaining},
                 turn < 0 ? std::nullopt : std::optional(side_of(turn == 0))});
}

double initial(const Clock& clock, bool white) { return clock.control(side_of(white)).initial; }
double increment(const Clock& clock, bool white) { return clock.control(side_of(white)).increment; }
double settled(const Clock& clock, bool white) { return clock.remaining(side_of(white)); }
double remaining(const Clock& clock, bool white, double now) { return clock.remaining(side_of(white), now); }
int turn(const Clock& clock) { return index_of(clock.turn()); }
int running(const Clock& clock) { return index_of(clock.running()); }
int flagged(const Clock& clock, double now) { return index_of(clock.flagged(now)); }
void start(Clock& clock, bool white, double now) { clock.start(side_of(white), now); }
bool deduct(Clock& clock, bool white, double time) { return clock.deduct(side_of(white), time); }

}  // namespace

EMSCRIPTEN_BINDINGS(clock) {
  emscripten::class_<Clock>("Clock")
      .constructor<>()
      .function("restore", restore)
      .function("initial", initial)
      .function("increment", increment)
      .function("settled", settled)
      .function("remaining", remaining)
      .function("turn", turn)
      .function("running", running)
      .function("flagged", flagged)
      .function("start", start)
      .function("deduct", deduct)
      .function("reset", &Clock::reset)
      .function("press", &Clock::press)
      .function("pause", &Clock::pause)
      .function("resume", &Clock::resume);
}

}  // namespace jackdaw

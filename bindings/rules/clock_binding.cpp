// Mirrored by ClockHandle in types.ts.
#include "boundary.h"
#include "describe.h"
#include "game/clock.h"

namespace jackdaw::clock_binding {
namespace {

// A side that may be missing crosses as 0 for White, 1 for Black or -1.
int index_of(std::optional<Color> side) { return side ? static_cast<int>(*side) : -1; }

}  // namespace

[[clang::export_name("Clock_new")]] Clock* create() { return new Clock(); }

[[clang::export_name("Clock_delete")]] void destroy(Clock* clock) { delete clock; }

[[clang::export_name("Clock_restore")]] void restore(Clock& clock, double white_initial,
                                                     double white_increment, double white_remaining,
                                                     double black_initial, double black_increment,
                                                     double black_remaining, int turn) {
  clock = Clock({{{{white_initial, white_increment}, {black_initial, black_increment}}},
                 {white_remaining, black_remaining},
                 turn < 0 ? std::nullopt : std::optional(side_of(turn == 0))});
}

[[clang::export_name("Clock_initial")]] double initial(const Clock& clock, bool white) {
  return clock.control(side_of(white)).initial;
}

[[clang::export_name("Clock_increment")]] double increment(const Clock& clock, bool white) {
  return clock.control(side_of(white)).increment;
}

[[clang::export_name("Clock_settled")]] double settled(const Clock& clock, bool white) {
  return clock.remaining(side_of(white));
}

[[clang::export_name("Clock_remaining")]] double remaining(const Clock& clock, bool white, double now) {
  return clock.remaining(side_of(white), now);
}

[[clang::export_name("Clock_turn")]] int turn(const Clock& clock) { return index_of(clock.turn()); }

[[clang::export_name("Clock_running")]] int running(const Clock& clock) { return index_of(clock.running()); }

[[clang::export_name("Clock_flagged")]] int flagged(const Clock& clock, double now) {
  return index_of(clock.flagged(now));
}

[[clang::export_name("Clock_start")]] void start(Clock& clock, bool white, double now) {
  clock.start(side_of(white), now);
}

[[clang::export_name("Clock_deduct")]] void deduct(Clock& clock, bool white, double time) {
  reply_flag(clock.deduct(side_of(white), time));
}

[[clang::export_name("Clock_reset")]] void reset(Clock& clock) { clock.reset(); }

[[clang::export_name("Clock_press")]] void press(Clock& clock, double now) { reply_flag(clock.press(now)); }

[[clang::export_name("Clock_pause")]] void pause(Clock& clock, double now) { clock.pause(now); }

[[clang::export_name("Clock_resume")]] void resume(Clock& clock, double now) { clock.resume(now); }

}  // namespace jackdaw::clock_binding

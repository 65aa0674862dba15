#pragma once

#include <optional>

#include "chess/types.h"

namespace jackdaw {

// Fractions are kept, so that rounding cannot add up over a game.
using Milliseconds = double;

struct TimeControl {
  Milliseconds initial = 600'000;
  Milliseconds increment = 0;
};

// A chess clock with no timer of its own: each call says what time it is. A late call loses nothing, and a
// timestamp that runs backwards gives nothing back.
class Clock {
 public:
  struct State {
    ByColor<TimeControl> control = {};
    ByColor<Milliseconds> remaining = {control[kWhite].initial, control[kBlack].initial};
    // Whose time runs, or would run but for a pause.
    std::optional<Color> turn = std::nullopt;
  };

  Clock() = default;
  // Paused.
  explicit Clock(const State& state) : state_(state) {}

  State save(Milliseconds now) const;
  const TimeControl& control(Color side) const { return state_.control[side]; }
  std::optional<Color> turn() const { return state_.turn; }
  Milliseconds remaining(Color side, Milliseconds now) const;
  // As of the last change.
  Milliseconds remaining(Color side) const { return state_.remaining[side]; }
  std::optional<Color> running() const { return running_since_ ? state_.turn : std::nullopt; }
  std::optional<Color> flagged(Milliseconds now) const;

  // Stops, and gives both sides their initial time.
  void reset() { *this = Clock(State{state_.control}); }
  void start(Color side, Milliseconds now);
  // Adds the increment and hands over. False before the start and after a flag has fallen.
  bool press(Milliseconds now);
  void pause(Milliseconds now);
  void resume(Milliseconds now);
  void grant(Color side, Milliseconds time) { state_.remaining[side] += time; }
  // Returns whether the side has time left.
  bool deduct(Color side, Milliseconds time);

 private:
  // Books the time that has run so far.
  void settle(Milliseconds now);

  State state_;
  std::optional<Milliseconds> running_since_;
};

}  // namespace jackdaw

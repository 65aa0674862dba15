#include "game/clock.h"

#include <algorithm>

namespace jackdaw {

Clock::State Clock::save(Milliseconds now) const {
  return {state_.control, {remaining(kWhite, now), remaining(kBlack, now)}, state_.turn};
}

Milliseconds Clock::remaining(Color side, Milliseconds now) const {
  const Milliseconds elapsed = running() == side ? std::max(now - *running_since_, 0.0) : 0.0;
  return std::max(state_.remaining[side] - elapsed, 0.0);
}

std::optional<Color> Clock::flagged(Milliseconds now) const {
  const Color first = state_.turn.value_or(kWhite);
  for (const Color side : {first, ~first}) {
    if (remaining(side, now) <= 0) return side;
  }
  return std::nullopt;
}

void Clock::start(Color side, Milliseconds now) {
  settle(now);
  state_.turn = side;
  resume(now);
}

bool Clock::press(Milliseconds now) {
  settle(now);
  if (!state_.turn || flagged(now)) return false;
  const Color side = *state_.turn;
  state_.remaining[side] += state_.control[side].increment;
  state_.turn = ~side;
  return true;
}

void Clock::pause(Milliseconds now) {
  settle(now);
  running_since_.reset();
}

void Clock::resume(Milliseconds now) {
  if (state_.turn && !running_since_) running_since_ = now;
}

bool Clock::deduct(Color side, Milliseconds time) {
  state_.remaining[side] = std::max(state_.remaining[side] - time, 0.0);
  return state_.remaining[side] > 0;
}

void Clock::settle(Milliseconds now) {
  state_ = save(now);
  if (running_since_) running_since_ = std::max(now, *running_since_);
}

}  // namespace jackdaw

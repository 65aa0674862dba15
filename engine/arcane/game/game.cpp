#include "arcane/game/game.h"

#include <algorithm>

#include "arcane/rules/actions.h"

namespace jackdaw::arcane {

Game::Game(std::shared_ptr<const Deal> deal, const Position& start)
    : deal_(std::move(deal)), start_(start), position_(start) {
  add_stop(true);
}

Result<Game> Game::starting_at(const Setup& setup, const Deal& deal) {
  auto owned = std::make_shared<const Deal>(deal);
  const Result<Position> start = Position::from_setup(setup, *owned);
  if (!start) return start.error();
  return Game(std::move(owned), *start);
}

// A game has at most a few hundred actions, so replaying them is cheaper than keeping the means to undo each.
Position Game::position_after(int count) const {
  const bool is_ahead = count >= cursor_;
  Position position = is_ahead ? position_ : start_;
  for (int index = is_ahead ? cursor_ : 0; index < count; ++index) position.make(actions_[index]);
  return position;
}

std::vector<Action> Game::legal_actions() const {
  return is_over() ? std::vector<Action>() : arcane::legal_actions(position_);
}

std::vector<Key> Game::repetition_keys() const {
  std::vector<Key> keys;
  for (int index = 0; index <= cursor_; ++index) {
    if (stops_[index].begins_turn) keys.push_back(stops_[index].repetition_key);
  }
  return keys;
}

void Game::play(Action action) {
  truncate(cursor_);
  position_.make(action);
  actions_.push_back(action);
  ++cursor_;
  add_stop(!action.is_draft());
}

void Game::go_to(int count) {
  if (count != cursor_) position_ = position_after(count);
  cursor_ = count;
}

void Game::truncate(int count) {
  go_to(count);
  actions_.resize(count);
  stops_.resize(count + 1);
  declared_.reset();
}

int Game::take_back(Color side) {
  for (int index = length(); index-- > 0;) {
    if (stops_[index].turn != side || actions_[index].is_draft()) continue;
    const int removed = length() - index;
    truncate(index);
    return removed;
  }
  return 0;
}

std::optional<Outcome> Game::outcome() const {
  const Stop& end = stops_.back();
  if (end.status == Status::kOngoing) return declared_;
  const bool is_mate = end.status == Status::kCheckmate;
  return Outcome{is_mate ? std::optional(~end.turn) : std::nullopt, Outcome::kOnTheBoard, end.status};
}

void Game::flag(Color side) {
  const bool loses = several(position_after(length()).pieces(~side));
  declare({loses ? std::optional(~side) : std::nullopt, Outcome::kTimeout});
}

bool Game::mark_abandoned() {
  if (declared_) declared_->cause = Outcome::kUnknown;
  return declared_.has_value();
}

bool Game::advance(Clock& clock, Milliseconds now) const {
  if (!clock.turn() || clock.flagged(now)) return false;
  if (cursor_ > 0 && stops_[cursor_].begins_turn) {
    clock.press(now);
    const Action last = actions_[cursor_ - 1];
    if (last.is_cast() && deal().side_effect(last.card()) == SideEffect::kClockGift) {
      clock.grant(position_.turn(), deal().table().gift_ms);
    }
  }
  position_.is_drafting() || is_over() ? clock.pause(now) : clock.resume(now);
  return true;
}

void Game::add_stop(bool begins_turn) {
  const Status status = begins_turn ? judge_new_turn() : Status::kOngoing;
  stops_.push_back({position_.repetition_key(), status, position_.turn(), begins_turn});
}

Status Game::judge_new_turn() const {
  if (!has_move(position_)) return position_.in_check() ? Status::kCheckmate : Status::kStalemate;
  if (position_.has_bare_kings()) return Status::kInsufficient;
  const auto is_same = [this](const Stop& stop) {
    return stop.begins_turn && stop.repetition_key == position_.repetition_key();
  };
  if (std::ranges::count_if(stops_, is_same) >= 2) return Status::kThreefold;
  if (position_.is_past_fifty_turns()) return Status::kFifty;
  return position_.is_past_last_turn() ? Status::kTurnLimit : Status::kOngoing;
}

void Game::declare(const Outcome& outcome) {
  if (!this->outcome()) declared_ = outcome;
}

}  // namespace jackdaw::arcane

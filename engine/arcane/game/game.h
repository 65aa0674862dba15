#pragma once

#include <memory>
#include <vector>

#include "arcane/rules/position.h"
#include "game/clock.h"
#include "game/outcome.h"

namespace jackdaw::arcane {

// A start, a line of actions, and a cursor on that line. Its copies share the Deal, which lives as long as
// any of them.
class Game {
 public:
  explicit Game(const Deal& deal) : Game(*starting_at({}, deal)) {}
  static Result<Game> starting_at(const Setup& setup, const Deal& deal);

  const Deal& deal() const { return *deal_; }
  const Position& start() const { return start_; }
  const std::vector<Action>& actions() const { return actions_; }
  int length() const { return static_cast<int>(actions_.size()); }
  // After so many actions, from 0 to length().
  Position position_after(int count) const;

  // How many actions lead to the cursor.
  int cursor() const { return cursor_; }
  const Position& position() const { return position_; }
  Status status() const { return stops_[cursor_].status; }
  // Whether the game ends at the cursor, on the board or otherwise.
  bool is_over() const { return cursor_ == length() && outcome(); }
  // None where the game is over.
  std::vector<Action> legal_actions() const;
  // For each turn up to the cursor's, which is the last.
  std::vector<Key> repetition_keys() const;

  // The action must be legal, and the game not over. Whatever followed the cursor goes.
  void play(Action action);
  // From 0 to length(), like truncate.
  void go_to(int count);
  // Keeps so many actions and no declared outcome, and goes to the end.
  void truncate(int count);
  // Removes the side's last move or cast and all that follows. Returns how many actions went.
  int take_back(Color side);

  // How the line ends, wherever the cursor is.
  std::optional<Outcome> outcome() const;
  // These three leave a finished game as it is.
  void resign(Color side) { declare({~side, Outcome::kResignation}); }
  void agree_draw() { declare({std::nullopt, Outcome::kAgreement}); }
  void flag(Color side);
  // Keeps the result of one of those, but not its cause: a player left. False if there is no such result.
  bool mark_abandoned();

  // Does to a clock what the action before the cursor calls for. False if it has not started or a flag has
  // fallen.
  bool advance(Clock& clock, Milliseconds now) const;

  // Those of the user, as opposed to those that the game's text derives.
  Tags tags;

 private:
  // The position after a number of actions.
  struct Stop {
    Key repetition_key;
    Status status;
    Color turn;
    // False after a draft.
    bool begins_turn;
  };

  Game(std::shared_ptr<const Deal> deal, const Position& start);

  void add_stop(bool begins_turn);
  Status judge_new_turn() const;
  void declare(const Outcome& outcome);

  std::shared_ptr<const Deal> deal_;
  Position start_;
  Position position_;
  std::vector<Action> actions_;
  // One more than the actions.
  std::vector<Stop> stops_;
  int cursor_ = 0;
  std::optional<Outcome> declared_;
};

}  // namespace jackdaw::arcane

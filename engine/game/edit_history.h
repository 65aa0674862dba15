#pragma once

#include <memory>
#include <vector>

#include "game/game.h"

namespace jackdaw {

// Undo and redo, by copies of the game. They are cheap, since a tree is one array and shares its annotations.
class EditHistory {
 public:
  static constexpr std::size_t kMaxEdits = 200;

  // All that changes the game between the two calls is one edit.
  void begin(const Game& game) { before_ = std::make_unique<Game>(game); }
  void end(const Game& game);
  void forget();

  bool can_undo() const { return !past_.empty(); }
  bool can_redo() const { return !future_.empty(); }
  bool undo(Game& game) { return travel(game, past_, future_); }
  bool redo(Game& game) { return travel(game, future_, past_); }

 private:
  using Games = std::vector<std::unique_ptr<Game>>;

  static bool travel(Game& game, Games& from, Games& to);

  std::unique_ptr<Game> before_;
  Games past_;
  Games future_;
};

}  // namespace jackdaw

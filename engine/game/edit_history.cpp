#include "game/edit_history.h"

#include <algorithm>
#include <utility>

namespace jackdaw {

void EditHistory::end(const Game& game) {
  std::unique_ptr<Game> before = std::move(before_);
  if (!before || before->revision() == game.revision()) return;
  future_.clear();
  // A huge game keeps fewer copies.
  constexpr std::size_t kMaxMovesKept = 4'000'000;
  const std::size_t most = std::clamp<std::size_t>(kMaxMovesKept / (game.tree().size() + 1), 1, kMaxEdits);
  while (past_.size() >= most) past_.erase(past_.begin());
  past_.push_back(std::move(before));
}

void EditHistory::forget() {
  before_.reset();
  past_.clear();
  future_.clear();
}

bool EditHistory::travel(Game& game, Games& from, Games& to) {
  if (from.empty()) return false;
  to.push_back(std::move(from.back()));
  from.pop_back();
  std::swap(game, *to.back());
  return true;
}

}  // namespace jackdaw

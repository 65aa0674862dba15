#include "game/cursor.h"

#include <algorithm>

#include "chess/material.h"
#include "chess/movegen.h"

namespace jackdaw {

// Mate outranks every draw, and draws that end the game outrank those that must be claimed.
Status Cursor::status() const {
  if (count_legal_moves(position_) == 0)
    return position_.in_check() ? Status::kCheckmate : Status::kStalemate;
  if (is_insufficient_material(position_)) return Status::kInsufficient;
  const int seen = occurrences();
  if (seen >= 5) return Status::kFivefold;
  if (position_.halfmove_clock() >= 150) return Status::kSeventyFive;
  if (seen >= 3) return Status::kThreefold;
  return position_.halfmove_clock() >= 100 ? Status::kFifty : Status::kOngoing;
}

void Cursor::enter(const MoveTree& tree, NodeId child) {
  const Move move = tree.move(child);
  const Piece captured = move == Move::null() ? kNoPiece : position_.victim(move);
  steps_.push_back({child, move, captured, make_recorded(position_, move)});
}

bool Cursor::forward(const MoveTree& tree) {
  const NodeId child = tree.first_child(node());
  if (child != NodeId::kNone) enter(tree, child);
  return child != NodeId::kNone;
}

void Cursor::back() {
  unmake_recorded(position_, steps_.back().move, steps_.back().undo);
  steps_.pop_back();
}

Position Cursor::previous_position() const {
  Position previous = position_;
  unmake_recorded(previous, steps_.back().move, steps_.back().undo);
  return previous;
}

Position Cursor::position_at(const MoveTree& tree, NodeId target) const {
  std::vector<NodeId> path;
  for (; !has_passed(tree, target); target = tree.parent(target)) path.push_back(target);
  Position position = position_;
  for (int step = ply(); step-- > tree.ply(target);)
    unmake_recorded(position, steps_[step].move, steps_[step].undo);
  for (; !path.empty(); path.pop_back()) make_recorded(position, tree.move(path.back()));
  return position;
}

bool Cursor::has_passed(const MoveTree& tree, NodeId id) const {
  return id == NodeId::kRoot || (tree.ply(id) <= ply() && steps_[tree.ply(id) - 1].node == id);
}

void Cursor::go_to(const MoveTree& tree, NodeId target) {
  std::vector<NodeId> path;
  for (; !has_passed(tree, target); target = tree.parent(target)) path.push_back(target);
  while (node() != target) back();
  for (; !path.empty(); path.pop_back()) enter(tree, path.back());
}

bool Cursor::walk(const MoveTree& tree) {
  NodeId next = tree.first_child(node());
  for (; next == NodeId::kNone && ply() > 0; back()) next = tree.next_sibling(node());
  if (next != NodeId::kNone) enter(tree, next);
  return next != NodeId::kNone;
}

// A step's Undo holds the key from before its move. Nothing before a capture or a pawn move can recur.
int Cursor::occurrences() const {
  const auto reversible = steps_.end() - std::min(ply(), position_.halfmove_clock());
  const auto is_same = [this](const Step& step) { return step.undo.key == position_.key(); };
  return 1 + static_cast<int>(std::count_if(reversible, steps_.end(), is_same));
}

}  // namespace jackdaw

#pragma once

#include <vector>

#include "game/record.h"

namespace jackdaw {

enum class Status : std::uint8_t {
  kOngoing,
  kCheckmate,
  kStalemate,
  kInsufficient,
  kThreefold,
  kFivefold,
  kFifty,
  kSeventyFive,
  // Only in Arcane Chess.
  kTurnLimit
};

// A place in a move tree: the position there, and the steps that lead to it.
class Cursor {
 public:
  struct Step {
    NodeId node;
    Move move;
    Piece captured;
    Position::Undo undo;
  };

  explicit Cursor(const Position& start) : position_(start) {}

  const Position& position() const { return position_; }
  const std::vector<Step>& steps() const { return steps_; }
  int ply() const { return static_cast<int>(steps_.size()); }
  NodeId node() const { return steps_.empty() ? NodeId::kRoot : steps_.back().node; }
  // Move::none() at the start.
  Move last_move() const { return steps_.empty() ? Move::none() : steps_.back().move; }
  // Before the last move. Not at the start.
  Position previous_position() const;
  // Without moving, in time that grows with the distance alone.
  Position position_at(const MoveTree& tree, NodeId target) const;
  // Whether a node is the present one or on the way to it.
  bool has_passed(const MoveTree& tree, NodeId id) const;
  Status status() const;

  // Steps to a child of the present node.
  void enter(const MoveTree& tree, NodeId child);
  // Steps along the line; false at its end.
  bool forward(const MoveTree& tree);
  // Not at the start.
  void back();
  // Goes back only as far as it must.
  void go_to(const MoveTree& tree, NodeId target);
  // Steps to the next node of a walk that visits each before its children. After the last: false, at the
  // start.
  bool walk(const MoveTree& tree);

 private:
  int occurrences() const;

  Position position_;
  std::vector<Step> steps_;
};

}  // namespace jackdaw

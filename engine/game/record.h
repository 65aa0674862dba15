#pragma once

#include "chess/position.h"
#include "game/move_tree.h"
#include "game/tags.h"

namespace jackdaw {

// The longest game that the seventy-five-move rule allows has under 18,000 half-moves.
inline constexpr int kMaxPlies = 20'000;
inline constexpr int kMaxAlternatives = 256;

// Setting it up costs more than reading a short game.
inline const Position& standard_start() {
  static const Position start = Position::start();
  return start;
}

// All that a PGN says about one game. Every move in the tree is legal, or a null move out of check.
struct Record {
  Position start = standard_start();
  bool chess960 = false;
  Tags tags = {};
  MoveTree tree = {};
};

// Makes or unmakes a move of a tree, which unlike a generated move may be null.
inline Position::Undo make_recorded(Position& position, Move move) {
  return move == Move::null() ? position.make_null() : position.make(move);
}

inline void unmake_recorded(Position& position, Move move, const Position::Undo& undo) {
  if (move == Move::null()) {
    position.unmake_null(undo);
  } else {
    position.unmake(move, undo);
  }
}

}  // namespace jackdaw

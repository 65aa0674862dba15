#pragma once

#include <string>

#include "game/cursor.h"

namespace jackdaw {

struct PuzzleVerdict {
  enum Kind : std::uint8_t { kSolution, kAlternative, kMate, kWrong };

  Kind kind = kWrong;
  // kNone if the tree lacks the move.
  NodeId node = NodeId::kNone;
  std::string comment;
};

// The solution is the line that goes on from the cursor. A variation marked "!" or "!!" and any mate are
// right too.
PuzzleVerdict judge_puzzle_move(const MoveTree& tree, const Cursor& cursor, Move move);

}  // namespace jackdaw

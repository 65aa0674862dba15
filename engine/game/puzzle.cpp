#include "game/puzzle.h"

#include <algorithm>

#include "notation/comment.h"
#include "notation/san.h"

namespace jackdaw {
namespace {

bool is_praised(const Annotation& annotation) {
  constexpr int kGoodMove = 1;
  constexpr int kBrilliantMove = 3;
  return std::ranges::any_of(annotation.nags,
                             [](int nag) { return nag == kGoodMove || nag == kBrilliantMove; });
}

std::string prose_of(const Annotation& annotation) {
  std::string comment = annotation.comment_before;
  append_comment(comment, annotation.comment);
  return comment_prose(comment);
}

}  // namespace

PuzzleVerdict judge_puzzle_move(const MoveTree& tree, const Cursor& cursor, Move move) {
  PuzzleVerdict verdict;
  if (make_san(cursor.position(), move).ends_with('#')) verdict.kind = PuzzleVerdict::kMate;
  verdict.node = tree.find_child(cursor.node(), move);
  if (verdict.node == NodeId::kNone) return verdict;

  if (!tree.starts_variation(verdict.node)) {
    verdict.kind = PuzzleVerdict::kSolution;
  } else if (is_praised(tree.annotation(verdict.node))) {
    verdict.kind = PuzzleVerdict::kAlternative;
  }
  // Authors often explain a wrong move only after its refutation.
  for (NodeId node = verdict.node; node != NodeId::kNone; node = tree.first_child(node)) {
    verdict.comment = prose_of(tree.annotation(node));
    if (!verdict.comment.empty() || verdict.kind != PuzzleVerdict::kWrong) break;
  }
  return verdict;
}

}  // namespace jackdaw

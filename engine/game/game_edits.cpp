// The members of Game that edit its tree.
#include "game/game.h"
#include "notation/san.h"
#include "notation/text.h"

namespace jackdaw {
namespace {

Error too_many_plies() {
  return {concat({"A game can have at most ", std::to_string(kMaxPlies), " half-moves"})};
}

}  // namespace

Result<NodeId> Game::follow(NodeId id, Move move) {
  if (const NodeId child = tree().find_child(id, move); child != NodeId::kNone) return child;
  if (tree().ply(id) >= kMaxPlies) return too_many_plies();
  if (tree().child_count(id) >= kMaxAlternatives) return Error{"The move has too many variations"};
  ++revision_;
  return record_.tree.add_child(id, move);
}

std::optional<Error> Game::explore(Move move) {
  const Result<NodeId> child = follow(cursor_.node(), move);
  if (!child) return child.error();
  cursor_.enter(tree(), *child);
  return std::nullopt;
}

Result<std::vector<NodeId>> Game::add_line(NodeId after, const std::vector<std::string_view>& moves) {
  if (tree().ply(after) + moves.size() > kMaxPlies) return too_many_plies();
  Position position = cursor_.position_at(tree(), after);
  std::vector<Move> line(moves.size());
  for (std::size_t index = 0; index < moves.size(); ++index) {
    const Result<Move> move = parse_san_or_pass(position, moves[index]);
    if (!move) return move.error();
    make_recorded(position, line[index] = *move);
  }
  std::vector<NodeId> nodes;
  for (const Move move : line) {
    // Only the first new move can be one alternative too many, so a refusal has added nothing.
    const Result<NodeId> child = follow(after, move);
    if (!child) return child.error();
    nodes.push_back(after = *child);
  }
  return nodes;
}

void Game::promote(NodeId id) {
  id = tree().variation_of(id);
  if (id == NodeId::kRoot) return;
  record_.tree.promote(id);
  ++revision_;
}

void Game::make_main_line(NodeId id) {
  while ((id = tree().variation_of(id)) != NodeId::kRoot) promote(id);
}

void Game::remove(NodeId id) {
  if (cursor_.has_passed(tree(), id)) go_to(tree().parent(id));
  record_.tree.remove(id);
  ++revision_;
}

void Game::set_annotation(NodeId id, const Annotation& annotation) {
  if (annotation == tree().annotation(id)) return;
  record_.tree.annotate(id) = annotation;
  ++revision_;
}

}  // namespace jackdaw

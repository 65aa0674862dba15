// The members of Game that edit its tree.
#include "game/game.h"
#include "notation/san.h"
#include "notation/text.h"

namespace jackdaw {

std::optional<Error> Game::explore(Move move) {
  NodeId child = tree().find_child(cursor_.node(), move);
  if (child == NodeId::kNone) {
    if (cursor_.ply() >= kMaxPlies)
      return Error{concat({"A game can have at most ", std::to_string(kMaxPlies), " half-moves"})};
    if (tree().child_count(cursor_.node()) >= kMaxAlternatives)
      return Error{"The move has too many variations"};
    child = record_.tree.add_child(cursor_.node(), move);
    ++revision_;
  }
  cursor_.enter(tree(), child);
  return std::nullopt;
}

Result<std::vector<NodeId>> Game::add_line(NodeId after, const std::vector<std::string_view>& moves) {
  Game changed = *this;
  changed.go_to(after);
  std::vector<NodeId> nodes;
  for (const std::string_view text : moves) {
    const Result<Move> move = parse_san_or_pass(changed.position(), text);
    if (!move) return move.error();
    if (auto error = changed.explore(*move)) return *error;
    nodes.push_back(changed.cursor_.node());
  }
  record_.tree = std::move(changed.record_.tree);
  revision_ = changed.revision_;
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

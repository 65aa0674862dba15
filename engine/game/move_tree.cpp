#include "game/move_tree.h"

namespace jackdaw {

NodeId MoveTree::find_child(NodeId id, Move move) const {
  NodeId child = first_child(id);
  while (child != NodeId::kNone && node(child).move != move) child = next_sibling(child);
  return child;
}

int MoveTree::child_count(NodeId id) const {
  int children = 0;
  for (NodeId child = first_child(id); child != NodeId::kNone; child = next_sibling(child)) ++children;
  return children;
}

Annotation& MoveTree::annotate(NodeId id) {
  std::unique_ptr<Annotation>& annotation = node(id).annotation;
  if (!annotation) annotation = std::make_unique<Annotation>();
  return *annotation;
}

NodeId MoveTree::add_child(NodeId id, Move move) {
  auto child = static_cast<NodeId>(nodes_.size());
  if (unused_.empty()) {
    nodes_.emplace_back();
  } else {
    child = unused_.back();
    unused_.pop_back();
  }
  node(child).move = move;
  node(child).parent = id;
  link_to(id, NodeId::kNone) = child;
  return child;
}

void MoveTree::promote(NodeId id) {
  link_to(parent(id), id) = next_sibling(id);
  node(id).next_sibling = first_child(parent(id));
  node(parent(id)).first_child = id;
}

void MoveTree::remove_children(NodeId id) {
  // The list of unused nodes doubles as the queue of those still to visit.
  std::size_t visited = unused_.size();
  release_children(id);
  while (visited < unused_.size()) {
    const NodeId removed = unused_[visited++];
    release_children(removed);
    node(removed) = {};
  }
}

NodeId& MoveTree::link_to(NodeId id, NodeId child) {
  NodeId* link = &node(id).first_child;
  while (*link != child) link = &node(*link).next_sibling;
  return *link;
}

void MoveTree::release_children(NodeId id) {
  for (NodeId child = first_child(id); child != NodeId::kNone; child = next_sibling(child)) {
    unused_.push_back(child);
  }
  node(id).first_child = NodeId::kNone;
}

}  // namespace jackdaw

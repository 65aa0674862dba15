#include "game/move_tree.h"

#include <algorithm>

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

NodeId MoveTree::variation_of(NodeId id) const {
  if (is_main_line(id)) return NodeId::kRoot;
  while (!starts_variation(id)) id = parent(id);
  return id;
}

NodeId MoveTree::main_line_node(int ply) const {
  return main_line_[std::clamp(ply, 0, static_cast<int>(main_line_.size()) - 1)];
}

const Annotation& MoveTree::annotation(NodeId id) const {
  static const Annotation blank;
  return node(id).annotation ? *node(id).annotation : blank;
}

Annotation& MoveTree::annotate(NodeId id) {
  std::shared_ptr<Annotation>& annotation = node(id).annotation;
  if (annotation.use_count() != 1) annotation = std::make_shared<Annotation>(this->annotation(id));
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
  node(child).ply = static_cast<std::uint16_t>(ply(id) + 1);
  node(child).parent = id;
  link_to(id, NodeId::kNone) = child;
  if (id == main_line_.back()) main_line_.push_back(child);
  return child;
}

void MoveTree::promote(NodeId id) {
  NodeId above = first_child(parent(id));
  while (next_sibling(above) != id) above = next_sibling(above);
  link_to(parent(id), above) = id;
  node(above).next_sibling = next_sibling(id);
  node(id).next_sibling = above;
  retrace_main_line(parent(id));
}

void MoveTree::remove(NodeId id) {
  remove_children(id);
  link_to(parent(id), id) = next_sibling(id);
  retrace_main_line(parent(id));
  node(id) = {};
  unused_.push_back(id);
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
  retrace_main_line(id);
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

void MoveTree::retrace_main_line(NodeId from) {
  if (!is_main_line(from)) return;
  while (main_line_.back() != from) main_line_.pop_back();
  while ((from = first_child(from)) != NodeId::kNone) main_line_.push_back(from);
}

}  // namespace jackdaw

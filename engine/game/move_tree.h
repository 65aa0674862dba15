#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "chess/move.h"

namespace jackdaw {

enum class NodeId : std::uint32_t { kRoot = 0, kNone = 0xffffffff };

struct Annotation {
  // Only the first move of a variation has comments before it.
  std::vector<std::string> comments_before;
  std::vector<std::string> comments;
  std::vector<std::uint8_t> nags;
};

// A game's moves with their variations. The root stands for the start position, and each node's first child
// continues its line. Nodes lie in one array, so nothing recurses, not even the destructor.
class MoveTree {
 public:
  MoveTree() : nodes_(1) {}

  Move move(NodeId id) const { return node(id).move; }
  NodeId parent(NodeId id) const { return node(id).parent; }
  NodeId first_child(NodeId id) const { return node(id).first_child; }
  NodeId next_sibling(NodeId id) const { return node(id).next_sibling; }
  NodeId find_child(NodeId id, Move move) const;
  int child_count(NodeId id) const;
  // The number of moves, those of variations included.
  std::size_t size() const { return nodes_.size() - unused_.size() - 1; }

  // Null where there is none.
  const Annotation* annotation(NodeId id) const { return node(id).annotation.get(); }
  Annotation& annotate(NodeId id);

  // Adds a move after the node's other children.
  NodeId add_child(NodeId id, Move move);
  // Makes a node the first child of its parent.
  void promote(NodeId id);
  // Removes all that follows a node.
  void remove_children(NodeId id);

 private:
  struct Node {
    Move move = Move::none();
    NodeId parent = NodeId::kNone;
    NodeId first_child = NodeId::kNone;
    NodeId next_sibling = NodeId::kNone;
    std::unique_ptr<Annotation> annotation;
  };

  Node& node(NodeId id) { return nodes_[static_cast<std::size_t>(id)]; }
  const Node& node(NodeId id) const { return nodes_[static_cast<std::size_t>(id)]; }
  // The link among the children of `id` that points at `child`; for kNone, the one that ends them.
  NodeId& link_to(NodeId id, NodeId child);
  void release_children(NodeId id);

  std::vector<Node> nodes_;
  std::vector<NodeId> unused_;
};

}  // namespace jackdaw

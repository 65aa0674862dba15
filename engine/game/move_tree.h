#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "chess/move.h"

namespace jackdaw {

enum class NodeId : std::uint32_t { kRoot = 0, kNone = 0xffffffff };

struct Annotation {
  // In PGN, only the first move of a variation has a comment before it.
  std::string comment_before;
  std::string comment;
  std::vector<std::uint8_t> nags;

  bool operator==(const Annotation&) const = default;
};

// A game's moves with their variations. The root stands for the start position, and each node's first child
// continues its line. Nodes lie in one array, so nothing recurses, not even the destructor.
class MoveTree {
 public:
  MoveTree() : nodes_(1), main_line_(1) {}

  bool contains(NodeId id) const {
    return id == NodeId::kRoot || (index_of(id) < nodes_.size() && node(id).ply > 0);
  }
  // How many half-moves lead to the node.
  int ply(NodeId id) const { return node(id).ply; }
  Move move(NodeId id) const { return node(id).move; }
  NodeId parent(NodeId id) const { return node(id).parent; }
  NodeId first_child(NodeId id) const { return node(id).first_child; }
  NodeId next_sibling(NodeId id) const { return node(id).next_sibling; }
  NodeId find_child(NodeId id, Move move) const;
  int child_count(NodeId id) const;
  // Whether the node is a move other than its parent's first.
  bool starts_variation(NodeId id) const { return id != NodeId::kRoot && first_child(parent(id)) != id; }
  bool is_main_line(NodeId id) const { return main_line_node(ply(id)) == id; }
  // The first move of the innermost variation that holds the node; the root for the main line.
  NodeId variation_of(NodeId id) const;
  // Where the main line is after that many half-moves, or its end if it is shorter.
  NodeId main_line_node(int ply = std::numeric_limits<int>::max()) const;
  // The number of moves, those of variations included.
  std::size_t size() const { return nodes_.size() - unused_.size() - 1; }

  const Annotation& annotation(NodeId id) const;
  Annotation& annotate(NodeId id);

  // Adds a move after the node's other children.
  NodeId add_child(NodeId id, Move move);
  // Moves a node that starts a variation one place up among its parent's children.
  void promote(NodeId id);
  // Removes a move and all that follows it.
  void remove(NodeId id);
  // Removes all that follows a node.
  void remove_children(NodeId id);

 private:
  struct Node {
    Move move = Move::none();
    // 0 for an unused node too.
    std::uint16_t ply = 0;
    NodeId parent = NodeId::kNone;
    NodeId first_child = NodeId::kNone;
    NodeId next_sibling = NodeId::kNone;
    // Copies of a tree share it until one of them writes.
    std::shared_ptr<Annotation> annotation;
  };

  static std::size_t index_of(NodeId id) { return std::to_underlying(id); }
  Node& node(NodeId id) { return nodes_[index_of(id)]; }
  const Node& node(NodeId id) const { return nodes_[index_of(id)]; }
  // The link among the children of `id` that points at `child`; for kNone, the one that ends them.
  NodeId& link_to(NodeId id, NodeId child);
  void release_children(NodeId id);
  // For when a node's first child may have changed.
  void retrace_main_line(NodeId from);

  std::vector<Node> nodes_;
  // By ply, so that a step in a long game costs no more than in a short one.
  std::vector<NodeId> main_line_;
  std::vector<NodeId> unused_;
};

}  // namespace jackdaw

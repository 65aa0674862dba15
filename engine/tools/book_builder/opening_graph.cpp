#include "tools/book_builder/opening_graph.h"

#include <algorithm>
#include <unordered_map>

#include "chess/movegen.h"

namespace jackdaw {
namespace {

constexpr int kDeepestPly = 24;
// The most half-moves from one named position to the next.
constexpr int kLongestGap = 3;
// In centipawns: what one move may give away, and how far a side may fall behind its start in all.
constexpr int kWorstLoss = 45;
constexpr int kWorstDecline = 65;

class Connector {
 public:
  Connector(const std::unordered_set<Key>& named, const Judge& judge) : named_(named), judge_(judge) {
    add_node(Position::start(), Move::none(), 0);
  }

  OpeningGraph run() {
    for (int ply = 1; ply <= kDeepestPly; ++ply) {
      // Short gaps go first, since a long one is more likely to be bridged in an order that nobody plays.
      for (int gap = 1; gap <= std::min(ply, kLongestGap); ++gap) bridge_gaps(ply - gap, gap);
    }
    for (std::size_t node = 0; node < graph_.nodes.size(); ++node) add_transpositions(node);
    return std::move(graph_);
  }

 private:
  void bridge_gaps(int ply, int gap) {
    const std::size_t known = graph_.nodes.size();
    for (std::size_t node = 0; node < known; ++node) {
      if (graph_.nodes[node].ply != ply) continue;
      Position position = graph_.nodes[node].position;
      std::vector<Move> path;
      for_each_path(position, gap, path, [&] {
        if (!named_.contains(position.key())) return;
        const auto found = index_.find(position.key());
        if (found == index_.end() || found->second >= known) add_path(node, path);
      });
    }
  }

  template <typename Visit>
  static void for_each_path(Position& position, int length, std::vector<Move>& path, const Visit& visit) {
    if (length == 0) return visit();
    for (const Move move : legal_moves(position)) {
      const Position::Undo undo = position.make(move);
      path.push_back(move);
      for_each_path(position, length - 1, path, visit);
      path.pop_back();
      position.unmake(move, undo);
    }
  }

  // Adds all of its moves, or none.
  void add_path(std::size_t node, const std::vector<Move>& path) {
    Position position = graph_.nodes[node].position;
    int ply = graph_.nodes[node].ply;
    for (const Move move : path) {
      if (!is_sound(position, move)) return;
      position.make(move);
      const auto found = index_.find(position.key());
      ++ply;
      if (found != index_.end() && graph_.nodes[found->second].ply != ply) return;
    }
    for (const Move move : path) node = add_edge(node, move);
  }

  void add_transpositions(std::size_t node) {
    for (const Move move : legal_moves(graph_.nodes[node].position)) {
      if (index_.contains(after(graph_.nodes[node].position, move).key())) add_path(node, {move});
    }
  }

  std::size_t add_edge(std::size_t parent, Move move) {
    for (const OpeningGraph::Edge& edge : graph_.nodes[parent].edges) {
      if (edge.move == move) return edge.child;
    }
    const Position position = graph_.nodes[parent].position;
    const std::size_t child = add_node(after(position, move), move, graph_.nodes[parent].ply + 1);
    graph_.nodes[parent].edges.push_back({move, child, loss(position, move)});
    return child;
  }

  std::size_t add_node(const Position& position, Move last_move, int ply) {
    const auto [found, is_new] = index_.try_emplace(position.key(), graph_.nodes.size());
    if (is_new) graph_.nodes.push_back({position, last_move, ply, named_.contains(position.key())});
    return found->second;
  }

  bool is_sound(const Position& position, Move move) {
    const int at_start = score(Position::start()) * (position.turn() == kWhite ? 1 : -1);
    return loss(position, move) <= kWorstLoss && -score(after(position, move)) >= at_start - kWorstDecline;
  }

  int loss(const Position& position, Move move) {
    return std::max(score(position) + score(after(position, move)), 0);
  }

  int score(const Position& position) {
    const auto [found, is_new] = scores_.try_emplace(position.key());
    if (is_new) found->second = judge_(position);
    return found->second;
  }

  static Position after(Position position, Move move) {
    position.make(move);
    return position;
  }

  const std::unordered_set<Key>& named_;
  const Judge& judge_;
  OpeningGraph graph_;
  std::unordered_map<Key, std::size_t> index_;
  std::unordered_map<Key, int> scores_;
};

}  // namespace

OpeningGraph connect_openings(const std::unordered_set<Key>& named, const Judge& judge) {
  return Connector(named, judge).run();
}

}  // namespace jackdaw

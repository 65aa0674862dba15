#include "tools/book_builder/weights.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "book/polyglot.h"

namespace jackdaw {
namespace {

using Edge = OpeningGraph::Edge;

constexpr int kRounds = 8;
// Each loss of this many centipawns halves a move's weight.
constexpr double kHalvingLoss = 18;
// Below 1, so that the largest families of openings leave room for the rest.
constexpr double kNameExponent = 0.85;
constexpr double kRarestShare = 0.03;
// Where even the best named move loses more, the names are of side lines, and a search does better.
constexpr int kWorstBestLoss = 30;
// The claim to a place of a position that only an opponent's side line leads to, against that of another.
constexpr double kSideLineClaim = 0.2;

// Names flow back from each position to those before it, in proportion to how often these are reached; and
// how often a position is reached follows from the names. A few rounds settle both, so that an odd move order
// gets little credit for transposing into a main line.
class Popularity {
 public:
  explicit Popularity(const OpeningGraph& graph)
      : nodes_(graph.nodes), by_ply_(nodes_.size()), reach_(nodes_.size(), 1), shares_(nodes_.size()) {
    std::iota(by_ply_.begin(), by_ply_.end(), 0);
    std::ranges::stable_sort(
        by_ply_, [this](std::size_t one, std::size_t other) { return nodes_[one].ply < nodes_[other].ply; });
    for (int round = 0; round < kRounds; ++round) {
      share_out_names();
      follow_shares();
    }
  }

  // The chance that a game passes through a node.
  double reach(std::size_t node) const { return reach_[node]; }
  // For each edge of a node, the chance that it is played there.
  const std::vector<double>& shares(std::size_t node) const { return shares_[node]; }

 private:
  void share_out_names() {
    std::vector<double> parents_reach(nodes_.size());
    for (const std::size_t node : by_ply_) {
      for (const Edge& edge : nodes_[node].edges) parents_reach[edge.child] += reach_[node];
    }
    std::vector<double> names(nodes_.size());
    for (std::size_t left = by_ply_.size(); left > 0; --left) {
      const std::size_t node = by_ply_[left - 1];
      std::vector<double>& shares = shares_[node];
      shares.clear();
      names[node] = nodes_[node].named ? 1 : 0;
      for (const Edge& edge : nodes_[node].edges) {
        const double credit = names[edge.child] * reach_[node] / parents_reach[edge.child];
        names[node] += credit;
        // The floor keeps a transposition alive where it is the only way on.
        shares.push_back(std::pow(credit + 0.1, kNameExponent) * std::exp2(-edge.loss / kHalvingLoss));
      }
      const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
      for (double& share : shares) share /= total;
    }
  }

  void follow_shares() {
    std::ranges::fill(reach_, 0);
    reach_[0] = 1;
    for (const std::size_t node : by_ply_) {
      const std::vector<Edge>& edges = nodes_[node].edges;
      for (std::size_t edge = 0; edge < edges.size(); ++edge)
        reach_[edges[edge].child] += reach_[node] * shares_[node][edge];
    }
  }

  const std::vector<OpeningGraph::Node>& nodes_;
  std::vector<std::size_t> by_ply_;
  std::vector<double> reach_;
  std::vector<std::vector<double>> shares_;
};

bool has_good_move(const OpeningGraph::Node& node) {
  return std::ranges::any_of(node.edges, [](const Edge& edge) { return edge.loss <= kWorstBestLoss; });
}

// Gives a full claim to each position that the book's own moves lead to.
void claim_own_lines(const OpeningGraph& graph, const Popularity& popularity, std::size_t node,
                     std::vector<double>& claims) {
  if (claims[node] == 1 || !has_good_move(graph.nodes[node])) return;
  claims[node] = 1;
  const std::vector<Edge>& edges = graph.nodes[node].edges;
  for (std::size_t edge = 0; edge < edges.size(); ++edge) {
    if (popularity.shares(node)[edge] >= kRarestShare)
      claim_own_lines(graph, popularity, edges[edge].child, claims);
  }
}

}  // namespace

std::vector<BookEntry> weigh_openings(const OpeningGraph& graph, std::size_t most_positions) {
  const Popularity popularity(graph);
  std::vector<std::size_t> chosen;
  for (std::size_t node = 0; node < graph.nodes.size(); ++node) {
    if (has_good_move(graph.nodes[node])) chosen.push_back(node);
  }
  std::vector<double> claims(graph.nodes.size(), kSideLineClaim);
  claim_own_lines(graph, popularity, 0, claims);
  std::ranges::stable_sort(chosen, [&](std::size_t one, std::size_t other) {
    return claims[one] * popularity.reach(one) > claims[other] * popularity.reach(other);
  });
  chosen.resize(std::min(chosen.size(), most_positions));

  std::vector<BookEntry> entries;
  for (const std::size_t index : chosen) {
    const OpeningGraph::Node& node = graph.nodes[index];
    for (std::size_t edge = 0; edge < node.edges.size(); ++edge) {
      const double share = popularity.shares(index)[edge];
      if (share < kRarestShare) continue;
      entries.push_back({polyglot_key(node.position, node.last_move), polyglot_move(node.edges[edge].move),
                         static_cast<std::uint16_t>(std::lround(100 * share))});
    }
  }
  return entries;
}

}  // namespace jackdaw

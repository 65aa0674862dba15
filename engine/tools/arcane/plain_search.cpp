#include "tools/arcane/plain_search.h"

#include <algorithm>
#include <memory>

#include "arcane/rules/actions.h"
#include "arcane/search/evaluator.h"

namespace jackdaw::arcane {
namespace {

constexpr std::uint64_t kNodesPerLookAtTheClock = 1 << 14;

struct PlainSearch {
  Score search(const Position& position, int depth, Score alpha, Score beta) {
    if (++result.nodes % kNodesPerLookAtTheClock == 0 && std::clock() > end) result.is_finished = false;
    if (depth == 0) return evaluator.evaluate(position);
    const std::vector<Action> actions = legal_actions(position);
    if (actions.empty()) return position.in_check() ? -kMate : kDraw;
    for (const Action action : actions) {
      Position next = position;
      if (action.is_draft()) {
        next.make(action);
        alpha = std::max(alpha, search(next, depth, alpha, beta));
      } else {
        evaluator.make(next, action);
        alpha = std::max(alpha, -search(next, depth - 1, -beta, -alpha));
        evaluator.pop();
      }
      if (alpha >= beta || !result.is_finished) break;
    }
    return alpha;
  }

  Evaluator evaluator;
  std::clock_t end = 0;
  PlainResult result;
};

}  // namespace

PlainResult search_plainly(const Network& network, const Position& position, int depth, std::clock_t end) {
  const auto plain = std::make_unique<PlainSearch>();
  plain->end = end;
  plain->evaluator.set_network(&network);
  plain->evaluator.set_root(position, kWeights);
  plain->search(position, depth, -kInfinity, kInfinity);
  return plain->result;
}

}  // namespace jackdaw::arcane

#include "search/level.h"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "chess/random.h"
#include "eval/endgame.h"

namespace jackdaw {
namespace {

constexpr std::array<Handicap::Skill, SearchLimits::kTopLevel - 1> kSkills = {{
    // nodes, depth, candidates, misjudgement, blindness
    {1000, 1, 38, 1150, 590},
    {1000, 1, 25, 720, 480},
    {1000, 1, 17, 455, 345},
    {1500, 2, 12, 330, 265},
    {2000, 3, 8, 200, 160},
    {3000, 4, 6, 135, 105},
    {4500, 5, 5, 87, 52},
    {7600, 7, 4, 60, 27},
    {12800, 9, 4, 40, 13},
    {22000, 11, 3, 25, 5},
    {40000, 16, 2, 14, 2},
}};

// In tenths of the ordinary. People miss long, backward and quiet moves, and seldom a recapture.
int difficulty(const Board& position, Move move, int ply, Square last_target) {
  const Color us = position.turn();
  const int files = std::abs(file_of(move.to()) - file_of(move.from()));
  const int ranks = relative_rank(us, move.to()) - relative_rank(us, move.from());
  int tenths = position.is_capture(move) ? 6 : 12;
  if (std::max(files, std::abs(ranks)) >= 4) tenths += 4;
  if (ranks < 0) tenths += 4;
  tenths += 3 * std::min(ply - 1, 4);
  return move.to() == last_target ? tenths / 3 : tenths;
}

}  // namespace

Handicap::Handicap(const SearchLimits& limits, const Board& root, Key root_key)
    : skill_(kSkills[limits.level - 1]), seed_(Random(limits.seed).next() ^ root_key) {
  // Mating a lone king is a drill that even weak players know, and its steps differ too little to survive
  // noise.
  if (has_lone_king(root, ~root.turn())) skill_.misjudgement /= 8;
}

SearchLimits Handicap::restrict(SearchLimits limits) const {
  limits.depth = std::min(limits.depth, skill_.depth);
  limits.soft_nodes = std::min<std::uint64_t>(limits.soft_nodes, skill_.nodes);
  limits.nodes = std::min(limits.nodes, std::uint64_t{4} * skill_.nodes);
  limits.lines = std::max(limits.lines, skill_.candidates);
  return limits;
}

std::uint32_t Handicap::roll(std::uint64_t subject, std::uint32_t bound) const {
  return Random(seed_ + subject).below(bound);
}

// The roll depends on the move and not on the position, so an idea that is missed is missed in every line.
bool Handicap::overlooks(const Board& position, Move move, int ply, Square last_target) const {
  if (ply == 0) return false;
  const std::uint64_t idea = std::uint64_t{position.piece_on(move.from()) + 1U} << 16 | move.bits();
  return static_cast<int>(roll(idea, 10000)) <
         skill_.blindness * difficulty(position, move, ply, last_target);
}

// Two rolls make small errors likelier than large ones.
Score Handicap::misjudgement(std::uint64_t move) const {
  const auto spread = static_cast<std::uint32_t>(hundredths_of_pawn(skill_.misjudgement) / 2 + 1);
  return static_cast<Score>(roll(move << 32, spread) + roll(move << 48, spread));
}

}  // namespace jackdaw

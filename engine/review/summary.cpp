#include "review/summary.h"

#include <algorithm>
#include <utility>

#include "review/accuracy.h"

namespace jackdaw {
namespace {

constexpr std::size_t kMostKeyMoments = 6;

std::vector<int> find_key_moments(std::span<const JudgedMove> moves) {
  std::vector<int> errors;
  for (int index = 0; index < static_cast<int>(moves.size()); ++index) {
    if (moves[index].label < Label::kMissedMate) continue;
    errors.push_back(index);
    if (errors.size() <= kMostKeyMoments) continue;
    errors.erase(std::ranges::min_element(
        errors, [&](int one, int other) { return moves[one].loss < moves[other].loss; }));
  }
  return errors;
}

}  // namespace

GameSummary summarise_game(std::span<const JudgedMove> moves) {
  if (moves.empty()) return {};
  std::vector<double> chances = {moves[0].before};
  for (const JudgedMove& move : moves) chances.push_back(move.after);
  const std::vector<double> weights = volatility_weights(chances);

  GameSummary summary = {{}, find_key_moments(moves)};
  for (const Color color : kColors) {
    SideSummary& side = summary.sides[color];
    AccuracyMean whole;
    std::array<AccuracyMean, kPhaseNames.size()> by_phase;
    for (std::size_t index = 0; index < moves.size(); ++index) {
      const JudgedMove& move = moves[index];
      if (move.color != color) continue;
      whole.add(move_accuracy(move.loss), weights[index]);
      by_phase[std::to_underlying(move.phase)].add(move_accuracy(move.loss), weights[index]);
      ++side.counts[std::to_underlying(move.label)];
    }
    side.accuracy = whole.value();
    for (std::size_t phase = 0; phase < by_phase.size(); ++phase)
      side.accuracy_by_phase[phase] = by_phase[phase].value();
  }
  return summary;
}

}  // namespace jackdaw

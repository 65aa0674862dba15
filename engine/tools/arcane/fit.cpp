#include "tools/arcane/fit.h"

#include <algorithm>
#include <cmath>
#include <memory>

#include "arcane/search/card_terms.h"
#include "arcane/search/evaluator.h"
#include "arcane/search/exchange.h"
#include "tools/arcane/game_file.h"
#include "tools/arcane/self_play.h"

namespace jackdaw::arcane {
namespace {

constexpr std::size_t kTerms = std::tuple_size_v<Weights>;
using Vector = std::array<double, kTerms>;
using Matrix = std::array<Vector, kTerms>;

// The score at which a side's odds are e to 1.
constexpr double kScale = 450;
// A position's target is a mean of the later searches' scores and the result, in which each action's distance
// leaves this much. The result alone would need many times the games.
constexpr double kPersistence = 0.94;
// How far a weight is expected to lie from its former value, and how many positions of a game tell as much
// as one.
constexpr double kExpectedChange = 80;
constexpr double kPositionsPerLesson = 2;
constexpr int kNewtonSteps = 5;

// For the side to move.
struct Sample {
  Score board_score;
  std::vector<Finding> findings;
  double target;
};

double chance_of(double score) { return 1 / (1 + std::exp(-score / kScale)); }

// White's, for the position before each action.
std::vector<double> targets_of(const Game& game) {
  const std::vector<Score> scores = recorded_scores(game);
  std::vector<double> targets(scores.size());
  double later = points_of(game, kWhite);
  for (std::size_t index = scores.size(); index-- > 0;) {
    targets[index] = later = kPersistence * later + (1 - kPersistence) * chance_of(scores[index]);
  }
  return targets;
}

// Only calm positions, as the search evaluates no others.
void add_samples(const Game& game, const Weights& former, Evaluator& evaluator,
                 std::vector<Sample>& samples) {
  const std::vector<double> targets = targets_of(game);
  Position position = game.start();
  for (std::size_t index = 0; index < std::min(targets.size(), game.actions().size()); ++index) {
    const Action action = game.actions()[index];
    if (!action.is_draft() && !position.in_check() && (action.is_cast() || !is_noisy(position, action))) {
      evaluator.set_root(position, former);
      const Findings findings = find_card_terms(position, former);
      samples.push_back({evaluator.evaluate_board(position),
                         {findings.begin(), findings.end()},
                         position.turn() == kWhite ? targets[index] : 1 - targets[index]});
    }
    position.make(action);
  }
}

double times(const Finding& finding) { return finding.amount / double{Finding::kOnce}; }

double predict(const Sample& sample, const Vector& weights) {
  double score = sample.board_score;
  for (const Finding& finding : sample.findings) score += times(finding) * weights[finding.term];
  return std::clamp(chance_of(score), 1e-6, 1 - 1e-6);
}

double error_of(const std::vector<Sample>& samples, const Vector& weights) {
  double total = 0;
  for (const Sample& sample : samples) {
    const double chance = predict(sample, weights);
    total -= sample.target * std::log(chance) + (1 - sample.target) * std::log(1 - chance);
  }
  return total / static_cast<double>(std::max<std::size_t>(samples.size(), 1));
}

// By elimination. The matrix is positive definite, so it needs no pivots.
Vector solve(Matrix& matrix, Vector vector) {
  for (std::size_t pivot = 0; pivot < kTerms; ++pivot) {
    for (std::size_t row = 0; row < kTerms; ++row) {
      if (row == pivot) continue;
      const double factor = matrix[row][pivot] / matrix[pivot][pivot];
      for (std::size_t column = 0; column < kTerms; ++column)
        matrix[row][column] -= factor * matrix[pivot][column];
      vector[row] -= factor * vector[pivot];
    }
  }
  for (std::size_t row = 0; row < kTerms; ++row) vector[row] /= matrix[row][row];
  return vector;
}

void take_newton_step(const std::vector<Sample>& samples, const Weights& former, Vector& weights) {
  constexpr double kStiffness = kPositionsPerLesson / (kExpectedChange * kExpectedChange);
  Matrix curvature = {};
  Vector slope = {};
  for (std::size_t term = 0; term < kTerms; ++term) {
    curvature[term][term] = kStiffness;
    slope[term] = kStiffness * (weights[term] - former[term]);
  }
  for (const Sample& sample : samples) {
    const double chance = predict(sample, weights);
    for (const Finding& one : sample.findings) {
      slope[one.term] += (chance - sample.target) * times(one) / kScale;
      const double bend = chance * (1 - chance) * times(one) / (kScale * kScale);
      for (const Finding& other : sample.findings) curvature[one.term][other.term] += bend * times(other);
    }
  }
  const Vector step = solve(curvature, slope);
  for (std::size_t term = 0; term < kTerms; ++term) weights[term] -= step[term];
}

}  // namespace

Fit fit_weights(const Network& network, const std::vector<Game>& games, const Weights& former) {
  const auto evaluator = std::make_unique<Evaluator>();
  evaluator->set_network(&network);
  std::vector<Sample> samples;
  for (const Game& game : games) {
    if (game.outcome()) add_samples(game, former, *evaluator, samples);
  }

  Vector weights;
  std::ranges::copy(former, weights.begin());
  Fit fit = {{}, samples.size(), error_of(samples, weights), 0};
  for (int step = 0; step < kNewtonSteps; ++step) take_newton_step(samples, former, weights);
  // A card need never be cast, so holding it cannot hurt.
  for (std::size_t term = kFirstCardWorth; term < kTerms; ++term)
    weights[term] = std::max(weights[term], 0.0);
  fit.error_after = error_of(samples, weights);
  for (std::size_t term = 0; term < kTerms; ++term)
    fit.weights[term] = static_cast<std::int16_t>(std::lround(weights[term]));
  return fit;
}

}  // namespace jackdaw::arcane

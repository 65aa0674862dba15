#include "review/judge.h"

#include <algorithm>
#include <utility>

#include "review/accuracy.h"
#include "review/explanation.h"
#include "search/static_exchange.h"

namespace jackdaw {
namespace {

// Effort is counted in nodes, so that a slow device takes longer but judges as well.
constexpr std::uint64_t kGlanceNodes = 24'000;
constexpr std::uint64_t kSecondLookNodes = 110'000;

// In percentage points of winning chances. The three for errors are those of lichess.
constexpr double kAsGoodAsBest = 0.4;
constexpr double kDoubtful = 3.5;
constexpr double kInaccuracy = 5;
constexpr double kMistake = 10;
constexpr double kBlunder = 15;

Phase phase_of(const Position& position, bool is_theory) {
  const int pieces = count(position.occupied() & ~position.pieces(kPawn) & ~position.pieces(kKing));
  if (pieces <= 6) return Phase::kEndgame;
  return is_theory || (pieces > 10 && position.fullmove_number() <= 12) ? Phase::kOpening
                                                                        : Phase::kMiddlegame;
}

double gap(const SearchLine& better, const SearchLine& worse) {
  return win_percent(better.score) - win_percent(worse.score);
}

class Judge {
 public:
  Judge(Engine& engine, const SearchRoot& root, Move move, SearchListener& listener)
      : engine_(engine), root_(root), move_(move), listener_(listener) {}

  Verdict compare(std::uint64_t nodes) {
    Verdict verdict;
    verdict.best = best_of({}, nodes);
    verdict.played = verdict.best.moves[0] == move_ ? verdict.best : best_of({move_}, nodes);
    // With the search to itself, the move may prove to be the better one.
    if (verdict.played.score >= verdict.best.score) verdict.best = verdict.played;
    verdict.loss = gap(verdict.best, verdict.played);
    return verdict;
  }

  Label label(const Verdict& verdict, bool is_theory) {
    if (verdict.loss >= kBlunder) return Label::kBlunder;
    if (verdict.loss >= kMistake) return Label::kMistake;
    if (misses_mate(verdict.best, verdict.played)) return Label::kMissedMate;
    // Sharp theory often looks dubious to a short search, but a name does not excuse a mistake.
    if (is_theory) return Label::kBook;
    if (verdict.loss >= kInaccuracy) return Label::kInaccuracy;
    if (verdict.best.moves[0] == move_) return is_only_move(verdict.best) ? Label::kOnlyMove : Label::kBest;
    // Once the game is decided all moves keep the same chances, so the scores must be close too.
    const bool is_close =
        verdict.best.score - verdict.played.score <= (is_mate(verdict.best.score) ? 0 : kPawnScore / 4);
    return verdict.loss < kAsGoodAsBest && is_close ? Label::kBest : Label::kGood;
  }

 private:
  SearchLine best_of(std::vector<Move> moves, std::uint64_t nodes) {
    SearchLimits limits;
    // An iteration cut short can leave a bound in place of a score.
    limits.soft_nodes = nodes * 3 / 4;
    limits.nodes = nodes * 3;
    limits.root_moves = std::move(moves);
    return engine_.search(root_, limits, listener_).lines[0];
  }

  // Every other move is a blunder. Taking what is on offer, getting out of check or mating earns no praise.
  bool is_only_move(const SearchLine& best) {
    const Position& position = root_.position;
    const bool recaptures = position.last_captured() != kNoPiece && position.is_capture(move_);
    if (best.score == mate_in(1) || position.in_check() || recaptures || exchange_gains(position, move_, 1))
      return false;
    std::vector<Move> others;
    for (const Move other : legal_moves(position)) {
      if (other != move_) others.push_back(other);
    }
    return !others.empty() && gap(best, best_of(others, kGlanceNodes / 4)) >= kBlunder &&
           gap(best, best_of(others, kSecondLookNodes / 2)) >= kBlunder;
  }

  Engine& engine_;
  const SearchRoot& root_;
  Move move_;
  SearchListener& listener_;
};

}  // namespace

Verdict judge_move(Engine& engine, const SearchRoot& root, Move move, bool is_theory,
                   SearchListener& listener) {
  Judge judge(engine, root, move, listener);
  Verdict verdict = judge.compare(kGlanceNodes);
  if (verdict.loss >= kDoubtful || misses_mate(verdict.best, verdict.played))
    verdict = judge.compare(kSecondLookNodes);
  verdict.label = judge.label(verdict, is_theory);
  verdict.phase = phase_of(root.position, is_theory);
  verdict.is_acceptable = verdict.label < Label::kInaccuracy && verdict.loss < kInaccuracy;
  if (verdict.label >= Label::kInaccuracy)
    verdict.explanation = explain(root.position, verdict.best, verdict.played);
  return verdict;
}

}  // namespace jackdaw

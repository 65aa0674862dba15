#include "arcane/search/evaluator.h"

#include <algorithm>

#include "arcane/search/card_terms.h"
#include "chess/material.h"
#include "eval/endgame.h"

namespace jackdaw::arcane {
namespace {

// No advantage short of a mate counts for more.
constexpr Score kGreatestScore = 20000;
// In pawns: the most that position can make up for.
constexpr int kMostCompensation = 10;

bool has_crown(const Position& position) { return position.crown(kWhite) || position.crown(kBlack); }

// The board as it would be if the crowns ended now.
class LastingBoard : public Board {
 public:
  explicit LastingBoard(const Position& position) : Board(static_cast<const Board&>(position)) {
    for (const Color color : kColors) {
      const Crown crown = position.crown(color);
      if (!crown) continue;
      lift(make_piece(color, kQueen), crown.square);
      if (contains(kHomeZones[color], crown.square)) put(make_piece(color, kPawn), crown.square);
    }
  }
};

// The network has never seen the armies that spells can raise, so its opinion may not stray far from a count
// of the material. Theory's wins against a lone king still hold, but not its draws: the next offer can bring
// a pawn.
Score keep_sane(const Board& board, Score score) {
  const int lead = pawn_units(board, board.turn()) - pawn_units(board, ~board.turn());
  if (lead > kMostCompensation) score = std::max(score, (lead - kMostCompensation) * kPawnScore);
  if (lead < -kMostCompensation) score = std::min(score, (lead + kMostCompensation) * kPawnScore);
  if (!has_lone_king(board, kWhite) && !has_lone_king(board, kBlack)) return score;
  const Score theory = apply_endgame_theory(board, score);
  return theory != kDraw ? theory : score / 2;
}

}  // namespace

void Evaluator::set_root(const Position& position, const Weights& weights) {
  weights_ = &weights;
  accumulators_.set_root(LastingBoard(position));
}

Position::Undo Evaluator::make(Position& position, Action action) {
  const Move move = action.move();
  const bool spends_totem =
      position.totem(~position.turn()).card == kResurrectionTotem && position.is_capture(move);
  if (action.is_cast() || has_crown(position) || position.travels(move) || spends_totem) {
    accumulators_.push_unknown();
  } else {
    accumulators_.push(position, move);
  }
  return position.make(action);
}

Score Evaluator::evaluate_board(const Position& position) {
  const auto score = [this](const Board& board) { return keep_sane(board, accumulators_.evaluate(board)); };
  return has_crown(position) ? score(LastingBoard(position)) : score(position);
}

Score Evaluator::evaluate(const Position& position) {
  const Score score = evaluate_board(position) + weigh(find_card_terms(position, *weights_), *weights_);
  return std::clamp(score, -kGreatestScore, kGreatestScore);
}

}  // namespace jackdaw::arcane

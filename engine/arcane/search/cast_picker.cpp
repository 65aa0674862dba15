#include "arcane/search/cast_picker.h"

#include <algorithm>
#include <optional>

#include "arcane/rules/actions.h"
#include "arcane/search/cast_estimates.h"

namespace jackdaw::arcane {
namespace {

// A cast that is estimated at this comes before the quiet moves.
constexpr Score kUrgent = 100;
// A tally at its limit is worth about a pawn.
constexpr int kHistoryPerPoint = 96;
// Below it, a node that has stopped trying quiet moves tries no more casts either.
constexpr int kDepthForLateCasts = 4;
// Below it, a piece is not put where it is simply taken.
constexpr int kDepthForSacrifices = 6;
// From it on, the root leaves none out.
constexpr int kDepthForEveryCast = 14;

// The cards that win material, as opposed to those that improve a position.
bool is_forceful(Card card) {
  return card == kResurrectionTotem || (!is_totem(card) && target_count(card) < 2);
}

}  // namespace

Action CastPicker::take_urgent() {
  if (stage_ == Stage::kNothingFound) {
    stage_ = Stage::kForcefulFound;
    find_casts(true);
  }
  const bool has_urgent =
      given_ < std::min(casts_.size(), 1 + breadth_.depth / 3) && casts_[given_].score >= kUrgent;
  return has_urgent ? casts_[given_++].item : Action::none();
}

Action CastPicker::take_other(bool skips_quiets) {
  if (skips_quiets && breadth_.depth < kDepthForLateCasts) return Action::none();
  if (stage_ == Stage::kForcefulFound) {
    stage_ = Stage::kOthersFound;
    casts_.pin_first(given_);
    find_casts(false);
  }
  if (given_ < casts_.size()) return casts_[given_++].item;
  return breadth_.is_root && breadth_.depth >= kDepthForEveryCast ? take_left_out() : Action::none();
}

Action CastPicker::take_left_out() {
  if (stage_ != Stage::kLeftOutFound) {
    stage_ = Stage::kLeftOutFound;
    for (const Action action : legal_actions(*position_)) {
      const auto is_this = [action](const auto& entry) { return entry.item == action; };
      const bool was_given =
          action == hash_move_ || std::any_of(casts_.begin(), casts_.begin() + given_, is_this);
      if (action.is_cast() && !was_given && left_out_.size() < kMostLeftOut) left_out_.push_back(action);
    }
  }
  if (left_out_.empty()) return Action::none();
  const Action cast = left_out_.back();
  left_out_.pop_back();
  return cast;
}

// How many casts of each card are tried. Late ones are reduced so much that the root can afford many.
int CastPicker::width() const {
  const int depth = std::min(breadth_.depth, 16);
  return breadth_.is_root ? 2 + depth * depth * depth / 32 : 1 + depth / 3 + depth * depth / 24;
}

void CastPicker::find_casts(bool forceful) {
  std::optional<CastEstimates> estimates;
  for (const Card card : position_->hand(position_->turn()).distinct()) {
    if (is_forceful(card) != forceful) continue;
    if (!estimates) estimates.emplace(*position_);
    find_casts_of(card, *estimates);
  }
}

// The payers and the first targets are each narrowed to the best before they are combined.
void CastPicker::find_casts_of(Card card, const CastEstimates& estimates) {
  const ActionHistory::CardTallies& tallies = history_->of_card(position_->turn(), card);
  const int most = width();
  const bool has_two_targets = target_count(card) == 2;
  const bool is_careful =
      breadth_.depth < kDepthForSacrifices && (card == kSummonKnight || card == kTeleport);
  const Bitboard landing = is_careful ? estimates.sheltered() : kAllSquares;

  Shortlist<Square, kMaxPieces> payers(1 + most / 4);
  for_each_payer(*position_, card, [&](Square payer) {
    payers.offer(payer, estimates.of_payer(card, payer) + tallies.payers[payer].value / kHistoryPerPoint);
  });

  Shortlist<Action, kMostOfACard> best(most);
  for (const auto [payer, payment] : payers) {
    const CastTargets targets(*position_, card, payer);
    Shortlist<Square, kSquareCount> firsts(has_two_targets ? 1 + most : most);
    for (const Square first : Squares(targets.firsts() & (has_two_targets ? kAllSquares : landing))) {
      firsts.offer(
          first, payment + estimates.of_first(card, first) + tallies.firsts[first].value / kHistoryPerPoint);
    }
    for (const auto [first, so_far] : firsts) {
      for (const Square second : Squares(targets.seconds(first) & landing)) {
        const Score rest = has_two_targets ? estimates.of_second(card, first, second) +
                                                 tallies.seconds[second].value / kHistoryPerPoint
                                           : 0;
        best.offer(Action::cast(card, first, second, payer), so_far + rest);
      }
    }
  }
  // The best cast of each card comes before the near copies of another's.
  Score staleness = 0;
  for (const auto [cast, score] : best) {
    if (cast != hash_move_) casts_.offer(cast, score - staleness);
    staleness += kUrgent / 4;
  }
}

}  // namespace jackdaw::arcane

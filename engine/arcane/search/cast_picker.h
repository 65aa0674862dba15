#pragma once

#include <vector>

#include "arcane/search/action_history.h"
#include "arcane/search/shortlist.h"
#include "search/move_picker.h"

namespace jackdaw::arcane {

class CastEstimates;

// Gives the move picker the casts that are worth a search. A hand may have thousands, so each card gets only
// as many as the depth deserves: the best by an estimate and by their history.
class CastPicker {
 public:
  static constexpr int kMostOfACard = 96;
  static constexpr int kMostCasts = 256;
  static constexpr std::size_t kMostLeftOut = 2000;

  // Gives none.
  CastPicker() = default;
  // Leaves out the hash move, which has been given already.
  CastPicker(const Position& position, const ActionHistory& history, Action hash_move, Breadth breadth)
      : position_(position.may_cast() ? &position : nullptr),
        history_(&history),
        hash_move_(hash_move),
        breadth_(breadth) {}

  // The few that promise material.
  Action next_urgent() { return position_ != nullptr ? take_urgent() : Action::none(); }
  Action next_other(bool skips_quiets) {
    return position_ != nullptr ? take_other(skips_quiets) : Action::none();
  }
  Action next_left_out() { return position_ != nullptr ? take_left_out() : Action::none(); }

 private:
  enum class Stage : std::uint8_t { kNothingFound, kForcefulFound, kOthersFound, kLeftOutFound };

  Action take_urgent();
  Action take_other(bool skips_quiets);
  Action take_left_out();
  void find_casts(bool forceful);
  void find_casts_of(Card card, const CastEstimates& estimates);
  int width() const;

  const Position* position_ = nullptr;
  const ActionHistory* history_ = nullptr;
  Action hash_move_ = Action::none();
  Breadth breadth_;
  Stage stage_ = Stage::kNothingFound;
  int given_ = 0;
  Shortlist<Action, kMostCasts> casts_;
  std::vector<Action> left_out_;
};

}  // namespace jackdaw::arcane

#pragma once

#include <vector>

#include "arcane/rules/actions.h"
#include "arcane/search/cast_picker.h"
#include "arcane/search/draft_choices.h"
#include "arcane/search/evaluator.h"
#include "arcane/search/exchange.h"
#include "search/engine.h"

namespace jackdaw::arcane {

// The position to search. Its Deal, and the weights, must outlive the search.
struct SearchRoot {
  Position position;
  // The repetition keys of the earlier turns, oldest first.
  std::vector<Key> earlier_keys = {};
  const Weights* weights = &kWeights;
};

// Arcane Chess as the main search sees it. search/chess_variant.h explains each member.
struct Variant {
  using Position = arcane::Position;
  using Root = SearchRoot;
  using Move = Action;
  using MoveList = ActionList;
  using Evaluator = arcane::Evaluator;
  using History = ActionHistory;
  using Extras = CastPicker;

  static constexpr std::size_t kMaxMoves = arcane::kMaxMoves;
  static constexpr std::size_t kMostTried = kMaxMoves + CastPicker::kMostCasts + CastPicker::kMostLeftOut + 2;
  static constexpr bool kHasPreludes = true;

  static Action from_bits(std::uint32_t bits) { return Action::from_bits(bits); }
  static bool is_extra(Action action) { return action.is_cast(); }
  static jackdaw::Move on_board(Action action) { return action.move(); }

  static Position any_position();
  static std::vector<Action> legal_moves(const Position& position) { return legal_actions(position); }
  static bool has_move(const Position& position) { return arcane::has_move(position); }
  static Bitboard immobile(const Position& position) { return position.frozen(); }
  static bool may_pass(const Position& position) { return !position.crown(position.turn()); }

  static Key repetition_key(const Position& position) { return position.repetition_key(); }
  static bool has_run_too_long(const Position& position) {
    return position.is_past_fifty_turns() || position.is_past_last_turn();
  }
  static bool is_dead(const Position& position) { return position.has_bare_kings(); }

  static void set_root(Evaluator& evaluator, const Root& root) {
    evaluator.set_root(root.position, *root.weights);
  }
  static Position::Undo make(Position& position, Evaluator& evaluator, Action action) {
    return evaluator.make(position, action);
  }

  static bool is_prelude_due(const Position& position) { return position.is_drafting(); }
  static DraftChoices preludes(const Position& position, Action hash_move, Breadth breadth) {
    return choose_drafts(position, hash_move, breadth);
  }
};

// It needs a network.
using Engine = BasicEngine<Variant>;

}  // namespace jackdaw::arcane

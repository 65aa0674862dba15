#include "arcane/random_games.h"

#include <algorithm>

#include "arcane/game/action_text.h"
#include "arcane/game/game_text.h"
#include "arcane/game/position_text.h"
#include "arcane/rules/actions.h"
#include "arcane/slow_arcane.h"
#include "chess/random.h"

namespace jackdaw::arcane {
namespace {

using reference::Model;

int between_inclusive(Random& random, int least, int most) {
  return least + static_cast<int>(random.below(most - least + 1));
}

// Any card may get any side effect, as a rebalanced table could give it.
Game scrambled_game(std::uint32_t seed, Random& random) {
  CardTable table = newest_card_table();
  for (CardRow& row : table.cards) {
    row.power = between_inclusive(random, 0, 70);
    row.cooldown = between_inclusive(random, 0, 2);
    if (row.turns > 0) row.turns = between_inclusive(random, 1, kMaxTimerTurns);
    if (row.reach > 0) row.reach = between_inclusive(random, 1, kMaxReach);
  }
  table.draft_interval = between_inclusive(random, 1, 4);
  table.own_freeze_turns = between_inclusive(random, 1, kMaxTimerTurns);
  table.slowed_range = between_inclusive(random, 1, kMaxReach);
  Setup setup;
  for (Hand& hand : setup.magic.hands) {
    while (hand.size() < kHandLimit) hand.add(static_cast<Card>(random.below(kCardCount)));
  }
  return *Game::starting_at(setup, Deal(seed, table));
}

// A card with a few targets is cast as often as one with hundreds.
Action choose(const Position& position, const std::vector<Action>& actions, Random& random) {
  const Hand& hand = position.hand(position.turn());
  const Card card =
      hand.size() > 0 && random.below(3) == 0 ? hand[between_inclusive(random, 0, hand.size() - 1)] : kNoCard;
  const auto is_wanted = [card](Action action) {
    return (action.is_cast() ? action.card() : kNoCard) == card;
  };
  const auto first = std::ranges::find_if(actions, is_wanted);
  if (first == actions.end()) return actions[random.below(actions.size())];
  return first[random.below(std::find_if_not(first, actions.end(), is_wanted) - first)];
}

template <typename Actions>
std::vector<std::uint32_t> sorted_bits(const Actions& actions) {
  std::vector<std::uint32_t> bits;
  for (const Action action : actions) bits.push_back(action.bits());
  std::ranges::sort(bits);
  return bits;
}

bool agree(const Position& one, const Position& other) {
  return one.key() == other.key() && one.repetition_key() == other.repetition_key() &&
         one.pawn_key() == other.pawn_key() && one.non_pawn_key(kWhite) == other.non_pawn_key(kWhite) &&
         one.non_pawn_key(kBlack) == other.non_pawn_key(kBlack) && one.checkers() == other.checkers() &&
         one.pinned() == other.pinned() && static_cast<const Board&>(one) == other &&
         one.to_setup().magic == other.to_setup().magic;
}

// Leaves the model at the position after the action.
const char* check_action(const Position& before, Action action, Model& model, Events* events) {
  Position position = before;
  const Position::Undo undo = position.make(action, events);
  model.play(action);
  if (Model(position) != model) return "the reference reaches another position";
  const Result<Position> fresh = Position::from_setup(position.to_setup(), position.deal());
  if (!fresh || !agree(position, *fresh)) return "a fresh count differs";
  position.unmake(action, undo);
  return position == before ? nullptr : "undo does not restore the position";
}

const char* audit_stages(const Position& position) {
  ActionList all;
  ActionList staged;
  generate<MoveSet::kAll>(position, all);
  generate<MoveSet::kNoisy>(position, staged);
  const std::size_t noisy = staged.size();
  generate<MoveSet::kQuiet>(position, staged);
  for (std::size_t index = 0; index < staged.size(); ++index) {
    if (is_noisy(position, staged[index].move()) != (index < noisy)) return "a move is in the wrong stage";
  }
  return sorted_bits(all) == sorted_bits(staged) ? nullptr : "the stages do not add up to all moves";
}

const char* audit_is_legal(const Game& game, const std::vector<Action>& actions, Random& random) {
  const std::vector<std::uint32_t> legal = sorted_bits(actions);
  std::vector<std::uint32_t> probes = sorted_bits(game.actions());
  for (const std::uint32_t bits : legal) {
    const auto noise = static_cast<std::uint32_t>(random.next());
    probes.insert(probes.end(),
                  {bits, noise, bits ^ 1U << random.below(32), bits ^ (noise & 63), bits ^ (noise & 0xfff)});
  }
  for (const std::uint32_t bits : probes) {
    if (is_legal(game.position(), Action::from_bits(bits)) !=
        std::binary_search(legal.begin(), legal.end(), bits)) {
      return "is_legal differs from the generator";
    }
  }
  return nullptr;
}

const char* audit(const Game& game, const Model& model, const std::vector<Action>& actions, Random& random) {
  const Position& position = game.position();
  if (sorted_bits(actions) != sorted_bits(model.actions())) return "the reference has other actions";
  if (const char* fault = audit_stages(position)) return fault;
  if (const char* fault = audit_is_legal(game, actions, random)) return fault;
  const Action action = actions[random.below(actions.size())];
  const Result<Action> read = parse_action(position, make_action_text(action));
  if (!read || *read != action) return "an action's text does not read back";
  Model passed = model;
  if (position.in_check() || position.is_drafting()) return nullptr;
  return check_action(position, Action::null(), passed, nullptr);
}

bool position_reads_back(const Position& position) {
  const Result<Game> read = parse_position(make_position_text(position));
  return read && agree(read->position(), position) &&
         read->position().halfmove_clock() == position.halfmove_clock();
}

bool game_reads_back(const Game& game) {
  const Result<Game> read = parse_game(make_game_text(game));
  return read && read->actions() == game.actions() && read->outcome() == game.outcome();
}

Status judge(const Model& model, const std::vector<Model>& earlier_turns) {
  const auto is_piece = [](reference::Cell cell) { return cell.piece != kNoPiece; };
  const auto is_same = [&model](const Model& earlier) { return model.repeats(earlier); };
  if (!model.has_move()) return model.in_check() ? Status::kCheckmate : Status::kStalemate;
  if (std::ranges::count_if(model.cells, is_piece) == 2) return Status::kInsufficient;
  if (std::ranges::count_if(earlier_turns, is_same) >= 2) return Status::kThreefold;
  if (model.quiet_plies >= 100) return Status::kFifty;
  return model.ply >= 400 ? Status::kTurnLimit : Status::kOngoing;
}

}  // namespace

std::string check_random_game(std::uint32_t seed, std::uint32_t audit_interval, Tally& tally) {
  Random random(~seed);
  // A text names its table by version, so a scrambled one has no text.
  const bool has_text = seed % 4 != 3;
  Game game = has_text ? Game(Deal(seed)) : scrambled_game(seed, random);
  Model model(game.position());
  std::vector<Model> earlier_turns = {model};
  Events events;
  const auto at_fault = [&](const std::string& fault) {
    return "Seed " + std::to_string(seed) + ": " + fault + " at " + make_position_text(game.position());
  };

  while (!game.is_over()) {
    const std::vector<Action> actions = game.legal_actions();
    if (actions.empty() || game.length() > 4 * kLastTurn) return at_fault("the game does not end");
    tally.most_legal_actions = std::max(tally.most_legal_actions, actions.size());
    if (random.below(audit_interval) == 0) {
      ++tally.audits;
      if (const char* fault = audit(game, model, actions, random)) return at_fault(fault);
      if (has_text && !position_reads_back(game.position()))
        return at_fault("the position's text does not read back");
    }

    const Action action = choose(game.position(), actions, random);
    events.clear();
    if (const char* fault = check_action(game.position(), action, model, &events)) {
      return at_fault(fault + (" after " + make_action_text(action)));
    }
    game.play(action);
    ++tally.actions;
    for (const Event& event : events) ++tally.events[event.kind];
    if (action.is_cast()) ++tally.casts[action.card()];
    if (action.is_draft()) continue;
    if (game.status() != judge(model, earlier_turns)) return at_fault("the reference has another status");
    earlier_turns.push_back(model);
  }
  ++tally.endings[static_cast<int>(game.status())];
  return !has_text || game_reads_back(game) ? "" : at_fault("the game's text does not read back");
}

}  // namespace jackdaw::arcane

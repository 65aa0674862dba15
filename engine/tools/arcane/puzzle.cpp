#include "tools/arcane/puzzle.h"

#include <algorithm>
#include <array>

#include "arcane/game/action_text.h"
#include "arcane/game/names.h"
#include "arcane/game/position_text.h"
#include "arcane/rules/actions.h"
#include "notation/text.h"
#include "tools/arcane/mate_solver.h"

namespace jackdaw::arcane {
namespace {

constexpr std::array<std::string_view, 3> kKindNames = {"attack", "rescue", "parry"};
// So that luck solves few.
constexpr std::size_t kActionsPerAnswer = 8;
constexpr std::size_t kMostAnswers = 24;

Position without_card(const Position& position, Color holder, Card card) {
  Setup setup = position.to_setup();
  while (setup.magic.hands[holder].remove(card)) {
  }
  return *Position::from_setup(setup, position.deal());
}

// The cheapest tests come first, since the finder tries many positions.
std::vector<Action> find_answers(const Puzzle& puzzle) {
  Position position = puzzle.game.position();
  const Color us = position.turn();
  const int turns = puzzle.turns;
  Position lacking = without_card(position, puzzle.kind == Puzzle::kParry ? ~us : us, puzzle.card);
  if (puzzle.kind == Puzzle::kAttack) {
    const bool needs_card = can_force_mate(position, turns) && !can_force_mate(position, turns - 1) &&
                            !can_force_mate(lacking, turns);
    return needs_card ? mating_actions(position, turns) : std::vector<Action>();
  }
  if (puzzle.kind == Puzzle::kRescue) {
    return !must_be_mated(position, turns) && must_be_mated(lacking, turns) ? saving_actions(position, turns)
                                                                            : std::vector<Action>();
  }
  // The threat must be the card's alone.
  Position passed = position;
  passed.make_null();
  lacking.make_null();
  return can_force_mate(passed, turns) && !can_force_mate(lacking, turns) ? saving_actions(position, turns)
                                                                          : std::vector<Action>();
}

Result<Puzzle> parse_puzzle(std::string_view line) {
  const auto field = [&] { return trim(take_field(line, ';')); };
  const Card card = parse_card_id(field());
  const auto kind = std::ranges::find(kKindNames, field());
  const int turns = parse_count(field()).value_or(0);
  if (card == kNoCard || kind == kKindNames.end() || turns < 1)
    return Error{"A puzzle begins with a card, a kind and a number of turns"};
  const Result<Game> game = parse_position(field());
  if (!game) return game.error();
  Puzzle puzzle = {card, static_cast<Puzzle::Kind>(kind - kKindNames.begin()), turns, *game};
  for (std::string_view word = take_word(line); !word.empty(); word = take_word(line)) {
    const Result<Action> answer = parse_action(game->position(), word);
    if (!answer) return answer.error();
    puzzle.answers.push_back(*answer);
  }
  return puzzle;
}

}  // namespace

std::vector<Action> prove(const Puzzle& puzzle) {
  const Position& position = puzzle.game.position();
  if (position.is_drafting() || position.magic_is_off()) return {};
  const std::vector<Action> answers = find_answers(puzzle);
  const bool is_hard =
      !answers.empty() &&
      answers.size() <= std::min(legal_actions(position).size() / kActionsPerAnswer, kMostAnswers);
  const auto casts_the_card = [&](Action answer) { return answer.is_cast() && answer.card() == puzzle.card; };
  const bool is_the_cards = puzzle.kind == Puzzle::kParry || std::ranges::all_of(answers, casts_the_card);
  return is_hard && is_the_cards ? answers : std::vector<Action>();
}

std::string make_puzzle_text(const Puzzle& puzzle) {
  std::string text =
      concat({card_id(puzzle.card), "; ", kKindNames[puzzle.kind], "; ", std::to_string(puzzle.turns), "; ",
              make_position_text(puzzle.game.position()), ";"});
  for (const Action answer : puzzle.answers) text += concat({" ", make_action_text(answer)});
  return text;
}

Result<std::vector<Puzzle>> parse_puzzles(std::string_view text) {
  std::vector<Puzzle> puzzles;
  for (int number = 1; !text.empty(); ++number) {
    const std::string_view line = trim(take_field(text, '\n'));
    if (line.empty() || line[0] == '#') continue;
    const Result<Puzzle> puzzle = parse_puzzle(line);
    if (!puzzle) return Error{"Line " + std::to_string(number) + ": " + puzzle.error().message};
    puzzles.push_back(*puzzle);
  }
  return puzzles;
}

}  // namespace jackdaw::arcane

#include "tools/arcane/puzzle_finder.h"

#include <algorithm>

#include "arcane/rules/actions.h"
#include "tools/arcane/composition.h"
#include "tools/arcane/mate_solver.h"

namespace jackdaw::arcane {
namespace {

constexpr int kPuzzlesPerCard = 3;
constexpr int kMostOtherCards = 3;
// A climb ends after so many edits that bring it no nearer, or fewer if it has not begun.
constexpr int kPatience = 400;
constexpr int kPatienceAtTheFoot = 100;
constexpr int kEditsForALongMate = 40;
constexpr int kNetsForEachKind = 12;
constexpr int kRoundsForAnyKind = 60;
constexpr int kMostSources = 5000;
// The distance of a composition that is not on the way to the goal.
constexpr int kFar = 1000;

Game with_card(const Position& position, Color holder, Card card) {
  Setup setup = position.to_setup();
  setup.magic.hands[holder].add(card);
  return *Game::starting_at(setup, position.deal());
}

Puzzle make_puzzle(const Composition& composition, Card card, Puzzle::Kind kind, int turns) {
  const Position& position =
      kind == Puzzle::kAttack ? composition.attacker_to_move() : composition.defender_to_move();
  return {card, kind, turns,
          with_card(position, kind == Puzzle::kParry ? ~position.turn() : position.turn(), card)};
}

// The actions that escape a mate within so many turns, counted no further than the limit.
int escapes(const Position& position, int turns, int limit) {
  int count = 0;
  for (const Action action : legal_actions(position)) {
    Position next = position;
    next.make(action);
    if (!can_force_mate(next, turns) && ++count >= limit) break;
  }
  return count;
}

// Each of these says how far a composition is from a goal. At `limit` or beyond, it need not be exact.

int distance_from_net(const Composition& composition, int limit) {
  Position attacking = composition.attacker_to_move();
  return can_force_mate(attacking, 1) ? escapes(composition.defender_to_move(), 1, limit) : kFar;
}

int distance_from_attack(const Composition& composition, Card card, int limit) {
  Position attacking = composition.attacker_to_move();
  if (can_force_mate(attacking, 2)) return kFar;
  const Game game = with_card(attacking, attacking.turn(), card);
  for (const Action action : game.legal_actions()) {
    if (!action.is_cast() || limit == 0) continue;
    Position next = game.position();
    next.make(action);
    limit = std::min(limit, escapes(next, 1, limit));
  }
  return limit;
}

int distance_from_rescue(const Composition& composition, Card card, int limit) {
  Position attacking = composition.attacker_to_move();
  const Position& defending = composition.defender_to_move();
  if (!can_force_mate(attacking, 2)) return kFar;
  const int by_moves = escapes(defending, 2, limit);
  const bool card_helps = by_moves < limit && escapes(with_card(defending, defending.turn(), card).position(),
                                                      2, by_moves + 1) > by_moves;
  return card_helps ? by_moves : kFar;
}

// First the card must threaten mate, and then few moves may parry that.
int distance_from_parry(const Composition& composition, Card card, int limit) {
  constexpr int kParries = 3;
  constexpr int kNoThreat = 200;
  const int from_threat = distance_from_attack(composition, card, std::max(limit - kNoThreat, 1));
  if (from_threat > 0) return std::min(kNoThreat + from_threat, kFar);
  const int parries =
      escapes(make_puzzle(composition, card, Puzzle::kParry, 2).game.position(), 2, limit + kParries);
  return parries == 0 ? kFar : std::max(parries - kParries, 0);
}

// Keeps each edit that brings the composition nearer, until it is there.
std::optional<Composition> climb(Composition composition, Random& random, const auto& distance) {
  int least = std::min(distance(composition, kFar), kFar);
  for (int failures = 0; least > 0 && failures < (least < kFar ? kPatience : kPatienceAtTheFoot);) {
    const std::optional<Composition> edited = composition.edited(random);
    const int next = edited ? distance(*edited, least) : least;
    ++failures;
    if (!edited || next >= least) continue;
    composition = *edited;
    least = next;
    failures = 0;
  }
  return least == 0 ? std::optional(composition) : std::nullopt;
}

// Each side gets back those of its cards that leave the answers as they are.
void return_cards(Puzzle& puzzle, const Position& source) {
  for (const Color side : kColors) {
    for (int index = 0; index < std::min(source.hand(side).size(), kMostOtherCards); ++index) {
      Puzzle fuller = puzzle;
      fuller.game = with_card(puzzle.game.position(), side, source.hand(side)[index]);
      if (prove(fuller) == puzzle.answers) puzzle = fuller;
    }
  }
}

class Finder {
 public:
  explicit Finder(const std::vector<Game>& games) : games_(games) {}

  // Each try starts from a net, a mate in one that no move stops, woven into a position of one of the games.
  std::optional<Puzzle> find(Card card, Puzzle::Kind kind) {
    for (int nets = 0, sources = 0; nets < kNetsForEachKind && sources < kMostSources; ++sources) {
      const Game& game = games_[random_.below(static_cast<std::uint32_t>(games_.size()))];
      const Position source = game.position_after(static_cast<int>(random_.below(game.length() + 1)));
      const std::optional<Composition> start = Composition::of(source);
      const std::optional<Composition> net = start ? climb(*start, random_, distance_from_net) : std::nullopt;
      if (!net) continue;
      ++nets;
      if (std::optional<Puzzle> puzzle = develop(*net, card, kind)) {
        // More cards would make a longer proof too slow.
        if (puzzle->turns == 2) return_cards(*puzzle, source);
        return puzzle;
      }
    }
    return std::nullopt;
  }

 private:
  std::optional<Puzzle> develop(const Composition& net, Card card, Puzzle::Kind kind) {
    const auto distance = kind == Puzzle::kAttack   ? distance_from_attack
                          : kind == Puzzle::kRescue ? distance_from_rescue
                                                    : distance_from_parry;
    const std::optional<Composition> goal = climb(
        net, random_, [&](const Composition& edited, int limit) { return distance(edited, card, limit); });
    if (!goal) return std::nullopt;
    // One more edit may turn a mate in two into a mate in three.
    for (int edit = 0; kind == Puzzle::kAttack && edit < kEditsForALongMate; ++edit) {
      const std::optional<Composition> edited = goal->edited(random_);
      if (auto longer = edited ? proved(make_puzzle(*edited, card, kind, 3)) : std::nullopt) return longer;
    }
    return proved(make_puzzle(*goal, card, kind, 2));
  }

  static std::optional<Puzzle> proved(Puzzle puzzle) {
    puzzle.answers = prove(puzzle);
    return puzzle.answers.empty() ? std::nullopt : std::optional(puzzle);
  }

  const std::vector<Game>& games_;
  Random random_{1};
};

}  // namespace

// One of each kind is looked for first. Where a card has none of a kind, another will do.
void find_puzzles(const std::vector<Game>& games, CardSet cards,
                  const std::function<void(const Puzzle&)>& found) {
  if (games.empty()) return;
  Finder finder(games);
  for (const Card card : cards) {
    for (int round = 0, count = 0; round < kRoundsForAnyKind && count < kPuzzlesPerCard; ++round) {
      const Puzzle::Kind kind = round == 0                     ? Puzzle::kParry
                                : round == 1 || round % 8 == 3 ? Puzzle::kAttack
                                                               : Puzzle::kRescue;
      if (const std::optional<Puzzle> puzzle = finder.find(card, kind)) {
        found(*puzzle);
        ++count;
      }
    }
  }
}

}  // namespace jackdaw::arcane

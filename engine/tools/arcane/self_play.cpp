#include "tools/arcane/self_play.h"

#include <algorithm>
#include <cstdlib>
#include <sstream>

namespace jackdaw::arcane {
namespace {

// The first turns are played with small errors, so that the games differ.
constexpr int kOpeningPlies = 6;
constexpr int kOpeningLevel = 8;
// A game is resigned once so many searches running have given one side this much.
constexpr Score kDecided = hundredths_of_pawn(450);
constexpr int kSearchesToResign = 4;
constexpr std::size_t kLongestTag = 4000;

std::vector<ByColor<Card>> duel_pairings(const CardTable& table, std::optional<Rarity> only) {
  std::vector<ByColor<Card>> pairings;
  for (const Card one : CardSet::all()) {
    if (only && table.cards[one].rarity != only) continue;
    for (const Card other : CardSet::all()) {
      if (one < other && table.cards[one].rarity == table.cards[other].rarity)
        pairings.push_back({one, other});
    }
  }
  return pairings;
}

// The cards cannot be cast during the turns of pure chess.
Game begin_duel(const Deal& deal, int number, std::optional<Rarity> rarity) {
  const std::vector<ByColor<Card>> pairings = duel_pairings(deal.table(), rarity);
  const ByColor<Card> cards = pairings[number / 2 % pairings.size()];
  const ByColor<int> first_drafts = deal.table().first_draft_turn;
  Setup setup;
  for (const Color color : kColors) {
    setup.magic.hands[color] = {cards[(color + number) % 2]};
    setup.magic.timers.cooldowns[color] =
        static_cast<std::uint8_t>(std::min(first_drafts[kWhite], first_drafts[kBlack]) - 1);
  }
  return *Game::starting_at(setup, deal);
}

std::optional<Color> hopeless_side(const std::vector<Score>& scores) {
  if (scores.size() < kSearchesToResign) return std::nullopt;
  const auto [least, most] = std::minmax_element(scores.end() - kSearchesToResign, scores.end());
  if (*least >= kDecided) return kBlack;
  if (*most <= -kDecided) return kWhite;
  return std::nullopt;
}

}  // namespace

Game play_game(const Series& series, int number, Player& player, Player& rival) {
  const Deal deal(series.first_deal + (series.kind == Series::kPlain ? number : number / 2));
  Game game = series.kind == Series::kDuel ? begin_duel(deal, number, series.rarity) : Game(deal);
  const ByColor<Player*> players =
      number % 2 == 0 ? ByColor<Player*>{&player, &rival} : ByColor<Player*>{&rival, &player};
  game.tags.set("Event", series.kind == Series::kMatch  ? kMatchEvent
                         : series.kind == Series::kDuel ? kDuelEvent
                                                        : "Self-play");
  game.tags.set("White", players[kWhite]->style().name);
  game.tags.set("Black", players[kBlack]->style().name);
  for (Player* each : players) each->new_game();

  Random random(deal.number());
  std::vector<Score> scores;
  std::string scores_text;
  while (!game.is_over()) {
    const Color side = game.position().turn();
    const auto [action, score] =
        game.length() < kOpeningPlies
            ? player.decide(game, random, std::min(kOpeningLevel, players[side]->style().level))
            : players[side]->decide(game, random);
    game.play(action);
    scores.push_back(side == kWhite ? score : -score);
    if (scores_text.size() < kLongestTag)
      scores_text += (scores_text.empty() ? "" : " ") + std::to_string(scores.back());
    if (const auto loser = hopeless_side(scores); loser && series.adjudicates) game.resign(*loser);
  }
  game.tags.set("Scores", scores_text);
  return game;
}

std::vector<Score> recorded_scores(const Game& game) {
  std::istringstream text{std::string(game.tags.get("Scores"))};
  std::vector<Score> scores;
  for (Score score = 0; text >> score;) scores.push_back(score);
  return scores;
}

}  // namespace jackdaw::arcane

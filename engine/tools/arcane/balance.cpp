#include "tools/arcane/balance.h"

#include <algorithm>

#include "tools/arcane/game_file.h"
#include "tools/arcane/self_play.h"

namespace jackdaw::arcane {
namespace {

struct CardCounts {
  ByCard<int> offers = {};
  ByCard<int> picks = {};
  ByCard<int> casts = {};
  // From the offers that both sides have drafted.
  ByCard<int> compared_picks = {};
};

ByColor<CardCounts> count_cards(const Game& game) {
  ByColor<CardCounts> counts;
  std::map<int, Action> first_drafts;
  Position position = game.start();
  for (const Action action : game.actions()) {
    CardCounts& own = counts[position.turn()];
    if (action.is_cast()) ++own.casts[action.card()];
    if (action.is_draft()) {
      for (const Card card : position.offer()) ++own.offers[card];
      for (const Card card : action.picks()) ++own.picks[card];
      const auto [first, is_first] = first_drafts.emplace(game.deal().offer_at(position.ply()), action);
      if (!is_first) {
        for (const Card card : action.picks()) ++own.compared_picks[card];
        for (const Card card : first->second.picks()) ++counts[~position.turn()].compared_picks[card];
      }
    }
    position.make(action);
  }
  return counts;
}

void add_times(Mean& mean, int hits, int chances) {
  for (int index = 0; index < chances; ++index) mean.add(index < hits ? 1 : 0);
}

void add_plain_game(Balance& balance, const Game& game) {
  const double points = points_of(game, kWhite);
  balance.white_score.add(points);
  balance.white_wins.add(points > 0.5 ? 1 : 0);
  balance.draws.add(points == 0.5 ? 1 : 0);
  balance.black_wins.add(points < 0.5 ? 1 : 0);
  balance.lengths.push_back((game.position().ply() + 1) / 2);

  const ByColor<CardCounts> counts = count_cards(game);
  for (const Card card : CardSet::all()) {
    CardFigures& figures = balance.cards[card];
    for (const Color side : kColors) {
      const CardCounts& own = counts[side];
      add_times(figures.picked, own.picks[card], own.offers[card]);
      add_times(figures.cast, own.casts[card], own.picks[card]);
      balance.casts += own.casts[card];
      if (own.compared_picks[card] > counts[~side].compared_picks[card])
        figures.holder_score.add(points_of(game, side));
    }
  }
}

void add_duel(Balance& balance, const Game& one, const Game& other) {
  for (const Color side : kColors) {
    const Card card = one.start().hand(side)[0];
    CardFigures& figures = balance.cards[card];
    figures.duel_score.add((points_of(one, side) + points_of(other, ~side)) / 2);
    figures.duel_cast.add(count_cards(one)[side].casts[card] > 0 ? 1 : 0);
    figures.duel_cast.add(count_cards(other)[~side].casts[card] > 0 ? 1 : 0);
  }
}

bool is_paired(const Game& game) {
  const bool has_cards = game.start().hand(kWhite).size() == 1 && game.start().hand(kBlack).size() == 1;
  return game.tags.get("Event") == kMatchEvent || (game.tags.get("Event") == kDuelEvent && has_cards);
}

bool are_a_pair(const Game& one, const Game& other) {
  return other.outcome() && one.tags.get("Event") == other.tags.get("Event") &&
         one.deal().number() == other.deal().number();
}

}  // namespace

Balance measure_balance(const std::vector<Game>& games) {
  Balance balance;
  int newest = 0;
  for (const Game& game : games) newest = std::max(newest, game.deal().table().version);
  for (std::size_t index = 0; index < games.size(); ++index) {
    const Game& game = games[index];
    const bool lacks_its_pair =
        is_paired(game) && (index + 1 == games.size() || !are_a_pair(game, games[index + 1]));
    if (game.deal().table().version < newest) {
      ++balance.of_older_tables;
    } else if (!game.outcome() || lacks_its_pair) {
      ++balance.unfinished;
    } else if (!is_paired(game)) {
      add_plain_game(balance, game);
    } else if (const Game& other = games[++index]; game.tags.get("Event") == kDuelEvent) {
      add_duel(balance, game, other);
    } else {
      const std::pair<std::string, std::string> names(game.tags.get("White"), game.tags.get("Black"));
      balance.matches[names].add((points_of(game, kWhite) + points_of(other, kBlack)) / 2);
    }
  }
  std::ranges::sort(balance.lengths);
  return balance;
}

}  // namespace jackdaw::arcane

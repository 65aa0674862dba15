#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "arcane/game/game.h"
#include "tools/arcane/mean.h"

namespace jackdaw::arcane {

struct CardFigures {
  // Of the times that it was offered, and of the copies that were picked.
  Mean picked;
  Mean cast;
  // For the side that picked it more often than the other, from the same offers.
  Mean holder_score;
  // For the side given it, over the pairs of games; and of those games, the ones in which that side cast it.
  Mean duel_score;
  Mean duel_cast;
};

// What a set of finished games says of the newest card table among them. Matches and card duels count only in
// their own figures.
struct Balance {
  Mean white_score;
  Mean white_wins;
  Mean draws;
  Mean black_wins;
  // In turns, shortest first.
  std::vector<int> lengths;
  int casts = 0;
  ByCard<CardFigures> cards;
  // The score of the player that was White first, over the pairs of games, by its name and its rival's.
  std::map<std::pair<std::string, std::string>, Mean> matches;
  int unfinished = 0;
  int of_older_tables = 0;
};

Balance measure_balance(const std::vector<Game>& games);

}  // namespace jackdaw::arcane

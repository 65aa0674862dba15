#pragma once

#include <optional>
#include <string_view>

#include "tools/arcane/player.h"

namespace jackdaw::arcane {

// The values of the Event tag, by which the report tells games apart. Any other is a plain game.
inline constexpr std::string_view kMatchEvent = "Match";
inline constexpr std::string_view kDuelEvent = "Card duel";

// A numbered series of games, of which any one can be played by itself.
struct Series {
  enum Kind : std::uint8_t {
    kPlain,
    // Two players. Each deal is played twice, with the colours exchanged.
    kMatch,
    // Each side starts with one card of the same rarity. Each deal is played twice, with the cards exchanged.
    kDuel
  };

  Kind kind = kPlain;
  std::uint32_t first_deal = 1;
  bool adjudicates = true;
  // Keeps a duel to these cards.
  std::optional<Rarity> rarity = std::nullopt;
};

// `rival` is `player` again, except in a match. The game's Scores tag has each search's score for White.
Game play_game(const Series& series, int number, Player& player, Player& rival);
std::vector<Score> recorded_scores(const Game& game);

}  // namespace jackdaw::arcane

#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "arcane/game/action_text.h"
#include "arcane/game/game_text.h"
#include "arcane/game/position_text.h"
#include "notation/text.h"

// Small games for the tests of the rules. They keep to the first card table, whose numbers never change.
namespace jackdaw::arcane::scenes {

inline Deal first_table_deal(std::uint32_t number) { return Deal(number, *find_card_table(1)); }

// The lowest deal in which a card has that side effect.
inline std::uint32_t deal_where(Card card, SideEffect effect) {
  std::uint32_t number = 0;
  while (first_table_deal(number).side_effect(card) != effect) ++number;
  return number;
}

// The lowest in which no card freezes its caster's piece.
inline std::uint32_t mild_deal() {
  std::uint32_t number = 0;
  const auto is_free = [&](Card card) {
    return first_table_deal(number).side_effect(card) == SideEffect::kNone;
  };
  while (!is_free(kFreeze) || !is_free(kSlowingTotem)) ++number;
  return number;
}

class Scene {
 public:
  explicit Scene(std::string_view position, std::uint32_t deal = mild_deal()) : game(first_table_deal(deal)) {
    const Result<Game> read = parse_position(concat({position, " cards=1 deal=", std::to_string(deal)}));
    EXPECT_TRUE(read) << position << ": " << read.error().message;
    if (read) game = *read;
  }

  // Actions with spaces between them.
  Scene& play(std::string_view actions) {
    for (std::string_view action = take_word(actions); !action.empty(); action = take_word(actions)) {
      if (const std::optional<Error> error = play_text(game, action))
        ADD_FAILURE() << error->message << " at " << text();
    }
    return *this;
  }

  bool allows(std::string_view action) const { return static_cast<bool>(parse_next_action(game, action)); }

  // The cause alone, or "" for a legal action.
  std::string refusal(std::string_view action) const {
    const std::string message = parse_next_action(game, action).error().message;
    return message.empty() ? "" : message.substr(message.find("action: ") + 8);
  }

  // What follows the prefix in each legal action that has it, sorted.
  std::string endings(std::string_view prefix) const {
    std::vector<std::string> found;
    for (const Action action : game.legal_actions()) {
      const std::string whole = make_action_text(action);
      if (whole.starts_with(prefix)) found.push_back(whole.substr(prefix.size()));
    }
    std::ranges::sort(found);
    std::string joined;
    for (const std::string& ending : found) joined += (joined.empty() ? "" : " ") + ending;
    return joined;
  }
  int count(std::string_view prefix) const {
    const std::vector<Action> actions = game.legal_actions();
    const auto fits = [prefix](Action action) { return make_action_text(action).starts_with(prefix); };
    return static_cast<int>(std::ranges::count_if(actions, fits));
  }

  std::string text() const { return make_position_text(game.position()); }
  std::string placement() const { return word(0); }
  std::string castling() const { return word(2); }
  std::string en_passant() const { return word(3); }
  // "" where the position's text has no such field.
  std::string field(std::string_view name) const {
    const std::string whole = text();
    const std::size_t start = whole.find(concat({" ", name, "="}));
    if (start == std::string::npos) return "";
    std::string_view rest = std::string_view(whole).substr(start + name.size() + 2);
    return std::string(take_word(rest));
  }
  bool in_check() const { return game.position().in_check(); }

  Game game;

 private:
  std::string word(int index) const {
    const std::string whole = text();
    std::string_view rest = whole;
    while (index-- > 0) take_word(rest);
    return std::string(take_word(rest));
  }
};

}  // namespace jackdaw::arcane::scenes

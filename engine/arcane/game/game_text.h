#pragma once

#include <string>
#include <string_view>

#include "arcane/game/game.h"

namespace jackdaw::arcane {

inline constexpr std::size_t kMaxGameBytes = 2 << 20;

// Tags as in a PGN, then the actions and the result. docs/arcane.md describes it.
std::string make_game_text(const Game& game);
// Checks every action and the result. The cursor is at the end.
Result<Game> parse_game(std::string_view text);

// Sets or removes a user's tag. It refuses those that the text derives from the game, except that a
// declared result can be given the Termination "abandoned".
std::optional<Error> edit_tag(Game& game, std::string_view name, std::optional<std::string_view> value);

// Plays the action that the text means, or says why it cannot.
std::optional<Error> play_text(Game& game, std::string_view text);
// The same, without playing it.
Result<Action> parse_next_action(const Game& game, std::string_view text);

}  // namespace jackdaw::arcane

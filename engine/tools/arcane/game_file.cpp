#include "tools/arcane/game_file.h"

#include <string>
#include <utility>

#include "arcane/game/game_text.h"
#include "notation/text.h"

namespace jackdaw::arcane {
namespace {

// A game ends where a tag follows a line that is none.
std::string_view take_game(std::string_view& text) {
  std::string_view rest = text;
  bool has_actions = false;
  while (!rest.empty() && (!has_actions || rest[0] != '[')) {
    const std::string_view line = trim(take_field(rest, '\n'));
    has_actions = has_actions || (!line.empty() && line.back() != ']');
  }
  return take_prefix(text, text.size() - rest.size());
}

}  // namespace

Result<std::vector<Game>> parse_games(std::string_view text) {
  std::vector<Game> games;
  for (text = trim(text); !text.empty();) {
    Result<Game> game = parse_game(take_game(text));
    if (!game) return Error{"Game " + std::to_string(games.size() + 1) + ": " + game.error().message};
    games.push_back(std::move(*game));
  }
  return games;
}

}  // namespace jackdaw::arcane

// Reads a game's text from standard input, and prints a line for each position: its text and its legal
// actions. tests/bindings/arcane-replay.test.ts compares that with what WebAssembly gives.
#include <iostream>
#include <iterator>

#include "arcane/game/action_text.h"
#include "arcane/game/game_text.h"
#include "arcane/game/position_text.h"

int main() {
  using namespace jackdaw;
  Result<arcane::Game> game = arcane::parse_game(std::string(std::istreambuf_iterator<char>(std::cin), {}));
  if (!game) {
    std::cerr << game.error().message << '\n';
    return 1;
  }
  for (int count = 0; count <= game->length(); ++count) {
    game->go_to(count);
    std::cout << arcane::make_position_text(game->position());
    for (const arcane::Action action : game->legal_actions())
      std::cout << ' ' << arcane::make_action_text(action);
    std::cout << '\n';
  }
}

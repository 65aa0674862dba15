#include <algorithm>
#include <span>

#include "arcane/game/action_text.h"
#include "arcane/game/game.h"
#include "arcane/rules/actions.h"
#include "arcane/search/packed_root.h"
#include "rules/boundary.h"

namespace jackdaw::arcane {

[[clang::export_name("Game_searchRoot")]] void search_root(const Game& game) {
  PackedRoot root = {game.deal().number(), game.deal().table().version, game.position().to_setup(), {}};
  std::vector<Key> keys = game.repetition_keys();
  keys.pop_back();
  for (const Key key : std::span(keys).last(std::min(keys.size(), PackedRoot::kMostKeys)))
    root.earlier_keys.push_back(key);
  reply(root.pack());
}

[[clang::export_name("Game_spellAction")]] void spell_action(const Game& game, std::uint32_t bits) {
  const Action action = Action::from_bits(bits);
  reply(is_legal(game.position(), action) ? make_action_text(action) : "");
}

}  // namespace jackdaw::arcane

// The methods of ArcaneHandle in ../handles.ts that change, load and write a game.
#include "arcane/game/game_text.h"
#include "arcane/game/position_text.h"
#include "describe_arcane.h"
#include "rules/boundary.h"

namespace jackdaw::arcane::game_binding {
namespace {

void load(Game& game, Result<Game> loaded) {
  if (loaded) game = std::move(*loaded);
  reply(loaded.error().message);
}

}  // namespace

[[clang::export_name("newestVersion")]] int newest_version() { return newest_card_table().version; }

[[clang::export_name("Game_new")]] Game* create() { return new Game(Deal(0)); }

[[clang::export_name("Game_delete")]] void destroy(Game* game) { delete game; }

[[clang::export_name("Game_reset")]] void reset(Game& game, Text number, Text version) {
  const Result<Deal> deal = parse_deal(number.view(), version.view());
  load(game, deal ? Result<Game>(Game(*deal)) : deal.error());
}

[[clang::export_name("Game_loadPosition")]] void load_position(Game& game, Text text) {
  load(game, parse_position(text.view()));
}

[[clang::export_name("Game_loadGame")]] void load_game(Game& game, Text text) {
  load(game, parse_game(text.take()));
}

[[clang::export_name("Game_position")]] void position(const Game& game) {
  reply(make_position_text(game.position()));
}

[[clang::export_name("Game_text")]] void text(const Game& game) { reply(make_game_text(game)); }

[[clang::export_name("Game_play")]] void play(Game& game, Text action) {
  reply_failure(play_text(game, action.view()));
}

[[clang::export_name("Game_length")]] int length(const Game& game) { return game.length(); }

[[clang::export_name("Game_cursor")]] int cursor(const Game& game) { return game.cursor(); }

// The caller has checked the count, here and in truncate.
[[clang::export_name("Game_goTo")]] void go_to(Game& game, int count) { game.go_to(count); }

[[clang::export_name("Game_truncate")]] void truncate(Game& game, int count) { game.truncate(count); }

[[clang::export_name("Game_takeBack")]] int take_back(Game& game, bool white) {
  return game.take_back(side_of(white));
}

[[clang::export_name("Game_outcome")]] void outcome(const Game& game) {
  Json json;
  describe_outcome(game.outcome(), json);
  reply(json);
}

[[clang::export_name("Game_resign")]] void resign(Game& game, bool white) { game.resign(side_of(white)); }

[[clang::export_name("Game_flag")]] void flag(Game& game, bool white) { game.flag(side_of(white)); }

[[clang::export_name("Game_agreeDraw")]] void agree_draw(Game& game) { game.agree_draw(); }

[[clang::export_name("Game_advanceClock")]] void advance_clock(const Game& game, Clock& clock, double now) {
  reply_flag(game.advance(clock, now));
}

[[clang::export_name("Game_tags")]] void tags(const Game& game) {
  Json json;
  describe_tags(game.tags, json);
  reply(json);
}

[[clang::export_name("Game_setTag")]] void set_tag(Game& game, Text name, Text value, bool keep) {
  reply_failure(edit_tag(game, name.view(), keep ? std::optional(value.view()) : std::nullopt));
}

}  // namespace jackdaw::arcane::game_binding

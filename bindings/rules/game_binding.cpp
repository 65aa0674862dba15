// The methods of GameHandle in types.ts that load, write and end a whole game.
#include "describe.h"
#include "game/pgn_reader.h"
#include "game/pgn_writer.h"
#include "game_handle.h"
#include "notation/fen.h"

namespace jackdaw::game_binding {
namespace {

void load(GameHandle& game, Game loaded) {
  static_cast<Game&>(game) = std::move(loaded);
  game.edits.forget();
}

}  // namespace

[[clang::export_name("looksLikeFen")]] void is_fen(Text text) { reply_flag(looks_like_fen(text.view())); }

[[clang::export_name("Game_new")]] GameHandle* create() { return new GameHandle(); }

[[clang::export_name("Game_delete")]] void destroy(GameHandle* game) { delete game; }

[[clang::export_name("Game_reset")]] void reset(GameHandle& game) { load(game, Game()); }

[[clang::export_name("Game_loadFen")]] void load_fen(GameHandle& game, Text fen) {
  const Result<Position> start = parse_fen(fen.view());
  if (start) load(game, Game::starting_at(*start));
  reply(start.error().message);
}

[[clang::export_name("Game_loadPgn")]] void load_pgn(GameHandle& game, Text pgn, bool salvage) {
  Result<SalvagedGame> read = salvage_pgn(pgn.take());
  const std::optional<Error> fault = read ? read->fault : read.error();
  const bool loads = read && (salvage || !fault);
  if (loads) load(game, std::move(read->game));
  Json json;
  reply(json.begin_array().boolean(loads).text(fault ? fault->message : "").end_array());
}

[[clang::export_name("Game_loadPgnFromHere")]] void load_pgn_from_here(GameHandle& game, Text pgn) {
  Result<Game> read = parse_pgn(pgn.take(), game.position());
  if (read) load(game, std::move(*read));
  reply(read.error().message);
}

// The caller has checked the number.
[[clang::export_name("Game_loadChess960")]] void load_chess960(GameHandle& game, int number) {
  load(game, Game::starting_at(*Position::from_setup(chess960_start(number)), true));
}

[[clang::export_name("Game_isChess960")]] void is_chess960(const GameHandle& game) {
  reply_flag(game.record().chess960);
}

[[clang::export_name("Game_startFen")]] void start_fen(const GameHandle& game) {
  reply(make_fen(game.record().start));
}

[[clang::export_name("Game_pgn")]] void pgn(const GameHandle& game) { reply(make_pgn(game)); }

[[clang::export_name("Game_outcome")]] void outcome(const GameHandle& game) {
  Json json;
  describe_outcome(game.outcome(), json);
  reply(json);
}

[[clang::export_name("Game_resign")]] void resign(GameHandle& game, bool white) {
  game.resign(side_of(white));
}

[[clang::export_name("Game_flag")]] void flag(GameHandle& game, bool white) { game.flag(side_of(white)); }

[[clang::export_name("Game_agreeDraw")]] void agree_draw(GameHandle& game) { game.agree_draw(); }

[[clang::export_name("Game_tags")]] void tags(const GameHandle& game) {
  Json json;
  describe_tags(export_tags(game), json);
  reply(json);
}

[[clang::export_name("Game_setTag")]] void set_tag(GameHandle& game, Text name, Text value, bool keep) {
  reply_failure(game.set_tag(name.view(), keep ? std::optional(value.view()) : std::nullopt));
}

}  // namespace jackdaw::game_binding

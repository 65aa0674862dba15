// The methods of GameHandle in types.ts that play, take back and list moves.
#include "describe.h"
#include "game/puzzle.h"
#include "game_handle.h"
#include "notation/fen.h"
#include "notation/san.h"
#include "notation/text.h"
#include "notation/uci_move.h"

namespace jackdaw::move_binding {

// Mirrored in types.ts.
enum class Spelling : int { kAny, kUci, kSquares };

namespace {

Result<Move> parse_move_or_pass(const Game& game, Text text, Spelling spelling) {
  if (spelling == Spelling::kSquares) {
    // Programs written for chess.js name a promotion with every move, in case it is one.
    if (Result<Move> move = parse_uci_move(game.position(), text.view().substr(0, 4))) return move;
  }
  return (spelling == Spelling::kAny ? parse_san_or_pass : parse_uci_move)(game.position(), text.view());
}

// Passing is for analysis. What a player types must never give up the turn.
Result<Move> parse_move(const Game& game, Text text, Spelling spelling) {
  Result<Move> move = parse_move_or_pass(game, text, spelling);
  if (move && *move == Move::null()) return Error{"A player cannot pass"};
  return move;
}

}  // namespace

[[clang::export_name("Game_play")]] void play(GameHandle& game, Text text, Spelling spelling) {
  const Result<Move> move = parse_move(game, text, spelling);
  const std::optional<Error> error = move ? game.play(*move) : move.error();
  if (!error) game.edits.forget();
  reply_failure(error);
}

[[clang::export_name("Game_explore")]] void explore(GameHandle& game, Text text, Spelling spelling) {
  const Result<Move> move = parse_move_or_pass(game, text, spelling);
  reply_failure(move ? game.explore(*move) : move.error());
}

[[clang::export_name("Game_judge")]] void judge(const GameHandle& game, Text text, Spelling spelling) {
  Json json;
  if (const Result<Move> move = parse_move(game, text, spelling)) {
    constexpr std::string_view kVerdicts[] = {"solution", "alternative", "mate", "wrong"};
    const PuzzleVerdict verdict = judge_puzzle_move(game.tree(), game.cursor(), *move);
    json.begin_object().key("verdict").text(kVerdicts[verdict.kind]).key("comment").text(verdict.comment);
    describe_id(verdict.node, json.key("node"));
    describe_move(game.position(), *move, game.record().chess960, json.key("move"));
    json.end_object();
  } else {
    json.text(move.error().message);
  }
  reply(json);
}

[[clang::export_name("Game_truncate")]] void truncate(GameHandle& game, int ply) {
  game.truncate(ply);
  game.edits.forget();
}

[[clang::export_name("Game_takeBack")]] void take_back(GameHandle& game) {
  game.take_back();
  game.edits.forget();
}

[[clang::export_name("Game_length")]] int length(const GameHandle& game) { return game.length(); }

[[clang::export_name("Game_ply")]] int ply(const GameHandle& game) { return game.cursor().ply(); }

[[clang::export_name("Game_lastMove")]] void last_move(const GameHandle& game) {
  Json json;
  const Cursor& cursor = game.cursor();
  if (cursor.ply() == 0) {
    json.null();
  } else {
    describe_move(cursor.previous_position(), cursor.last_move(), game.record().chess960, json);
  }
  reply(json);
}

[[clang::export_name("Game_history")]] void history(const GameHandle& game) {
  const Record& record = game.record();
  Position position = record.start;
  Json json;
  json.begin_array();
  for (NodeId node = NodeId::kRoot; (node = record.tree.first_child(node)) != NodeId::kNone;) {
    describe_move(position, record.tree.move(node), record.chess960, json);
    make_recorded(position, record.tree.move(node));
  }
  reply(json.end_array());
}

// Describes UCI moves, with spaces between them, from the cursor on and as far as they are legal.
[[clang::export_name("Game_preview")]] void preview(const GameHandle& game, Text moves) {
  Position position = game.position();
  Json json;
  json.begin_array();
  for (std::string_view rest = moves.view(); !rest.empty();) {
    const Result<Move> move = parse_uci_move_or_pass(position, take_field(rest, ' '));
    if (!move) break;
    describe_move(position, *move, game.record().chess960, json);
    make_recorded(position, *move);
  }
  reply(json.end_array());
}

// The search cannot play a null move, so its game starts after the last one.
[[clang::export_name("Game_searchRoot")]] void search_root(const GameHandle& game) {
  const std::vector<Cursor::Step>& steps = game.cursor().steps();
  Position start = game.position();
  auto first = steps.end();
  for (; first != steps.begin() && first[-1].move != Move::null(); --first)
    start.unmake(first[-1].move, first[-1].undo);

  const bool chess960 = game.record().chess960;
  Json json;
  json.begin_object().key("startFen").text(make_fen(start)).key("chess960").boolean(chess960);
  json.key("moves").begin_array();
  for (; first != steps.end(); ++first) json.text(make_uci_move(first->move, chess960));
  reply(json.end_array().end_object());
}

}  // namespace jackdaw::move_binding

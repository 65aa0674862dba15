// Mirrored by GameHandle in types.ts. What can fail returns its error, or "" for success.
#include <emscripten/bind.h>

#include <algorithm>

#include "chess/material.h"
#include "chess/movegen.h"
#include "chess/perft.h"
#include "describe.h"
#include "game/pgn_reader.h"
#include "game/pgn_writer.h"
#include "notation/fen.h"
#include "notation/names.h"
#include "notation/san.h"
#include "notation/text.h"
#include "notation/uci_move.h"

namespace jackdaw {
namespace {

std::string message_of(const std::optional<Error>& error) { return error ? error->message : ""; }

std::string load_fen(Game& game, const std::string& fen) {
  const Result<Position> start = parse_fen(fen);
  if (start) game = Game::starting_at(*start);
  return start.error().message;
}

std::string load_pgn(Game& game, const std::string& pgn) {
  Result<Game> loaded = parse_pgn(pgn);
  if (loaded) game = std::move(*loaded);
  return loaded.error().message;
}

// The caller has checked the number.
void load_chess960(Game& game, int number) {
  game = Game::starting_at(*Position::from_setup(chess960_start(number)), true);
}

std::string play(Game& game, const Result<Move>& move) {
  return move ? message_of(game.play(*move)) : move.error().message;
}

std::string play_uci(Game& game, const std::string& uci) {
  return play(game, parse_uci_move(game.position(), uci));
}

std::string play_san(Game& game, const std::string& san) {
  return play(game, parse_san(game.position(), trim(replace_lookalikes(san))));
}

// A letter or a space for each square, from a8 to h1.
std::string board(const Game& game) {
  std::string letters(kSquareCount, ' ');
  for (const Square square : Squares(game.position().occupied())) {
    letters[relative_square(kBlack, square)] = kPieceLetters[game.position().piece_on(square)];
  }
  return letters;
}

std::string valid_moves(const Game& game, const std::string& square) {
  const std::optional<Square> from = parse_square_name(square);
  Bitboard targets = 0;
  for (const Move move : legal_moves(game.position())) {
    if (move.from() == from) targets |= bit(uci_destination(move, game.record().chess960));
  }
  Json json;
  json.begin_array();
  for (const Square to : Squares(targets)) json.text(make_square_name(to));
  return json.end_array().finish();
}

std::string legal_uci_moves(const Game& game) {
  Json json;
  json.begin_array();
  for (const Move move : legal_moves(game.position())) json.text(make_uci_move(move, game.record().chess960));
  return json.end_array().finish();
}

std::string destinations(const Game& game, bool premoves) {
  const Position& position = game.position();
  Json json;
  describe_destinations(position, premoves ? premove_destinations(position) : legal_destinations(position),
                        json);
  return json.finish();
}

std::string last_move(const Game& game) {
  Json json;
  if (game.cursor().ply() == 0) return json.null().finish();
  const Cursor::Step& step = game.cursor().steps().back();
  Position before = game.position();
  unmake_recorded(before, step.move, step.undo);
  describe_move(before, step.move, game.record().chess960, json);
  return json.finish();
}

std::string history(const Game& game) {
  const Record& record = game.record();
  Position position = record.start;
  Json json;
  json.begin_array();
  for (NodeId node = NodeId::kRoot; (node = record.tree.first_child(node)) != NodeId::kNone;) {
    describe_move(position, record.tree.move(node), record.chess960, json);
    make_recorded(position, record.tree.move(node));
  }
  return json.end_array().finish();
}

// Describes UCI moves, with spaces between them, from the cursor on and as far as they are legal.
std::string preview(const Game& game, const std::string& moves) {
  Position position = game.position();
  Json json;
  json.begin_array();
  for (std::string_view rest = moves; !rest.empty();) {
    const std::string_view uci = rest.substr(0, rest.find(' '));
    const Result<Move> move = parse_uci_move(position, uci);
    if (!move) break;
    describe_move(position, *move, game.record().chess960, json);
    position.make(*move);
    rest = trim(rest.substr(uci.size()));
  }
  return json.end_array().finish();
}

// The search cannot play a null move, so its game starts after the last one.
std::string search_root(const Game& game) {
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
  return json.end_array().end_object().finish();
}

std::string material(const Game& game) {
  Json json;
  describe_material(game.cursor(), json);
  return json.finish();
}

std::string outcome(const Game& game) {
  Json json;
  describe_outcome(game.outcome(), json);
  return json.finish();
}

std::string tags(const Game& game) {
  Json json;
  describe_tags(export_tags(game), json);
  return json.finish();
}

std::string set_tag(Game& game, const std::string& name, const std::string& value, bool keep) {
  return message_of(game.set_tag(name, keep ? std::optional<std::string_view>(value) : std::nullopt));
}

std::string check_square(const Game& game) {
  const Position& position = game.position();
  return position.in_check() ? make_square_name(position.king(position.turn())) : "";
}

double count_sequences(const Game& game, int depth) {
  Position position = game.position();
  return static_cast<double>(perft(position, depth));
}

}  // namespace

EMSCRIPTEN_BINDINGS(game) {
  emscripten::function(
      "looksLikeFen", +[](const std::string& text) { return looks_like_fen(text); });
  emscripten::class_<Game>("Game")
      .constructor<>()
      .function(
          "reset", +[](Game& game) { game = Game(); })
      .function("loadFen", load_fen)
      .function("loadPgn", load_pgn)
      .function("loadChess960", load_chess960)
      .function("playUci", play_uci)
      .function("playSan", play_san)
      .function("goTo", &Game::go_to)
      .function("truncate", &Game::truncate)
      .function("length", &Game::length)
      .function(
          "ply", +[](const Game& game) { return game.cursor().ply(); })
      .function(
          "whiteToMove", +[](const Game& game) { return game.position().turn() == kWhite; })
      .function(
          "isChess960", +[](const Game& game) { return game.record().chess960; })
      .function(
          "fen", +[](const Game& game) { return make_fen(game.position()); })
      .function(
          "startFen", +[](const Game& game) { return make_fen(game.record().start); })
      .function("pgn", make_pgn)
      .function(
          "status", +[](const Game& game) { return std::string(status_name(game.cursor().status())); })
      .function("board", board)
      .function("validMoves", valid_moves)
      .function("legalMoves", legal_uci_moves)
      .function("destinations", destinations)
      .function("lastMove", last_move)
      .function("history", history)
      .function("preview", preview)
      .function("searchRoot", search_root)
      .function("material", material)
      .function("checkSquare", check_square)
      .function("perft", count_sequences)
      .function("outcome", outcome)
      .function(
          "canWin", +[](const Game& game, bool white) { return can_mate(game.position(), side_of(white)); })
      .function(
          "resign", +[](Game& game, bool white) { game.resign(side_of(white)); })
      .function(
          "flag", +[](Game& game, bool white) { game.flag(side_of(white)); })
      .function(
          "agreeDraw", +[](Game& game) { game.agree_draw(); })
      .function(
          "acceptsDraw",
          +[](const Game& game, bool white, int centipawns) {
            return accepts_draw(game.position(), side_of(white), centipawns);
          })
      .function("tags", tags)
      .function("setTag", set_tag);
}

}  // namespace jackdaw

// The methods of GameHandle in types.ts that ask about a position.
#include "chess/material.h"
#include "chess/movegen.h"
#include "chess/perft.h"
#include "describe.h"
#include "game/setup_rights.h"
#include "game_handle.h"
#include "notation/fen.h"
#include "notation/names.h"
#include "notation/uci_move.h"

namespace jackdaw::position_binding {
namespace {

// Those of "KQkq" whose outer rook is one of `rooks`.
std::string castling_letters(const Setup& setup, Bitboard rooks) {
  std::string letters;
  for (const char letter : std::string_view("KQkq")) {
    if ((outer_rook(setup, letter < 'a' ? kWhite : kBlack, (letter | 32) == 'k') & rooks) != 0)
      letters += letter;
  }
  return letters;
}

void reply_squares(Bitboard squares) {
  Json json;
  describe_squares(squares, json);
  reply(json);
}

}  // namespace

// A letter or a space for each square, from a8 to h1.
[[clang::export_name("Game_board")]] void board(const GameHandle& game) {
  std::string letters(kSquareCount, ' ');
  for (const Square square : Squares(game.position().occupied())) {
    letters[relative_square(kBlack, square)] = kPieceLetters[game.position().piece_on(square)];
  }
  reply(letters);
}

[[clang::export_name("Game_validMoves")]] void valid_moves(const GameHandle& game, Text square) {
  const std::optional<Square> from = parse_square_name(square.view());
  Bitboard targets = 0;
  for (const Move move : legal_moves(game.position())) {
    if (move.from() == from) targets |= bit(uci_destination(move, game.record().chess960));
  }
  reply_squares(targets);
}

[[clang::export_name("Game_legalMoves")]] void legal_uci_moves(const GameHandle& game) {
  Json json;
  json.begin_array();
  for (const Move move : legal_moves(game.position())) json.text(make_uci_move(move, game.record().chess960));
  reply(json.end_array());
}

[[clang::export_name("Game_destinations")]] void destinations(const GameHandle& game, bool premoves) {
  const Position& position = game.position();
  Json json;
  describe_destinations(position, premoves ? premove_destinations(position) : legal_destinations(position),
                        json);
  reply(json);
}

[[clang::export_name("Game_material")]] void material(const GameHandle& game) {
  Json json;
  describe_material(game.cursor(), json);
  reply(json);
}

[[clang::export_name("Game_whiteToMove")]] void white_to_move(const GameHandle& game) {
  reply_flag(game.position().turn() == kWhite);
}

[[clang::export_name("Game_fen")]] void fen(const GameHandle& game) {
  FenBuffer buffer{};
  reply(write_fen(game.position(), buffer));
}

[[clang::export_name("Game_status")]] void status(const GameHandle& game) {
  reply(status_name(game.cursor().status()));
}

[[clang::export_name("Game_checkSquare")]] void check_square(const GameHandle& game) {
  const Position& position = game.position();
  reply(position.in_check() ? make_square_name(position.king(position.turn())) : "");
}

// The caller has checked the square.
[[clang::export_name("Game_attackers")]] void attackers(const GameHandle& game, Text square, bool white) {
  const Position& position = game.position();
  const Square target = parse_square_name(square.view()).value_or(kA1);
  reply_squares(position.attackers_to(target, position.occupied()) & position.pieces(side_of(white)));
}

[[clang::export_name("Game_perft")]] double count_sequences(const GameHandle& game, int depth) {
  Position position = game.position();
  return static_cast<double>(perft(position, depth));
}

[[clang::export_name("Game_canWin")]] void can_win(const GameHandle& game, bool white) {
  reply_flag(can_mate(game.position(), side_of(white)));
}

[[clang::export_name("Game_acceptsDraw")]] void takes_draw(const GameHandle& game, bool white,
                                                           int centipawns) {
  reply_flag(accepts_draw(game.position(), side_of(white), centipawns));
}

[[clang::export_name("Game_rights")]] void rights(const GameHandle& game) {
  const Setup setup = game.position().to_setup();
  Json json;
  json.begin_object().key("castling").text(castling_letters(setup, setup.castling_rooks)).key("enPassant");
  setup.en_passant == kNoSquare ? json.null() : json.text(make_square_name(setup.en_passant));
  reply(json.end_object());
}

[[clang::export_name("Game_inspectSetup")]] void inspect_setup(const GameHandle& game, Text fen) {
  const Result<Setup> parsed = parse_setup(fen.view());
  Setup setup = parsed ? *parsed : Setup();
  const Bitboard rooks = possible_castling_rooks(setup, game.record().chess960);
  setup.castling_rooks &= rooks;
  const Result<Position> position = parsed ? Position::from_setup(setup) : parsed.error();

  Json json;
  json.begin_object().key("error");
  position ? json.null().key("fen").text(make_fen(*position))
           : json.text(position.error().message).key("fen").null();
  json.key("castling").text(castling_letters(setup, rooks));
  describe_squares(possible_en_passant_squares(setup), json.key("enPassant"));
  reply(json.end_object());
}

}  // namespace jackdaw::position_binding

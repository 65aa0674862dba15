// Mirrored by BookHandle and NamesHandle in types.ts.
#include "book/book.h"
#include "describe.h"
#include "game_handle.h"
#include "notation/san.h"
#include "notation/uci_move.h"

namespace jackdaw::book_binding {

[[clang::export_name("Book_new")]] Book* create_book() { return new Book(); }

[[clang::export_name("Book_delete")]] void destroy_book(Book* book) { delete book; }

[[clang::export_name("Book_load")]] void load_book(Book& book, Text bytes) {
  Result<Book> loaded = Book::parse(bytes.take());
  if (loaded) book = std::move(*loaded);
  reply(loaded.error().message);
}

[[clang::export_name("Book_moves")]] void moves(const Book& book, const GameHandle& game) {
  Json json;
  json.begin_array();
  for (const auto& [move, weight] : book.moves(game.position(), game.cursor().last_move())) {
    json.begin_object().key("uci").text(make_uci_move(move, game.record().chess960));
    json.key("san").text(make_san(game.position(), move)).key("weight").number(weight).end_object();
  }
  reply(json.end_array());
}

[[clang::export_name("Book_pick")]] void pick(const Book& book, const GameHandle& game, int level,
                                              unsigned seed) {
  // One seed serves a whole game, so each position draws its own number from it.
  Random random(seed ^ game.position().key());
  const Move move = level_uses_book(level, game.position())
                        ? book.pick(game.position(), game.cursor().last_move(), random)
                        : Move::none();
  reply(move ? make_uci_move(move, game.record().chess960) : "");
}

[[clang::export_name("Names_new")]] OpeningNames* create_names() { return new OpeningNames(); }

[[clang::export_name("Names_delete")]] void destroy_names(OpeningNames* names) { delete names; }

[[clang::export_name("Names_load")]] void load_names(OpeningNames& names, Text table) {
  Result<OpeningNames> loaded = OpeningNames::parse(table.take());
  if (loaded) names = std::move(*loaded);
  reply(loaded.error().message);
}

[[clang::export_name("makeNameLine")]] void make_name_line(const GameHandle& game, Text eco, Text name) {
  reply(OpeningNames::make_line(game.position().key(), {eco.view(), name.view()}));
}

[[clang::export_name("Names_opening")]] void opening(const OpeningNames& names, const GameHandle& game) {
  Json json;
  describe_opening(names, game.record(), game.cursor().node(), json);
  reply(json);
}

[[clang::export_name("Names_theoryPlies")]] int theory_plies(const OpeningNames& names,
                                                             const GameHandle& game, const Book& book) {
  int plies = 0;
  for (Cursor cursor(game.record().start); cursor.forward(game.tree());) {
    const Position& position = cursor.position();
    if (names.find(position.key()) || !book.moves(position, cursor.last_move()).empty()) plies = cursor.ply();
  }
  return plies;
}

}  // namespace jackdaw::book_binding

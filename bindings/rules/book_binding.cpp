// Mirrored by BookHandle in types.ts.
#include <emscripten/bind.h>

#include "book/book.h"
#include "describe.h"
#include "notation/san.h"
#include "notation/uci_move.h"

namespace jackdaw {
namespace {

std::string load(Book& book, std::string bytes) {
  Result<Book> loaded = Book::parse(std::move(bytes));
  if (loaded) book = std::move(*loaded);
  return loaded.error().message;
}

std::string moves(const Book& book, const Game& game) {
  Json json;
  json.begin_array();
  for (const auto& [move, weight] : book.moves(game.position(), game.cursor().last_move())) {
    json.begin_object().key("uci").text(make_uci_move(move, game.record().chess960));
    json.key("san").text(make_san(game.position(), move)).key("weight").number(weight).end_object();
  }
  return json.end_array().finish();
}

std::string pick(const Book& book, const Game& game, int level, unsigned seed) {
  if (!level_uses_book(level, game.position())) return "";
  // One seed serves a whole game, so each position draws its own number from it.
  Random random(seed ^ game.position().key());
  const Move move = book.pick(game.position(), game.cursor().last_move(), random);
  return move ? make_uci_move(move, game.record().chess960) : "";
}

}  // namespace

EMSCRIPTEN_BINDINGS(book) {
  emscripten::class_<Book>("Book")
      .constructor<>()
      .function("load", load)
      .function("moves", moves)
      .function("pick", pick);
}

}  // namespace jackdaw

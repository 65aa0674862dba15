// The libFuzzer target of `npm run fuzz`. Each input goes to every reader, and what is read must survive
// being written.
#include <cstdlib>
#include <string>

#include "arcane/game/action_text.h"
#include "arcane/game/game_text.h"
#include "arcane/game/position_text.h"
#include "arcane/rules/actions.h"
#include "book/book.h"
#include "book/opening_names.h"
#include "book/polyglot.h"
#include "chess/movegen.h"
#include "game/identity.h"
#include "game/pgn_reader.h"
#include "game/pgn_writer.h"
#include "game/setup_rights.h"
#include "notation/comment.h"
#include "notation/fen.h"

namespace jackdaw {
namespace {

void require(bool holds) {
  if (!holds) std::abort();
}

void read_fen(std::string_view text) {
  if (const Result<Setup> setup = parse_setup(text)) {
    possible_castling_rooks(*setup, true);
    possible_en_passant_squares(*setup);
  }
  const Result<Position> position = parse_fen(text);
  if (!position) return;
  const Result<Position> again = parse_fen(make_fen(*position));
  require(again && *again == *position && looks_like_fen(make_fen(*position)));
  legal_moves(*position);
}

void read_comment(std::string_view text) {
  comment_prose(text);
  parse_shapes(command_arguments(text, "cal"));
  if (const std::optional<int> clock = parse_clock(command_arguments(text, "clk")))
    require(parse_clock(make_clock(*clock)) == clock);
  if (const std::optional<CommentedScore> score = parse_commented_score(command_arguments(text, "eval"))) {
    const std::optional<CommentedScore> again = parse_commented_score(make_commented_score(*score));
    require(again && again->value == score->value);
  }
}

void read_pgn(std::string_view text) {
  PgnReader reader(text);
  int left = reader.count_remaining(1'000'000);
  for (std::optional<PgnGame> read = reader.next(); read; read = reader.next(), --left) {
    const Game game(std::move(read->record));
    const Result<Game> again = parse_pgn(make_pgn(game));
    require(again && again->tree().size() == game.tree().size() && again->length() == read->plies);
    require(game_identity(again->record()) == game_identity(game.record()));
  }
  require(left == 0);
}

void read_book(std::string_view bytes) {
  // Chance would never hit a position's key, so the first entry gets the start's.
  const Position start = Position::start();
  const std::string key = make_book({{polyglot_key(start), 0, 0}}).substr(0, sizeof(Key));
  for (const std::string& file : {std::string(bytes), key + std::string(bytes)}) {
    const Result<Book> book = Book::parse(file);
    if (!book) continue;
    for (const BookMove& listed : book->moves(start)) require(is_legal(start, listed.move));
    Random random(1);
    book->pick(start, Move::none(), random);
  }
  if (const Result<OpeningNames> names = OpeningNames::parse(std::string(bytes))) names->find(start.key());
}

void read_arcane_position(std::string_view text) {
  Result<arcane::Game> game = arcane::parse_position(text);
  if (!game) return;
  const Result<arcane::Game> again = arcane::parse_position(arcane::make_position_text(game->position()));
  require(again && again->position().key() == game->position().key());
  // No game need reach such a position, so play on from it.
  Random random(text.size());
  for (int left = 6; left > 0 && !game->is_over(); --left) {
    const std::vector<arcane::Action> actions = game->legal_actions();
    require(!arcane::play_text(*game, arcane::make_action_text(actions[random.below(actions.size())])));
  }
  require(static_cast<bool>(arcane::parse_game(arcane::make_game_text(*game))));
  require(static_cast<bool>(arcane::parse_position(arcane::make_position_text(game->position()))));
}

void read_arcane_game(std::string_view text) {
  const Result<arcane::Game> game = arcane::parse_game(text);
  if (!game) return;
  const Result<arcane::Game> again = arcane::parse_game(arcane::make_game_text(*game));
  require(again && again->actions() == game->actions() && again->outcome() == game->outcome());
}

void read_arcane_action(std::string_view text) {
  static const arcane::Game game = *arcane::parse_position(
      "r3k3/1P6/2n5/8/8/8/P7/1N2K2R w K - 0 9 hands=swap,banish,blizzard,teleport,freeze/- portals=c3,f6");
  static const arcane::Game drafting =
      *arcane::parse_position(arcane::make_position_text(game.position()) + " phase=draft");
  for (const arcane::Game* each : {&game, &drafting}) {
    const Result<arcane::Action> action = arcane::parse_action(each->position(), text);
    require(!action || arcane::is_legal(each->position(), *action));
  }
}

}  // namespace
}  // namespace jackdaw

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace jackdaw;
  for (const auto read : {read_fen, read_comment, read_pgn, read_book, read_arcane_position, read_arcane_game,
                          read_arcane_action}) {
    read({data, size});
  }
  return 0;
}

// The libFuzzer target of `npm run fuzz`. Each input goes to every reader, and what is read must survive
// being written.
#include <algorithm>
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
#include "eval/network_file.h"
#include "eval/row_packing.h"
#include "game/identity.h"
#include "game/pgn_reader.h"
#include "game/pgn_writer.h"
#include "game/setup_rights.h"
#include "notation/comment.h"
#include "notation/fen.h"
#include "notation/san.h"
#include "notation/text.h"
#include "notation/uci_move.h"
#include "uci/commands.h"
#include "uci/options.h"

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

// With castling, promotions, en passant and pieces that need telling apart.
const Position& busy_position() {
  static const Position position = *parse_fen("r3k2r/1P6/8/3pP3/8/2N3N1/8/R3K2R w KQkq d6 0 9");
  return position;
}

void read_move(std::string_view text) {
  const Position& position = busy_position();
  for (const auto parse : {parse_san_or_pass, parse_uci_move}) {
    const Result<Move> move = parse(position, text);
    if (!move || *move == Move::null()) continue;
    require(is_legal(position, *move));
    const Result<Move> from_san = parse_san(position, make_san(position, *move));
    const Result<Move> from_uci = parse_uci_move(position, make_uci_move(*move, false));
    require(from_san && *from_san == *move && from_uci && *from_uci == *move);
  }
}

// What follows "position", "go" or "setoption".
void read_uci_arguments(std::string_view text) {
  if (const Result<SearchRoot> root = parse_position(Words(text))) legal_moves(root->position);
  if (const Result<GoCommand> go = parse_go(Words(text), busy_position())) {
    require(go->limits.depth >= 1 && go->limits.depth <= SearchLimits::kMaxDepth);
    for (const Move move : go->limits.root_moves) require(is_legal(busy_position(), move));
  }
  UciOptions options;
  options.set(Words(text));
  require(options.threads >= 1 && options.hash_megabytes >= 1 && options.lines >= 1);
}

void read_network(std::string_view text) {
  const std::vector<std::uint8_t> bytes(text.begin(), text.end());
  require(!parse_network(bytes));
  if (!text.starts_with("JDNN")) return;
  // A checksum guards the unpacker, so it is also given the bytes directly, after valid tables.
  static const std::vector<std::uint8_t> tables = [] {
    rows::Frequencies even;
    for (auto& table : even) table.fill(rows::kTotalFrequency / 256);
    std::vector<std::uint8_t> start;
    append_bytes(start, even);
    return start;
  }();
  std::vector<std::uint8_t> packed = tables;
  packed.insert(packed.end(), bytes.begin() + 4, bytes.end());
  std::array<std::array<std::int8_t, 8>, 4> weights = {};
  ByteReader reader = {packed};
  if (rows::unpack(reader, std::vector<rows::Row>(weights.begin(), weights.end()))) require(!reader.ran_out);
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
  // The reader gives up on a binary file after one game.
  require(left == 0 || !binary_fault(text).empty());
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
  for (const auto read : {read_fen, read_move, read_uci_arguments, read_network, read_comment, read_pgn,
                          read_book, read_arcane_position, read_arcane_game, read_arcane_action}) {
    read({data, size});
  }
  return 0;
}

#include "book/book.h"

#include <map>
#include <set>

#include "book/polyglot.h"
#include "game/pgn_reader.h"
#include "notation/samples.h"
#include "tools/files.h"

namespace jackdaw::samples {
namespace {

std::uint64_t key_after(std::string_view pgn) {
  const Game game = std::move(*parse_pgn(pgn));
  return polyglot_key(game.position(), game.cursor().last_move());
}

Book book_of(const Position& position, std::initializer_list<BookMove> moves) {
  std::vector<BookEntry> entries = {{0, 1, 1}, {UINT64_MAX, 1, 1}};
  for (const auto& [move, weight] : moves) {
    entries.push_back({polyglot_key(position), polyglot_move(move), static_cast<std::uint16_t>(weight)});
  }
  return *Book::parse(make_book(entries));
}

// The examples of the format's specification.
TEST(Polyglot, GivesTheStandardKeys) {
  EXPECT_EQ(key_after("*"), 0x463b96181691fc9c);
  EXPECT_EQ(key_after("e4"), 0x823c9b50fd114196);
  EXPECT_EQ(key_after("e4 d5 e5 f5"), 0x22a48b5a8e47ff78);
  EXPECT_EQ(key_after("e4 d5 e5 f5 Ke2"), 0x652a607ca3f242c1);
  EXPECT_EQ(key_after("e4 d5 e5 f5 Ke2 Kf7"), 0x00fdd303c946bdd9);
  EXPECT_EQ(key_after("a4 b5 h4 b4 c4"), 0x3c8123ea7b067637);
  EXPECT_EQ(key_after("a4 b5 h4 b4 c4 bxc3 Ra3"), 0x5c3f9b829b279560);
}

TEST(Polyglot, CountsEnPassantEvenForAPinnedPawn) {
  EXPECT_NE(key_after("[FEN \"4r2k/3p4/8/4P3/8/8/8/4K3 b\"] d5"),
            key_after("[FEN \"4r2k/8/3p4/4P3/8/8/8/4K3 b\"] d5"));
}

TEST(Polyglot, EncodesCastlingAndPromotion) {
  EXPECT_EQ(polyglot_move(Move(kE1, kH1, Move::kCastling)), 0x0107);
  EXPECT_EQ(polyglot_move(Move::promoting(kA7, kA8, kQueen)), 0x4c38);
}

TEST(Book, ListsLegalMovesOnceEach) {
  const Position start = Position::start();
  const auto moves =
      book_of(start, {{{kD2, kD4}, 1}, {{kE2, kE5}, 9}, {{kE2, kE4}, 3}, {{kE2, kE4}, 2}}).moves(start);
  ASSERT_EQ(moves.size(), 2);
  EXPECT_EQ(moves[0].move, Move(kE2, kE4));
  EXPECT_EQ(moves[1].weight, 1);
}

TEST(Book, PicksInProportionToWeight) {
  const Position start = Position::start();
  const Book book = book_of(start, {{{kE2, kE4}, 3}, {{kD2, kD4}, 1}, {{kA2, kA4}, 0}});
  Random random(4);
  std::map<Square, int> picks;
  for (int round = 0; round < 4000; ++round) ++picks[book.pick(start, Move::none(), random).from()];
  EXPECT_NEAR(picks[kE2], 3000, 100);
  EXPECT_EQ(picks[kE2] + picks[kD2], 4000);
  EXPECT_FALSE(book_of(start, {{{kA2, kA4}, 0}}).pick(start, Move::none(), random));
  EXPECT_FALSE(Book().pick(start, Move::none(), random));
}

TEST(Book, RefusesOtherFiles) {
  EXPECT_TRUE(mentions(Book::parse("").error().message, "empty"));
  EXPECT_TRUE(mentions(Book::parse("short").error().message, "multiple of 16"));
  EXPECT_TRUE(mentions(Book::parse(std::string(16, 'b') + std::string(16, 'a')).error().message, "sorted"));
}

// Follows the book's own moves, so a position counts only if the computer can get there by itself.
void visit(const Book& book, const Position& position, Move last_move, std::set<Key>& seen) {
  const std::vector<BookMove> moves = book.moves(position, last_move);
  if (moves.empty() || !seen.insert(position.key()).second) return;
  for (const BookMove& choice : moves) {
    Position after = position;
    after.make(choice.move);
    visit(book, after, choice.move, seen);
  }
}

TEST(Book, TheBuiltInOneIsVariedAndOpensSoundly) {
  const std::vector<std::uint8_t> bytes = read_file(JACKDAW_PUBLIC_DIR "/book.bin");
  const Book book = *Book::parse({bytes.begin(), bytes.end()});
  std::set<Key> seen;
  visit(book, Position::start(), Move::none(), seen);
  EXPECT_GE(seen.size(), 1000);
  const std::set<std::string> sound = {"e4", "d4", "c4", "Nf3", "g3"};
  for (const BookMove& choice : book.moves(Position::start())) {
    EXPECT_TRUE(sound.contains(make_san(Position::start(), choice.move)));
  }
}

}  // namespace
}  // namespace jackdaw::samples

#include "notation/samples.h"
#include "notation/uci_move.h"

namespace jackdaw::samples {
namespace {

std::string respelt(std::string_view fen, std::string_view text) {
  const Position position = position_of(fen);
  const Result<Move> move = parse_san(position, text);
  return move ? make_san(position, *move) : move.error().message;
}

TEST(MoveNotation, EveryLegalMoveReadsBack) {
  for_random_positions(40, [](const Position& position) {
    for (const Move move : legal_moves(position)) {
      const std::string uci = make_uci_move(move, position.has_chess960_castling());
      for (const Result<Move>& read : {parse_uci_move(position, uci), parse_san(position, uci),
                                       parse_san(position, make_san(position, move))}) {
        EXPECT_TRUE(read && *read == move) << make_fen(position) << ' ' << uci << ' ' << read.error().message;
      }
    }
  });
}

TEST(San, NamesNoMoreOfTheOriginThanItMust) {
  constexpr std::string_view kQueens = "8/8/1k6/8/4Q2Q/8/8/K6Q w - - 0 1";
  EXPECT_EQ(respelt(kQueens, "e4e1"), "Qee1");
  EXPECT_EQ(respelt(kQueens, "h1e1"), "Q1e1");
  EXPECT_EQ(respelt(kQueens, "h4e1"), "Qh4e1");
  EXPECT_TRUE(mentions(respelt(kQueens, "Qe1"), "ambiguous"));
  EXPECT_EQ(respelt("4k3/8/8/b7/8/2N5/8/4K1N1 w - - 0 1", "Nge2"), "Ne2");
}

TEST(San, MarksCheckAndMate) {
  EXPECT_EQ(respelt("6k1/8/6K1/8/8/8/8/R7 w - - 0 1", "Ra8"), "Ra8#");
  EXPECT_EQ(respelt("5k2/8/8/8/8/8/8/4K2R w K - 0 1", "0-0"), "O-O+");
}

TEST(San, TakesEverySpellingOfAPromotion) {
  constexpr std::string_view kFen = "8/4P3/8/8/8/2k5/8/K7 w - - 0 1";
  for (const char* text : {"e8=R", "e8R", "e8r", "e8/R", "e8(R)", "e7-e8=R"})
    EXPECT_EQ(respelt(kFen, text), "e8=R");
  for (const char* text : {"e8", "e8=K", "e8=P"})
    EXPECT_TRUE(mentions(respelt(kFen, text), "must name its piece"));
}

TEST(San, ReadsALowerCaseBAsAPawnFirst) {
  constexpr std::string_view kFen = "4k3/8/8/8/8/2n5/1P1B4/4K3 w - - 0 1";
  EXPECT_EQ(respelt(kFen, "bxc3"), "bxc3");
  EXPECT_EQ(respelt(kFen, "be3"), "Be3");
  EXPECT_TRUE(mentions(respelt(kFen, "c3"), "not a legal move"));
}

TEST(UciMove, CastlesEitherWay) {
  const Position position = position_of("4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1");
  const Move castling(kE1, kH1, Move::kCastling);
  EXPECT_EQ(*parse_uci_move(position, "e1g1"), castling);
  EXPECT_EQ(*parse_uci_move(position, "e1h1"), castling);
  EXPECT_EQ(make_uci_move(castling, false), "e1g1");
  EXPECT_EQ(make_uci_move(castling, true), "e1h1");
  EXPECT_EQ(parse_uci_move(position_of("4k3/8/8/8/8/8/8/5K1R w K - 0 1"), "f1g1")->kind(), Move::kNormal);
}

TEST(UciMove, NamesTheCauseOfARefusal) {
  const Position position = position_of("4r1k1/8/8/8/8/8/P3N3/4K1NR w K - 0 1");
  const std::pair<const char*, const char*> cases[] = {
      {"", "looks like"},      {"a2a4x", "looks like"}, {"d4d5", "no piece on d4"}, {"e8e7", "White's turn"},
      {"e2c3", "be in check"}, {"a2a5", "cannot move"}, {"a2a4q", "last rank"},     {"e1g1", "castling"},
  };
  for (const auto& [text, cause] : cases)
    EXPECT_TRUE(mentions(parse_uci_move(position, text).error().message, cause));
}

}  // namespace
}  // namespace jackdaw::samples

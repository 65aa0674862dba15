#include "notation/fen.h"

#include "notation/samples.h"

namespace jackdaw::samples {
namespace {

TEST(Fen, RandomPositionsReadBack) {
  for_random_positions(60, [](const Position& position) {
    const std::string fen = make_fen(position);
    const Position read = position_of(fen);
    EXPECT_EQ(read.key(), position.key()) << fen;
    EXPECT_EQ(make_fen(read), fen);
  });
}

TEST(Fen, NamesTheFileOfAnInnerCastlingRook) {
  EXPECT_EQ(make_fen(position_of("4k3/8/8/8/8/8/8/RR2K2R w HB - 0 1")), "4k3/8/8/8/8/8/8/RR2K2R w KB - 0 1");
}

TEST(Fen, TakesWhatPeoplePaste) {
  for (const char* text :
       {"4k3/8/8/8/8/8/4P3/4K3", "4k3/8/8/8/8/8/4P3/4K3_w_-_-_0_1",
        "\ufeff4k3/8/8/8/8/8/4P3/4K3\u00a0w – – 0 0\r\n", "4k3/8/8/8/8/8/4P3/4K3 w KQ - bm e4;"}) {
    EXPECT_EQ(make_fen(position_of(text)), "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1");
  }
}

TEST(Fen, NamesTheCauseOfARefusal) {
  const std::string board = "4k3/8/8/8/8/8/8/4K3 ";
  const std::pair<std::string, const char*> cases[] = {
      {"", "empty"},
      {"4k3/8/8", "has 3"},
      {"4k3/8/8/8/8/8/88888888p/4K3", "Rank 2 of the FEN has 65 squares"},
      {"4k3/8/8/8/8/8/8/4K2é", "not a piece"},
      {board + "white", "side to move"},
      {board + "w Kx", "castling"},
      {board + "w - e9", "en passant"},
      {board + "w - - x", "half-move clock"},
      {board + "w - - 0 99999999999", "move number"},
      {board + "w - - 0 1 moves e2e4", "sixth field"},
      {std::string(kMaxFenBytes + 1, '8'), "too long"},
  };
  for (const auto& [text, cause] : cases) EXPECT_TRUE(mentions(parse_fen(text).error().message, cause));
}

TEST(Fen, IsToldFromPgn) {
  for (const char* fen : {kStartFen.data(), " \n4k3/8/8 w", "1k6/8/8/8/8/8/8/K7"})
    EXPECT_TRUE(looks_like_fen(fen)) << fen;
  for (const char* pgn : {"", "1. e4", "1/2-1/2", "{a/b} 1. e4", "[FEN \"8/8/8/8/8/8/8/8\"]", "1.e8/Q"}) {
    EXPECT_FALSE(looks_like_fen(pgn)) << pgn;
  }
}

TEST(Fen, IsFoundInALink) {
  for (const char* text : {
           "https://lichess.org/analysis/standard/k7/8/8/8/8/8/8/K6R_b_-_-_0_1#3",
           "lichess.org/editor/k7/8/8/8/8/8/8/K6R%20b%20-%20-%200%201?color=black",
           "https://www.chess.com/analysis?tab=a&fen=k7%2F8%2f8/8/8/8/8/K6R+b+-+-+0+1&flip=true",
           "k7%2F8%2F8%2F8%2F8%2F8%2F8%2FK6R%20b",
           "FEN: “k7/8/8/8/8/8/8/K6R b - - 0 1”",
       }) {
    EXPECT_TRUE(looks_like_fen(text)) << text;
    EXPECT_EQ(make_fen(position_of(text)), "k7/8/8/8/8/8/8/K6R b - - 0 1") << text;
  }
  EXPECT_TRUE(mentions(parse_fen("https://lichess.org/analysis").error().message, "holds no FEN"));
  EXPECT_FALSE(looks_like_fen("[Site \"https://lichess.org/analysis/k7/8/8/8/8/8/8/K6R\"] *"));
}

}  // namespace
}  // namespace jackdaw::samples

#include "game/pgn_reader.h"
#include "game/pgn_writer.h"
#include "notation/samples.h"

namespace jackdaw::samples {
namespace {

// The movetext after reading and writing, or the error.
std::string rewritten(std::string_view text) {
  const Result<Game> game = parse_pgn(text);
  if (!game) return game.error().message;
  const std::string pgn = make_pgn(*game);
  const std::size_t start = pgn.find("\n\n") + 2;
  return pgn.substr(start, pgn.size() - start - 1);
}

std::string repeated(std::string_view text, std::size_t times) {
  std::string whole;
  while (times-- > 0) whole += text;
  return whole;
}

std::vector<PgnGame> read_all(std::string_view text) {
  std::vector<PgnGame> games;
  PgnReader reader(text);
  while (std::optional<PgnGame> game = reader.next()) games.push_back(std::move(*game));
  return games;
}

Record random_record(Random& random) {
  Record record{random_start(random)};
  record.chess960 = record.start.has_chess960_castling();
  record.tags.set("Event", "a \"b\"] \\ é\\");
  const std::string comments[] = {"plain", "two\nlines", "a } brace", "[%clk 0:01:00] (1-0) {", "ends in \\"};
  Cursor cursor(record.start);
  for (int step = 0; step < 150; ++step) {
    while (cursor.ply() > 0 && random.below(4) == 0) cursor.back();
    const bool passes = random.below(30) == 0 && !cursor.position().in_check();
    const Move move = passes ? Move::null() : random_move(cursor.position(), random);
    if (!move) continue;
    const NodeId node = record.tree.add_child(cursor.node(), move);
    const bool is_variation = record.tree.first_child(cursor.node()) != node;
    if (random.below(5) == 0) record.tree.annotate(node).comment = comments[random.below(5)];
    if (random.below(5) == 0) record.tree.annotate(node).nags.push_back(random.below(256));
    if (is_variation && random.below(3) == 0)
      record.tree.annotate(node).comment_before = comments[random.below(5)];
    cursor.enter(record.tree, node);
  }
  return record;
}

void expect_same(const MoveTree& one, NodeId a, const MoveTree& other, NodeId b) {
  ASSERT_EQ(a == NodeId::kNone, b == NodeId::kNone);
  if (a == NodeId::kNone) return;
  EXPECT_EQ(one.move(a), other.move(b));
  EXPECT_EQ(one.annotation(a), other.annotation(b));
  expect_same(one, one.first_child(a), other, other.first_child(b));
  expect_same(one, one.next_sibling(a), other, other.next_sibling(b));
}

TEST(Pgn, RandomTreesReadBack) {
  Random random(2);
  for (int round = 0; round < 150 && !HasFailure(); ++round) {
    const Game game(random_record(random));
    const std::string pgn = make_pgn(game);
    const Result<Game> read = parse_pgn(pgn);
    ASSERT_TRUE(read) << read.error().message << '\n' << pgn;
    EXPECT_EQ(read->record().tags.get("Event"), game.record().tags.get("Event"));
    EXPECT_EQ(read->position().key(), game.position().key());
    expect_same(game.record().tree, NodeId::kRoot, read->record().tree, NodeId::kRoot);
  }
}

TEST(Pgn, WhateverSurvivesDamageIsWrittenReadably) {
  Random random(3);
  constexpr std::string_view kDamage = "[]{}()\"\\;%$\n .-01e\xe2\x80";
  for (int round = 0; round < 600; ++round) {
    std::string pgn = make_pgn(Game(random_record(random)));
    for (int hit = 0; hit < 3; ++hit) pgn[random.below(pgn.size())] = kDamage[random.below(kDamage.size())];
    for (PgnGame& game : read_all(pgn)) {
      const std::string written = make_pgn(Game(std::move(game.record)));
      const Result<Game> read = parse_pgn(written);
      ASSERT_TRUE(read) << read.error().message << '\n' << written;
      EXPECT_EQ(read->length(), game.plies);
    }
  }
}

TEST(Pgn, WritesTheExportFormat) {
  EXPECT_EQ(
      make_pgn(*parse_pgn("[White \"A\"] [ECO \"C20\"] 1.e4!? (1.d4 d5 ({or} 1...Nf6)) e5 {solid} 1-0")),
      "[Event \"?\"]\n[Site \"?\"]\n[Date \"????.??.??\"]\n[Round \"?\"]\n[White \"A\"]\n[Black \"?\"]\n"
      "[Result \"1-0\"]\n[ECO \"C20\"]\n\n"
      "1. e4 $5 (1. d4 d5 ({ or } 1... Nf6)) 1... e5 { solid } 1-0\n");
}

TEST(Pgn, WritesFurtherTagsInAsciiOrderAndWithoutTabs) {
  EXPECT_TRUE(mentions(make_pgn(*parse_pgn("[b \"1\"] [WhiteElo \"2\t3\"] [ECO \"4\"] [Event \"5\"] *")),
                       "[Result \"*\"]\n[ECO \"4\"]\n[WhiteElo \"2 3\"]\n[b \"1\"]\n\n"));
}

TEST(Pgn, TakesAllTheLayoutThatTheStandardAllows) {
  const Result<Game> game = parse_pgn("\ufeff% 1. d4\n[\nEvent\n\"A\"\n]\n1 . e4\v1 ... e5 *");
  ASSERT_TRUE(game) << game.error().message;
  EXPECT_EQ(game->record().tags.get("Event"), "A");
  EXPECT_EQ(game->length(), 2);
}

TEST(Pgn, HeedsATypedStartAndResult) {
  EXPECT_EQ(rewritten("[Fen \"4k3/8/8/8/8/8/4P3/4K3 w - - 0 7\"] [Result \"½–½\"] e4"), "7. e4 1/2-1/2");
}

TEST(Pgn, ACommentBesideTheResultStaysWithItsGame) {
  const std::vector<PgnGame> games = read_all("1. e4 1-0 {resigns} ; a\n{next}\n[Event \"B\"] 1. d4 *");
  ASSERT_EQ(games.size(), 2);
  EXPECT_EQ(games[0].text, "1. e4 1-0 {resigns} ; a");
  EXPECT_EQ(games[1].record.tree.annotation(NodeId::kRoot).comment, "next");
}

TEST(Pgn, SaysWhenTheInputIsNoPgn) {
  for (const std::string_view text : {std::string_view("[Event \"A\"]\n\n1. e4 *\n1. d4 *"), kStartFen}) {
    std::string utf16 = "ÿþ";
    for (const char c : text) utf16 += {c, '\0'};
    EXPECT_EQ(read_all(utf16).size(), 1);
    EXPECT_TRUE(mentions(rewritten(utf16), "UTF-8"));
    EXPECT_TRUE(mentions(parse_fen(utf16).error().message, "UTF-8"));
  }
  EXPECT_TRUE(mentions(rewritten(kStartFen), "position in FEN"));
  EXPECT_EQ(rewritten(std::string("1. e4 \0 e5 *", 12)), "1. e4 e5 *");
}

TEST(Pgn, TakesTheHabitsOfOtherPrograms) {
  EXPECT_EQ(rewritten("1. e4 \\$14 e5± <br /> 2. ♘f3 +-"), "1. e4 $14 1... e5 $16 2. Nf3 $18 *");
  EXPECT_EQ(rewritten("1. e4 (1. d4 1-0) ({why}) e5 *"), "1. e4 { why } (1. d4) 1... e5 *");
  EXPECT_EQ(rewritten("{a \\} b} *"), "; a \\} b\n*");
  EXPECT_EQ(rewritten("1. e4 {C:\\} e5 {b} *"), "1. e4 { C:\\ } 1... e5 { b } *");
}

TEST(Pgn, TakesWhatABlogDoesToIt) {
  const Result<Game> game = parse_pgn("<p>[Event\u00a0“A “B” C”]<BR>[Site \"“D”\"]</p><p>1. e4 e5 ½–½</p>");
  ASSERT_TRUE(game) << game.error().message;
  EXPECT_EQ(game->record().tags.get("Event"), "A “B” C");
  EXPECT_EQ(game->record().tags.get("Site"), "“D”");
  EXPECT_EQ(game->length(), 2);
}

TEST(Pgn, WritesOneCommentBetweenTwoMoves) {
  EXPECT_EQ(rewritten("1. e4 {a} {b} e5 *"), "1. e4 { a b } 1... e5 *");
}

TEST(Pgn, PartsGamesThatHaveNeitherTagsNorResults) {
  const std::string_view text = "1. e4 e5\n1. d4 (\n1. c4) d5\n2. c4\n";
  const std::vector<PgnGame> games = read_all(text);
  ASSERT_EQ(games.size(), 2);
  EXPECT_EQ(games[0].text, "1. e4 e5");
  EXPECT_EQ(games[1].plies, 3);
  EXPECT_EQ(PgnReader(text).count_remaining(9), 2);
}

TEST(Pgn, AnUnclosedCommentDoesNotHideTheNextGame) {
  const std::vector<PgnGame> games = read_all("1. e4 {oops *\n\n[Event \"B\"]\n1. d4 {fine} d5 *");
  ASSERT_EQ(games.size(), 2);
  EXPECT_TRUE(mentions(games[0].error.value_or(PgnError{}).message, "never closed"));
  EXPECT_EQ(games[1].plies, 2);
}

TEST(Pgn, ACommentThatLooksUnclosedIsReadBack) {
  Game game;
  game.set_annotation(NodeId::kRoot, {"", "see\n[Event \"B\"] 1. d4 {", {}});
  EXPECT_TRUE(parse_pgn(make_pgn(game)));
}

TEST(Pgn, PlacesAnErrorUnderAnyLineEnds) {
  for (const std::string end : {"\n", "\r\n", "\r"}) {
    const std::string text = repeated(end, 2) + "{é} 1. e5";
    EXPECT_EQ(rewritten(text), "Line 3, column 8: \"e5\" is not a legal move for White");
  }
}

TEST(Pgn, ABrokenGameKeepsItsMovesAndSparesTheNext) {
  const std::vector<PgnGame> games = read_all(
      "Title\n[Event \"A\"]\n1. e4 e5 (1... Ke7) 2. Nf3\n[Event \"B\"]\n\n[Event \"C\"]\n1. d4 * 1. c4 c5 "
      "*\n");
  ASSERT_EQ(games.size(), 4);
  ASSERT_TRUE(games[0].error);
  EXPECT_EQ(games[0].error->place.line, 3);
  EXPECT_EQ(games[0].plies, 2);
  EXPECT_EQ(games[1].text, "[Event \"B\"]");
  EXPECT_EQ(games[2].text, "[Event \"C\"]\n1. d4 *");
  EXPECT_EQ(games[3].plies, 2);
}

TEST(Pgn, NamesEachFault) {
  const std::pair<const char*, const char*> cases[] = {
      {"[Event A]", "A tag looks like"},
      {"1. e4 )", "closes no variation"},
      {"(1. e4)", "must follow a move"},
      {"1. e4 $256", "$0 to $255"},
      {"1. e4 }", "Unexpected"},
      {"1. E4 e5 2. NF3 Sc6", "\"Sc6\" is not a move: pieces are K, Q, R, B and N"},
      {"1. e4 ?!?", "Unknown annotation"},
      {"1. e4 f5 2. Qh5+ --", "cannot pass"},
      {"{only a comment}", "no game"},
  };
  for (const auto& [text, cause] : cases) EXPECT_TRUE(mentions(rewritten(text), cause));
}

TEST(Pgn, HoldsItsLimits) {
  const auto nested = [](std::size_t depth) { return "e4" + repeated("(e4", depth) + repeated(")", depth); };
  const auto deep = [](std::size_t depth) {
    return "-- --" + repeated("(-- --", depth) + repeated(")", depth);
  };
  EXPECT_TRUE(rewritten(deep(kMaxNesting)).ends_with('*'));
  EXPECT_TRUE(mentions(rewritten(deep(kMaxNesting + 1)), "levels of variations"));
  EXPECT_TRUE(mentions(rewritten(nested(kMaxAlternatives)), "variations of one move"));

  const std::string longest = repeated("Nf3 Nf6 Ng1 Ng8 ", kMaxPlies / 4);
  Result<Game> game = parse_pgn(longest);
  ASSERT_TRUE(game);
  EXPECT_TRUE(game->play(move_of(game->position(), "e4")));
  EXPECT_TRUE(mentions(rewritten(longest + "e4"), "half-moves"));
  EXPECT_TRUE(mentions(rewritten("{" + std::string(kMaxGameBytes, 'a') + "} *"), "8 MB"));
  const std::string overlong = repeated("{a} ", kMaxGameBytes / 3) + "*\n[Event \"B\"] e4 *";
  EXPECT_EQ(read_all(overlong).back().plies, 1);

  std::string tags;
  for (std::size_t tag = 0; tag <= kMaxTags; ++tag) tags += "[T" + std::to_string(tag) + " \"\"]";
  EXPECT_TRUE(mentions(rewritten(tags), "256 tags"));
}

}  // namespace
}  // namespace jackdaw::samples

#include "arcane/scenes.h"
#include "notation/fen.h"

namespace jackdaw::arcane::scenes {
namespace {

void expect_refusal(const Result<Game>& read, std::string_view cause) {
  EXPECT_FALSE(read) << cause;
  EXPECT_TRUE(read.error().message.contains(cause)) << read.error().message << " lacks " << cause;
}

std::string replaced(std::string text, std::string_view old, std::string_view fresh) {
  return text.replace(text.find(old), old.size(), fresh);
}

TEST(ArcaneText, APositionKeepsEveryField) {
  const std::string text =
      "4k3/8/2n5/8/3Q4/8/8/4K2R b K - 3 9 arcane=1 cards=1 deal=4294967295 phase=draft magic=off "
      "hands=swap,freeze/- "
      "cooldowns=2/0 totems=boost@d3/frost@a7 portals=c3,f6 frozen=h1:2 crowned=d4:1";
  const Result<Game> read = parse_position(text);
  ASSERT_TRUE(read) << read.error().message;
  EXPECT_EQ(make_position_text(read->position()), text);
  EXPECT_EQ(parse_position(kStartFen)->position().key(), Game(Deal(0)).position().key());
}

TEST(ArcaneText, ABadPositionIsRefusedWithItsCause) {
  const std::pair<const char*, const char*> cases[] = {
      {"arcane=2", "arcane must be 1"},
      {"cards=999", "no card table \"999\""},
      {"deal=4294967296", "The deal must be"},
      {"deal=-1", "The deal must be"},
      {"mana=3", "no field \"mana\""},
      {"deal=1 deal=1", "deal twice"},
      {"phase=draft", "no draft on this turn"},
      {"hands=fireball/-", "hands must be"},
      {"hands=swap", "hands must be"},
      {"hands=swap,swap,swap,swap,swap,swap/-", "hands must be"},
      {"cooldowns=256/0", "cooldowns must be"},
      {"totems=boost@d7/-", "outside its home zone"},
      {"totems=boost@c5/-", "under an enemy piece"},
      {"totems=boost@d4/frost@d4", "another totem"},
      {"portals=c3,c3", "in a pair"},
      {"frozen=e1:2", "other than a king"},
      {"frozen=c5:4", "frozen must be"},
      {"crowned=c5:1", "a crown on no queen"},
  };
  for (const auto& [fields, cause] : cases) {
    expect_refusal(parse_position(concat({"4k3/8/8/2n5/8/8/8/4K3 w - - 0 1 ", fields})), cause);
  }
  expect_refusal(parse_position("8/8/8/8/8/8/8/4K3 w"), "Black has no king");
  expect_refusal(parse_position("4k3/8/8/8/8/8/8/K3R3 w"), "Black is in check");
  expect_refusal(parse_position("4k3/8/8/8/8/8/8/K6R b - - 0 201"), "after turn 200");
  expect_refusal(parse_position("4k3/8/8/8/NNNN4/NNNNNNNN/NNNNNNNN/K7 w"), "more than 20 pieces");
  expect_refusal(parse_position(std::string(5000, ' ')), "too long");
  expect_refusal(parse_position("deal=1"), "empty");
}

TEST(ArcaneText, AnActionHasAReadableName) {
  const Scene scene(
      "rn5k/1P5p/8/8/8/8/P2N4/1N2K2R w K - 0 1 hands=banish,teleport,blizzard,freeze/- portals=e4,f7 "
      "totems=boost@b3/-",
      deal_where(kFreeze, SideEffect::kFreezeOwn));
  const std::pair<const char*, const char*> cases[] = {
      {"e1h1", "O-O"},
      {"b7a8n", "bxa8=N"},
      {"d2e4", "Ne4>f7+"},
      {"b1c2", "Nbc2"},
      {"banish:a8/b1", "Banish a8 (xb1)"},
      {"teleport:h1a5", "Teleport h1-a5"},
      {"blizzard/d2", "Blizzard (xd2)"},
      {"freeze:b8/h1", "Freeze b8 (*h1)"},
  };
  for (const auto& [text, name] : cases) {
    const Result<Action> action = parse_action(scene.game.position(), text);
    ASSERT_TRUE(action) << action.error().message;
    EXPECT_EQ(make_action_name(scene.game.position(), *action), name);
  }
}

TEST(ArcaneText, ABadActionIsRefusedWithItsCause) {
  const Scene scene("rn2r2k/1P6/8/8/8/8/4B3/1N2K1R1 w - - 0 1 hands=banish,teleport/-");
  const std::pair<const char*, const char*> cases[] = {
      {"", "an action looks like e2e4, banish:c6/b1 or draft:freeze,swap"},
      {"d4d5", "there is no piece on d4"},
      {"b8c6", "it is White's turn"},
      {"b1b3", "the piece on b1 cannot move to b3"},
      {"e2d3", "the king would be in check"},
      {"b7a8", "a promotion must name its piece: q, r, b or n"},
      {"b1c3q", "only a pawn on the last rank promotes"},
      {"draft:freeze,swap", "no draft is due"},
      {"swap:b1g1", "White does not hold Swap"},
      {"banish:a8", "it must name the piece that pays, as in /b1"},
      {"banish:a8/g1", "nothing on g1 can pay for this card"},
      {"banish:a8b8/b1", "Banish names one square"},
      {"teleport:g1a5/b1", "no piece pays for this card"},
      {"banish:h8/b1", "the spell does not allow that target, or it would leave a king in check"},
  };
  for (const auto& [text, cause] : cases) EXPECT_EQ(scene.refusal(text), cause);
}

// Whatever changes later, this text must load and mean the same.
constexpr const char* kSavedGame = R"([Variant "Arcane"]
[Format "1"]
[Cards "1"]
[Deal "7"]
[White "A \"quoted\" name"]
[Result "0-1"]
[Termination "time forfeit"]

1. d2d4 g7g5
2. h2h3 d7d6
3. d4d5 b8c6
4. a2a4 draft:portals,resurrection-totem portals:c5d3
5. draft:portals,resurrection-totem resurrection-totem:b3/b2 f8h6
6. f2f3 c8h3
0-1
)";

TEST(ArcaneText, ASavedGameOfTheFirstFormatLoads) {
  const Result<Game> game = parse_game(kSavedGame);
  ASSERT_TRUE(game) << game.error().message;
  EXPECT_EQ(make_position_text(game->position()),
            "r2qk1nr/ppp1pp1p/2np3b/3P2p1/P7/1P3P1b/2P1P1P1/RNBQKBNR w KQkq - 0 7 arcane=1 cards=1 deal=7 "
            "hands=portals/resurrection-totem cooldowns=3/1 portals=d3,c5");
  EXPECT_EQ(game->outcome(), (Outcome{kBlack, Outcome::kTimeout}));
  EXPECT_EQ(game->tags.get("White"), "A \"quoted\" name");
  EXPECT_EQ(make_game_text(*game), kSavedGame);
}

TEST(ArcaneText, AGameSurvivesWindowsLineEndsAndAByteOrderMark) {
  std::string text = "\ufeff";
  for (const char c : std::string_view(kSavedGame)) text += c == '\n' ? "\r\n" : std::string(1, c);
  const Result<Game> game = parse_game(text);
  ASSERT_TRUE(game) << game.error().message;
  EXPECT_EQ(make_game_text(*game), kSavedGame);
}

TEST(ArcaneText, AGameKeepsItsStartAndEachOutcome) {
  const Scene scene = Scene("7k/8/8/8/8/8/8/1N2K3 b - - 0 6 hands=swap/-").play("h8h7");
  std::vector<Game> games(7, scene.game);
  games[0].resign(kWhite);
  games[1].agree_draw();
  games[2].flag(kWhite);
  games[3].flag(kBlack);
  games[4].flag(kBlack);
  games[5].agree_draw();
  for (const int index : {4, 5}) EXPECT_FALSE(edit_tag(games[index], "Termination", "abandoned"));
  EXPECT_TRUE(make_game_text(games[4]).contains("[Termination \"abandoned\"]"));
  EXPECT_TRUE(edit_tag(games[6], "Termination", "abandoned"));
  for (const Game& game : games) {
    const Result<Game> read = parse_game(make_game_text(game));
    ASSERT_TRUE(read) << read.error().message;
    EXPECT_EQ(read->outcome(), game.outcome());
    EXPECT_EQ(make_position_text(read->position()), scene.text());
  }
}

TEST(ArcaneText, ADamagedGameIsRefusedWithItsCause) {
  const std::string text = kSavedGame;
  expect_refusal(parse_game("1. e4 *"), "not a game of Arcane Chess");
  expect_refusal(parse_game(replaced(text, "Format \"1", "Format \"2")), "format 1, not \"2\"");
  expect_refusal(parse_game(replaced(text, "Cards \"1", "Cards \"99")), "no card table \"99\"");
  expect_refusal(parse_game(replaced(text, "Deal \"7", "Deal \"8")), "Turn 4: \"draft:");
  expect_refusal(parse_game(replaced(text, "[Cards", "[Deal")), "\"Deal\" twice");
  expect_refusal(parse_game(replaced(text, "\"7\"]", "7")), "A tag looks like");
  expect_refusal(parse_game(replaced(text, "h2h3", "h2h5")), "Turn 2: \"h2h5\" is not a legal action");
  expect_refusal(parse_game(replaced(text, "\n0-1", "\n1-0")), "result is 1-0, not \"0-1\"");
  expect_refusal(parse_game(text + text), "goes on after");
  expect_refusal(parse_game(text + std::string(kMaxGameBytes, ' ')), "too long");
  for (std::size_t size = 0; size < text.size() - 1; ++size)
    EXPECT_FALSE(parse_game(text.substr(0, size))) << size;
}

}  // namespace
}  // namespace jackdaw::arcane::scenes

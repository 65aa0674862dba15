#include <set>

#include "arcane/game/names.h"
#include "arcane/rules/actions.h"
#include "arcane/scenes.h"
#include "notation/fen.h"

namespace jackdaw::arcane::scenes {
namespace {

std::string pick(const Scene& scene, Rarity one, Rarity other) {
  const Offer& offer = scene.game.position().offer();
  return "draft:" + card_id(offer[one]) + "," + card_id(offer[other]);
}

std::uint64_t count_lines(Position& position, int depth) {
  if (depth == 0) return 1;
  ActionList moves;
  generate<MoveSet::kAll>(position, moves);
  std::uint64_t lines = 0;
  for (const Action move : moves) {
    const Position::Undo undo = position.make(move);
    lines += count_lines(position, depth - 1);
    position.unmake(move, undo);
  }
  return lines;
}

TEST(ArcaneGame, IsChessUntilACardIsDrafted) {
  const Scene kiwipete("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1");
  Position position = kiwipete.game.position();
  EXPECT_EQ(count_lines(position, 3), 97862U);
}

TEST(ArcaneDraft, FollowsTheScheduleWithTheSameOffersForBoth) {
  const Deal deal = first_table_deal(1);
  std::string drafts;
  for (int ply = 0; ply < 36; ++ply) {
    if (deal.offer_at(ply) == Deal::kNoOffer) continue;
    drafts += concat(
        {ply % 2 == 0 ? " w" : " b", std::to_string(ply / 2 + 1), ":", std::to_string(deal.offer_at(ply))});
  }
  EXPECT_EQ(drafts, " b4:0 w5:0 w9:1 b9:1 w13:2 b13:2 w17:3 b17:3");
  EXPECT_EQ(deal.draft_turn(kBlack, deal.offer_count() - 1), 197);
}

TEST(ArcaneDraft, ComesFirstAndLeavesTheTurnAndTheOpponentsChoice) {
  Scene scene(kStartFen);
  scene.play("e2e4 e7e5 g1f3 b8c6 f1c4 g8f6 d2d3");
  EXPECT_EQ(scene.refusal("d7d6"), "the draft comes first");
  const std::string choices = scene.endings("");
  EXPECT_EQ(scene.count("draft:"), 6);
  const Card rare = scene.game.position().offer()[kRare];
  scene.play(pick(scene, kRare, kLegendary));
  EXPECT_EQ(scene.game.position().turn(), kBlack);
  EXPECT_GT(scene.count(card_id(rare)), 0);
  EXPECT_EQ(scene.play("d7d6").endings(""), choices);
}

TEST(ArcaneDraft, DiscardsDownToFiveAndByDefaultTheOldest) {
  Scene scene("r3k3/8/8/8/8/8/8/4K3 w - - 0 9 phase=draft hands=swap,freeze,swap,crown,swap/-", 7);
  EXPECT_EQ(join_card_ids(scene.game.position().offer()), "boost-totem,frost-totem,swap,summon-queen");
  EXPECT_EQ(scene.refusal("draft:boost-totem,swap"), "this draft must discard two cards");
  EXPECT_EQ(scene.refusal("draft:boost-totem,swap/freeze,freeze"),
            "only a card in the hand can be discarded");
  EXPECT_EQ(scene.refusal("draft:swap,swap/swap,swap"),
            "the picks must be two of boost-totem,frost-totem,swap,summon-queen");
  EXPECT_EQ(Scene(scene).play("draft:swap,boost-totem/boost-totem,crown").field("hands"),
            "swap,freeze,swap,swap,swap/-");
  scene.game.play(default_draft(scene.game.position()));
  EXPECT_EQ(scene.field("hands"), "swap,crown,swap,boost-totem,frost-totem/-");
}

TEST(ArcaneDraft, HappensInCheckButNotInCheckmate) {
  EXPECT_EQ(Scene("6k1/8/8/8/8/8/8/R3K3 w - - 0 9").play("a1a8").count("draft:"), 6);
  Scene mated("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 9");
  EXPECT_EQ(mated.play("a1a8").field("phase"), "");
  EXPECT_EQ(mated.game.outcome(), (Outcome{kWhite, Outcome::kOnTheBoard, Status::kCheckmate}));
}

TEST(ArcaneEnding, OnlyBareKingsAreTooLittle) {
  Scene scene("7k/8/8/8/8/8/4n3/4K3 w - - 0 1 hands=summon-pawn/-");
  EXPECT_EQ(scene.game.status(), Status::kOngoing);
  EXPECT_EQ(scene.play("e1e2").game.status(), Status::kInsufficient);
  EXPECT_EQ(scene.refusal("h8h7"), "the game is over");
}

TEST(ArcaneEnding, RepetitionIgnoresHandsCooldownsAndDrafts) {
  Scene scene("r6k/8/8/8/8/8/4P3/4K3 w - - 0 7 cooldowns=3/0");
  scene.play("e1d1 h8g8 d1e1 g8h8");
  scene.play(pick(scene, kCommon, kRare)).play("e1d1");
  scene.play(pick(scene, kCommon, kRare)).play("h8g8 d1e1");
  EXPECT_EQ(scene.game.status(), Status::kOngoing);
  EXPECT_EQ(scene.play("g8h8").game.status(), Status::kThreefold);
}

TEST(ArcaneEnding, RepetitionReachesBackPastAPawnMove) {
  Scene scene("r6k/8/8/8/8/8/4P3/4K3 w - - 0 5 hands=sidestep,sidestep/-");
  EXPECT_EQ(scene.play("e2e3 h8g8 sidestep:e3e2 g8h8 e2e3 h8g8 sidestep:e3e2 g8h8").game.status(),
            Status::kThreefold);
}

TEST(ArcaneKeys, TellApartAllThatMatters) {
  const std::string fen = "r3k3/8/8/8/8/8/2Q5/R3K3 w - - 0 9 ";
  std::set<Key> keys;
  std::set<Key> repetition_keys;
  const auto add = [&](const Scene& scene) {
    keys.insert(scene.game.position().key());
    repetition_keys.insert(scene.game.position().repetition_key());
  };
  for (const char* fields : {"", "totems=boost@d4/-", "totems=frost@d4/-", "totems=-/boost@d4",
                             "totems=boost@d5/-", "portals=c3,f6", "portals=c3,f5", "frozen=a1:1",
                             "frozen=a1:2", "frozen=a1:3", "frozen=a8:1", "crowned=c2:1", "crowned=c2:2"}) {
    add(Scene(fen + fields));
  }
  EXPECT_EQ(repetition_keys.size(), 13U);
  for (const char* fields :
       {"hands=swap/-", "hands=-/swap", "hands=swap,swap/-", "hands=swap,crown/-", "hands=crown,swap/-",
        "cooldowns=1/0", "cooldowns=0/1", "phase=draft", "magic=off"}) {
    add(Scene(fen + fields));
  }
  add(Scene("r3k3/8/8/8/8/8/2Q5/R3K3 w - - 0 10"));
  add(Scene(fen, mild_deal() + 1));
  EXPECT_EQ(repetition_keys.size(), 13U);
  // The order of a hand does not count.
  EXPECT_EQ(keys.size(), 13U + 8 + 2);
}

TEST(ArcaneEnding, FiftyTurnsCountCastsAndCrownedMoves) {
  const Scene scene("r6k/8/8/8/8/8/P1P5/1N2K3 w - - 99 70 hands=sidestep,banish/-");
  EXPECT_EQ(Scene(scene).play("sidestep:a2b2").game.status(), Status::kFifty);
  EXPECT_EQ(Scene(scene).play("banish:a8/b1").game.status(), Status::kFifty);
  EXPECT_EQ(Scene(scene).play("a2a3").game.status(), Status::kOngoing);
  EXPECT_EQ(Scene("r6k/8/8/8/8/8/2Q5/4K3 w - - 99 70 crowned=c2:2").play("c2c4").game.status(),
            Status::kFifty);
}

TEST(ArcaneEnding, CheckmateComesBeforeTheLastTurnAndFiftyTurns) {
  const Scene scene("r6k/7p/8/8/8/8/5PPP/6K1 b - - 99 200");
  EXPECT_EQ(Scene(scene).play("h7h6").game.status(), Status::kTurnLimit);
  EXPECT_EQ(Scene(scene).play("a8a1").game.status(), Status::kCheckmate);
}

TEST(ArcaneEnding, AFlagFallDrawsOnlyAgainstABareKing) {
  Scene white("7k/8/8/8/8/8/8/1N2K3 w - - 0 1");
  Scene black = white;
  white.game.flag(kWhite);
  black.game.flag(kBlack);
  black.game.resign(kWhite);
  EXPECT_EQ(white.game.outcome(), (Outcome{std::nullopt, Outcome::kTimeout}));
  EXPECT_EQ(black.game.outcome(), (Outcome{kWhite, Outcome::kTimeout}));
}

TEST(ArcaneGame, StepsBackBranchesAndTakesBack) {
  Scene scene("r6k/8/8/8/8/8/4P3/4K3 b - - 0 8");
  scene.play("h8g8").play(pick(scene, kCommon, kRare));
  const Position drafted = scene.game.position();
  scene.play("e2e4").play(pick(scene, kCommon, kRare)).play("g8h8");
  scene.game.resign(kWhite);
  scene.game.go_to(2);
  EXPECT_EQ(scene.game.position(), drafted);
  EXPECT_EQ(Scene(scene).play("e2e3").game.length(), 3);
  EXPECT_EQ(Scene(scene).play("e2e3").game.outcome(), std::nullopt);
  EXPECT_EQ(scene.game.take_back(kWhite), 3);
  EXPECT_EQ(scene.game.position(), drafted);
  EXPECT_EQ(scene.game.take_back(kWhite), 0);
  EXPECT_EQ(scene.game.repetition_keys().size(), 2U);
}

TEST(ArcaneClock, PausesForADraftAndPassesOnTheGift) {
  Scene scene("r6k/8/8/8/8/8/4P3/4K3 b - - 0 8 hands=-/summon-pawn",
              deal_where(kSummonPawn, SideEffect::kClockGift));
  Clock clock(Clock::State{{{{60'000, 1000}, {60'000, 1000}}}});
  EXPECT_FALSE(scene.game.advance(clock, 0));
  clock.start(kBlack, 0);
  EXPECT_TRUE(scene.play("summon-pawn:a7").game.advance(clock, 5000));
  EXPECT_EQ(clock.remaining(kBlack, 20'000), 56'000);
  EXPECT_EQ(clock.remaining(kWhite, 20'000), 75'000);
  EXPECT_TRUE(scene.play(pick(scene, kCommon, kRare)).game.advance(clock, 20'000));
  EXPECT_EQ(clock.remaining(kWhite, 22'000), 73'000);
  EXPECT_FALSE(scene.play("e2e4").game.advance(clock, 100'000));
}

}  // namespace
}  // namespace jackdaw::arcane::scenes

#include <set>

#include "arcane/rules/casts.h"
#include "arcane/scenes.h"

namespace jackdaw::arcane::scenes {
namespace {

TEST(ArcaneCard, SummonPawn) {
  Scene scene("4k3/8/8/8/8/8/PPP2PPP/4K3 w - - 0 1 hands=summon-pawn/-");
  EXPECT_EQ(scene.endings("summon-pawn:"), "d2 e2");
  EXPECT_EQ(scene.play("summon-pawn:d2").placement(), "4k3/8/8/8/8/8/PPPP1PPP/4K3");
  EXPECT_EQ(scene.field("hands"), "");
  EXPECT_EQ(scene.play("e8e7").endings("d2"), "d3 d4");
  EXPECT_EQ(
      Scene("4k3/8/8/8/4P3/8/PPPP1PPP/RNBQKBNR w - - 0 1 hands=summon-pawn/-").refusal("summon-pawn:e2"),
      "the side has too many pieces to summon another");
  EXPECT_EQ(Scene("4k3/8/8/8/8/8/8/4K2R b - - 0 1 hands=-/summon-pawn").endings("summon-pawn:"),
            "a7 b7 c7 d7 e7 f7 g7 h7");
}

TEST(ArcaneCard, Sidestep) {
  Scene scene("4k3/P7/7P/8/3P4/8/1P6/4K3 w - - 0 1 hands=sidestep/-");
  EXPECT_EQ(scene.endings("sidestep:"), "b2a2 b2c2 d4c4 d4d3 d4e4 h6h5");
  EXPECT_EQ(scene.play("sidestep:d4e4").placement(), "4k3/P7/7P/8/4P3/8/1P6/4K3");
}

TEST(ArcaneCard, BoostTotem) {
  Scene scene("7k/8/8/8/8/1p6/1N4N1/B2QK3 w - - 0 1 hands=boost-totem/-");
  EXPECT_EQ(scene.count("boost-totem:"), 29);
  scene.play("boost-totem:c3 h8g8");
  EXPECT_EQ(scene.endings("b2"), "a2 a3 a4 b1 c1 c2 c3 c4 d3");
  EXPECT_EQ(scene.endings("a1"), "a2 b1");
  EXPECT_EQ(scene.endings("g2"), "e3 f4 h4");
  EXPECT_EQ(scene.play("b2b1").placement(), "6k1/8/8/8/8/1p6/6N1/BN1QK3");
}

TEST(ArcaneCard, SlowingTotem) {
  Scene scene("r6k/8/8/3r4/3n4/8/8/7K w - - 0 1 hands=slowing-totem/-");
  scene.play("slowing-totem:e4");
  EXPECT_EQ(scene.endings("d5"), "b5 c5 d6 d7 e5 f5");
  EXPECT_EQ(scene.count("d4"), 8);
  EXPECT_TRUE(scene.allows("a8a1"));
  EXPECT_EQ(scene.refusal("d5h5"), "the piece on d5 is slowed and cannot reach h5");
}

TEST(ArcaneCard, Freeze) {
  Scene scene("rnbqk3/p7/8/8/8/8/8/7K w - - 0 1 hands=freeze/-");
  EXPECT_EQ(scene.endings("freeze:"), "a7 a8 b8 c8");
  EXPECT_EQ(scene.play("freeze:b8").refusal("b8c6"), "the piece on b8 is frozen");
  EXPECT_EQ(scene.play("a7a6 h1g1").field("frozen"), "b8:1");
  EXPECT_EQ(scene.endings("b8"), "");
  EXPECT_EQ(scene.play("a6a5 g1h1").endings("b8"), "a6 c6 d7");
}

TEST(ArcaneCard, Crown) {
  Scene scene("7k/8/8/8/8/8/P1P5/4K3 w - - 0 1 hands=crown/-");
  EXPECT_EQ(scene.endings("crown:"), "a2/c2 c2/a2");
  EXPECT_EQ(scene.play("crown:c2/a2").placement(), "7k/8/8/8/8/8/2Q5/4K3");
  EXPECT_EQ(scene.field("crowned"), "c2:2");
  EXPECT_EQ(scene.play("h8g8 c2f5").field("crowned"), "f5:1");
  EXPECT_EQ(scene.play("g8g7 e1e2").placement(), "8/6k1/8/5P2/8/8/4K3/8");
  EXPECT_EQ(scene.field("crowned"), "");
}

TEST(ArcaneCard, Reforge) {
  Scene scene("7k/8/8/8/8/8/P7/1NBQK3 w - - 0 1 hands=reforge/-");
  EXPECT_EQ(scene.endings("reforge:"), "b1/a2 c1/a2");
  EXPECT_EQ(scene.play("reforge:b1/a2").placement(), "7k/8/8/8/8/8/8/1RBQK3");
}

TEST(ArcaneCard, FrostTotem) {
  Scene scene("2r3rk/8/8/8/2P3P1/8/8/K7 w - - 0 5 hands=frost-totem/-");
  scene.play("frost-totem:a2");
  EXPECT_EQ(Scene(scene).play("g8g4").field("frozen"), "");
  EXPECT_EQ(scene.play("c8c4").field("frozen"), "c4:2");
  EXPECT_EQ(scene.field("totems"), "frost@a2/-");
  EXPECT_EQ(scene.play("a1b1 h8h7 b1a1").endings("c4"), "");
  EXPECT_TRUE(scene.play("h7h8 a1b1").allows("c4c5"));
}

TEST(ArcaneCard, Teleport) {
  Scene scene("6nk/6pp/8/8/8/8/8/RN1QK3 w - - 0 1 hands=teleport/-");
  EXPECT_EQ(scene.count("teleport:a1"), 56);
  EXPECT_EQ(scene.count("teleport:"), 112);
  EXPECT_EQ(scene.play("teleport:d1f8").placement(), "5Qnk/6pp/8/8/8/8/8/RN2K3");
}

TEST(ArcaneCard, SummonKnight) {
  Scene scene("7k/8/8/8/8/8/P7/4K3 w - - 0 1 hands=summon-knight/-");
  // Three ranks, less f7 and g6, which would give check.
  EXPECT_EQ(scene.count("summon-knight:"), 22);
  EXPECT_EQ(scene.play("summon-knight:c7/a2").placement(), "7k/2N5/8/8/8/8/8/4K3");
  EXPECT_TRUE(scene.play("h8h7").allows("c7d5"));
}

TEST(ArcaneCard, Portals) {
  Scene scene("1n5k/8/8/8/8/8/8/1N2K3 w - - 0 1 hands=portals/portals");
  EXPECT_EQ(scene.count("portals:"), 16 * 16);
  EXPECT_EQ(scene.play("portals:c3f6").field("portals"), "c3,f6");
  EXPECT_EQ(Scene(scene).play("h8h7 b1c3").placement(), "1n6/7k/5N2/8/8/8/8/4K3");
  EXPECT_EQ(scene.count("portals:"), 15 * 15);
  EXPECT_EQ(scene.play("portals:a6h4").field("portals"), "h4,a6");
}

TEST(ArcaneCard, Swap) {
  Scene scene("6k1/8/8/8/8/8/P7/RN2K2R w - - 0 1 hands=swap/-");
  EXPECT_EQ(scene.endings("swap:"), "a1b1 a1e1 b1e1 b1h1 e1h1");
  EXPECT_EQ(scene.play("swap:e1b1").placement(), "6k1/8/8/8/8/8/P7/RK2N2R");
}

TEST(ArcaneCard, SummonQueen) {
  Scene scene("3k4/8/8/8/8/8/8/RNB1KB2 w - - 0 1 hands=summon-queen/-");
  EXPECT_EQ(scene.endings("summon-queen:"), "a1/a1 g1/a1 h1/a1");
  EXPECT_EQ(scene.play("summon-queen:h1/a1").placement(), "3k4/8/8/8/8/8/8/1NB1KB1Q");
  EXPECT_EQ(Scene("3k4/8/8/8/8/8/8/RQ2K3 w - - 0 1 hands=summon-queen/-").refusal("summon-queen:h1/a1"),
            "the side has a queen already");
}

TEST(ArcaneCard, Blizzard) {
  Scene scene("rnbqk3/p7/8/8/8/8/8/1NB4K w - - 0 1 hands=blizzard/-");
  EXPECT_EQ(scene.endings("blizzard"), "/b1 /c1");
  EXPECT_EQ(scene.play("blizzard/b1").field("frozen"), "a8:2,b8:2,c8:2,d8:2");
  EXPECT_EQ(scene.endings(""), "a7a5 a7a6 e8d7 e8e7 e8f7 e8f8");
}

TEST(ArcaneCard, Banish) {
  Scene scene("rnbqk3/p7/8/8/8/8/8/1N5K w - - 0 1 hands=banish/-");
  EXPECT_EQ(scene.endings("banish:"), "a8/b1 b8/b1 c8/b1");
  EXPECT_EQ(scene.play("banish:a8/b1").placement(), "1nbqk3/p7/8/8/8/8/8/7K");
}

TEST(ArcaneCard, ResurrectionTotem) {
  Scene scene("rN5k/8/8/8/8/8/7P/4K3 w - - 0 1 hands=resurrection-totem/-");
  EXPECT_EQ(scene.play("resurrection-totem:h2/h2 a8b8").placement(), "1r5k/8/8/8/8/8/7N/4K3");
  EXPECT_EQ(scene.field("totems"), "");
}

TEST(ArcaneDeal, SettlesEachSideEffectByItsGapAndPercentage) {
  using enum SideEffect;
  constexpr ByCard<SideEffect> kEffects = {kClockGift,     kClockGift,      kClockGift,      kFreezeOwn,
                                           kFreezeOwn,     kSacrificePawn,  kSacrificePawn,  kClockGift,
                                           kClockGift,     kSacrificePawn,  kClockGift,      kClockGift,
                                           kSacrificeRook, kSacrificeMinor, kSacrificeMinor, kSacrificePawn};
  ByCard<int> deals_with_it = {};
  for (std::uint32_t number = 0; number < 2000; ++number) {
    const Deal deal = first_table_deal(number);
    for (const Card card : CardSet::all()) {
      if (deal.side_effect(card) == kNone) continue;
      ASSERT_EQ(deal.side_effect(card), kEffects[card]);
      ++deals_with_it[card];
    }
  }
  for (const Card card : CardSet::all()) {
    const bool is_certain = is_sacrifice(kEffects[card]);
    EXPECT_NEAR(deals_with_it[card],
                is_certain                     ? 2000
                : kEffects[card] == kFreezeOwn ? 1200
                                               : 600,
                is_certain ? 0 : 80);
  }
}

TEST(ArcaneDeal, ShowsEveryCardOnceInFourOffers) {
  const Deal deal(12345);
  std::set<std::vector<Card>> orders;
  for (int first = 0; first + 4 <= deal.offer_count(); first += 4) {
    std::vector<Card> cards;
    for (int index = 0; index < 16; ++index) {
      cards.push_back(deal.offer(first + index / 4)[index % 4]);
      EXPECT_EQ(deal.row(cards.back()).rarity, index % 4);
    }
    EXPECT_EQ(std::set(cards.begin(), cards.end()).size(), 16U);
    orders.insert(cards);
  }
  EXPECT_EQ(static_cast<int>(orders.size()), deal.offer_count() / 4);
}

TEST(ArcaneTable, EveryVersionKeepsToTheLimitsThatTheRulesRelyOn) {
  for (int version = 1; version <= newest_card_table().version; ++version) {
    const CardTable* table = find_card_table(version);
    ASSERT_NE(table, nullptr);
    ByRarity<int> counts = {};
    for (const CardRow& row : table->cards) {
      ++counts[row.rarity];
      EXPECT_LE(row.turns, kMaxTimerTurns);
      EXPECT_LE(row.reach, kMaxReach);
    }
    EXPECT_EQ(counts, (ByRarity<int>{4, 4, 4, 4}));
    EXPECT_EQ(table->cards[kPortals].zone & table->twin_portal_zone, 0);
    EXPECT_LE(64U * std::popcount(table->cards[kPortals].zone) * std::popcount(table->twin_portal_zone),
              kMaxCasts);
    EXPECT_EQ((table->cards[kSummonPawn].zone | table->cards[kSidestep].zone |
               table->cards[kResurrectionTotem].zone) &
                  ~ranks(2, 7),
              0);
    EXPECT_LT(std::max(table->first_draft_turn[kWhite], table->first_draft_turn[kBlack]),
              table->second_draft_turn);
  }
}

TEST(ArcaneTable, TheLargestListOfCastsFits) {
  const Scene scene("kb6/pp6/8/8/8/QQQQ4/QQQQQQQQ/QQQQQQQK w - - 0 1 hands=teleport/-");
  ActionList casts;
  generate_casts(scene.game.position(), kTeleport, kNoSquare, casts);
  EXPECT_EQ(casts.size(), 19U * 40);
  EXPECT_LE(casts.size(), kMaxCasts);
}

}  // namespace
}  // namespace jackdaw::arcane::scenes

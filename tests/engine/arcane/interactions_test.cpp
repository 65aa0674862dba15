// In the order of the rulebook's sections.
#include "arcane/scenes.h"

namespace jackdaw::arcane::scenes {
namespace {

TEST(ArcaneCasting, TakesTheTurnAndStartsACooldownForEveryCard) {
  Scene scene("r3k3/8/8/8/8/8/8/4K3 w - - 0 1 hands=freeze,summon-pawn,freeze/-");
  EXPECT_EQ(scene.play("freeze:a8").game.position().turn(), kBlack);
  EXPECT_EQ(scene.field("hands"), "summon-pawn,freeze/-");
  EXPECT_EQ(scene.play("e8e7").refusal("summon-pawn:a2"), "the last card's cooldown has not ended");
  EXPECT_FALSE(scene.play("e1e2 e7e8").allows("summon-pawn:a2"));
  EXPECT_TRUE(scene.play("e2e1 e8e7").allows("summon-pawn:a2"));
}

TEST(ArcaneCasting, NeedsAPayerWhoPaysFirst) {
  EXPECT_EQ(Scene("r3k3/8/8/8/8/8/8/R3K3 w - - 0 1 hands=banish/-").refusal("banish:a8/a1"),
            "no piece can pay for the card");
  EXPECT_EQ(Scene("7k/8/8/8/8/8/P7/4K3 w - - 0 1 hands=crown/-").endings("crown"), "");
  EXPECT_TRUE(Scene("7k/8/8/P7/8/8/8/4K3 w - - 0 1 hands=summon-knight/-").allows("summon-knight:a5/a5"));
}

TEST(ArcaneCasting, ALightSideEffectFreezesAnUnfrozenOfficerForItsNextTwoTurns) {
  Scene scene("r3k3/8/8/8/8/8/P7/1NBQK3 w - - 0 1 hands=freeze/- frozen=c1:1",
              deal_where(kFreeze, SideEffect::kFreezeOwn));
  EXPECT_EQ(scene.endings("freeze:"), "a8/b1 a8/d1");
  EXPECT_EQ(scene.play("freeze:a8/b1").field("frozen"), "b1:2,a8:2");
  EXPECT_FALSE(scene.play("e8e7 a2a3 e7e8").allows("b1c3"));
  EXPECT_TRUE(scene.play("a3a4 e8e7").allows("b1c3"));
}

TEST(ArcaneCasting, NeverGivesCheckDirectlyOrByUncovering) {
  EXPECT_FALSE(Scene("7k/8/8/8/8/8/8/R3K3 w - - 0 1 hands=teleport/-").allows("teleport:a1a8"));
  EXPECT_FALSE(Scene("7k/8/8/8/8/8/PP6/4K3 w - - 0 1 hands=crown/-").allows("crown:b2/a2"));
  EXPECT_FALSE(Scene("7k/8/8/8/8/8/P7/4K2N w - - 0 1 hands=reforge/-").allows("reforge:h1/a2"));
  EXPECT_FALSE(Scene("7k/8/8/8/8/8/8/R3K2N w - - 0 1 hands=swap/-").allows("swap:a1h1"));
  EXPECT_EQ(Scene("7k/8/8/8/8/8/7P/4K2R w - - 0 1 hands=sidestep/-").endings("sidestep"), "");
  EXPECT_EQ(Scene("7k/7n/8/8/8/8/8/1N2K2R w - - 0 1 hands=banish/-").endings("banish"), "");
  EXPECT_EQ(Scene("r6k/8/8/8/8/8/7N/1N2K2R w - - 0 1 hands=banish/-").endings("banish:"), "a8/b1");
}

TEST(ArcaneCasting, NeverExposesOnesOwnKing) {
  EXPECT_EQ(Scene("4r2k/4n3/8/8/8/8/8/1N2K3 w - - 0 1 hands=banish/-").endings("banish:"), "e8/b1");
  EXPECT_EQ(Scene("4r1k1/8/8/8/8/8/4R3/4K3 w - - 0 1 hands=teleport/-").endings("teleport:e2"),
            "e3 e4 e5 e6 e7");
  EXPECT_EQ(Scene("1r5k/8/8/8/8/8/8/1N2K3 w - - 0 1 hands=swap/-").endings("swap"), "");
}

TEST(ArcaneCasting, OnlyThePositionAfterTheSpellCounts) {
  EXPECT_EQ(Scene("r3r2k/8/8/8/8/8/4N3/4K3 w - - 0 1 hands=banish/-").endings("banish:"), "e8/e2");
  EXPECT_EQ(Scene("4r2k/8/8/8/8/8/4P3/4K3 w - - 0 1 hands=summon-knight/-").endings("summon-knight:"),
            "e5/e2 e6/e2 e7/e2");
  EXPECT_EQ(Scene("7k/8/8/8/8/8/1P6/B3K1N1 w - - 0 1 hands=reforge/-").endings("reforge:"), "a1/b2");
}

TEST(ArcaneCasting, MustChangeSomething) {
  EXPECT_EQ(Scene("rn2k3/8/8/8/8/8/8/4K3 w - - 0 1 hands=freeze/- frozen=a8:2,b8:1").endings("freeze:"),
            "b8");
  EXPECT_EQ(Scene("r3k3/p7/8/8/8/8/8/1N2K3 w - - 0 1 hands=blizzard/- frozen=a8:2").refusal("blizzard/b1"),
            "the card has no legal target");
}

TEST(ArcaneCasting, IsBarredByOnesOwnCrownedQueenAlone) {
  const std::string position = "7k/8/8/q7/8/8/2Q5/7K w - - 0 1 hands=summon-pawn/- crowned=";
  EXPECT_EQ(Scene(position + "c2:1").refusal("summon-pawn:a2"), "a side with a crowned queen cannot cast");
  EXPECT_TRUE(Scene(position + "a5:1").allows("summon-pawn:a2"));
}

TEST(ArcaneCasting, PlacesOnlyOnBareSquaresButForSwap) {
  Scene scene(
      "7k/8/8/3N4/8/8/8/R3K3 w - - 0 1 hands=teleport,frost-totem,swap/- totems=boost@c3/frost@c4 "
      "portals=d3,d5");
  for (const std::string square : {"c3", "c4", "d3", "d5", "e1"}) {
    EXPECT_FALSE(scene.allows("teleport:a1" + square));
    EXPECT_FALSE(scene.allows("frost-totem:" + square));
  }
  EXPECT_EQ(scene.play("swap:a1d5").placement(), "7k/8/8/3R4/8/8/8/N3K3");
}

TEST(ArcaneCasting, CannotMoveOrTransformAFrozenPieceButCanSacrificeIt) {
  Scene scene(
      "7k/8/8/8/8/8/P1P5/RN2K3 w - - 0 1 hands=teleport,swap,reforge,sidestep,crown/- frozen=a1:2,b1:2,a2:2");
  for (const char* prefix : {"teleport", "swap", "reforge", "sidestep:a2", "crown:a2"})
    EXPECT_EQ(scene.count(prefix), 0);
  EXPECT_EQ(scene.play("crown:c2/a2").field("frozen"), "a1:1,b1:1");
}

TEST(ArcaneCheck, FrozenAndSlowedPiecesGuardAtFullRange) {
  EXPECT_EQ(Scene("3r3k/8/8/8/8/8/8/4K3 w - - 0 1 frozen=d8:2").endings("e1"), "e2 f1 f2");
  Scene slowed("7k/8/3r4/8/8/8/8/4K3 w - - 0 1 totems=slowing@c5/-");
  EXPECT_EQ(slowed.endings("e1"), "e2 f1 f2");
  EXPECT_TRUE(slowed.play("e1e2 d6e6").in_check());
}

TEST(ArcaneCheck, NothingAttacksThroughAPortal) {
  const Scene scene("r7/8/8/7k/8/8/8/4K3 w - - 0 1 portals=e3,a6");
  EXPECT_FALSE(scene.in_check());
  EXPECT_TRUE(scene.allows("e1e2"));
}

TEST(ArcaneCheck, ThawsEveryPieceAndTurnsMagicOff) {
  Scene scene(
      "r7/6k1/8/8/8/7R/3NK3/8 b - - 0 1 hands=teleport/- frozen=h3:2,d2:2 totems=boost@c2/slowing@g4 "
      "portals=e3,a6");
  scene.play("a8e8");
  EXPECT_EQ(scene.field("frozen"), "");
  EXPECT_EQ(scene.refusal("teleport:h3e5"), "no card can be cast in check");
  EXPECT_EQ(scene.endings("d2"), "e4");
  // Three squares although slowed, and it stays on the portal.
  EXPECT_EQ(scene.play("h3e3").placement(), "4r3/6k1/8/8/8/4R3/3NK3/8");
}

TEST(ArcaneCheck, StillTriggersTotemsAndCountsDown) {
  Scene scene("7k/8/8/4r3/8/5N2/8/4K3 w - - 0 1 cooldowns=2/0 totems=-/frost@d6");
  EXPECT_EQ(scene.play("f3e5").field("frozen"), "e5:2");
  EXPECT_EQ(scene.field("cooldowns"), "1/0");
}

TEST(ArcaneCheck, ASideWithNoMoveThawsAndMustMove) {
  Scene scene("7k/5K2/6P1/p7/8/8/8/8 w - - 0 1 hands=freeze/summon-pawn");
  EXPECT_EQ(scene.play("freeze:a5").field("frozen"), "");
  EXPECT_EQ(scene.field("magic"), "off");
  EXPECT_EQ(scene.endings(""), "a5a4");
}

TEST(ArcaneCheck, ASpellDoesNotAvertStalemateButABoostedStepDoes) {
  EXPECT_EQ(Scene("7k/5K2/6P1/8/8/8/8/8 b - - 0 1 hands=-/summon-pawn").game.status(), Status::kStalemate);
  const std::string pinned = "4R1nk/5K2/6P1/8/8/8/8/8 b - - 0 1";
  EXPECT_EQ(Scene(pinned).game.status(), Status::kStalemate);
  EXPECT_EQ(Scene(pinned + " totems=-/boost@h6").endings(""), "g8f8");
}

TEST(ArcaneFrozen, CannotCaptureOrCastleButCanBeCaptured) {
  Scene scene("r3k3/8/8/8/8/8/8/R3K2R w KQ - 0 1 frozen=a1:2");
  EXPECT_FALSE(scene.allows("a1a8"));
  EXPECT_FALSE(scene.allows("e1c1"));
  EXPECT_EQ(scene.play("e1g1 a8a1").field("frozen"), "");
  EXPECT_EQ(Scene("4k3/3p4/8/4P3/8/8/8/4K3 b - - 0 1 frozen=e5:1").play("d7d5").en_passant(), "-");
}

TEST(ArcaneFrozen, FreezingAgainRestartsTheCount) {
  EXPECT_EQ(
      Scene("r3k3/8/8/8/8/8/8/4K3 w - - 0 1 hands=freeze/- frozen=a8:1").play("freeze:a8").field("frozen"),
      "a8:2");
}

TEST(ArcaneCrowned, VanishesOutsideTheHomeZoneAndNeverPromotes) {
  for (const char* move : {"c2c1", "c2c6", "c2c8"}) {
    EXPECT_EQ(Scene("8/p7/7k/8/8/8/2Q5/4K3 w - - 0 1 crowned=c2:1").play(move).placement(),
              "8/p7/7k/8/8/8/8/4K3");
  }
}

TEST(ArcaneCrowned, StaysWhileItShieldsItsKing) {
  Scene scene("4r2k/p7/4Q3/8/8/8/P7/4K3 w - - 0 1 crowned=e6:1");
  EXPECT_EQ(scene.play("a2a3 a7a6 a3a4").field("crowned"), "e6:1");
  EXPECT_EQ(scene.play("a6a5 e1d1").placement(), "4r2k/8/8/p7/P7/8/8/3K4");
}

TEST(ArcaneCrowned, CheckIsJudgedAfterItsEnd) {
  EXPECT_EQ(Scene("7k/6pp/8/8/8/8/2Q5/4K3 w - - 0 1 crowned=c2:2").play("c2c8").game.status(),
            Status::kCheckmate);
  EXPECT_FALSE(Scene("7k/6pp/8/8/8/8/2Q5/4K3 w - - 0 1 crowned=c2:1").play("c2c8").in_check());
  // The queen takes the pawn and vanishes, which opens the rook's file.
  EXPECT_TRUE(Scene("4k3/4p3/8/8/7Q/8/8/K3R3 w - - 0 1 crowned=h4:1").play("h4e7").in_check());
}

TEST(ArcaneCrowned, KeepsItsFreezeAsAPawn) {
  Scene scene("7k/8/8/2p5/8/8/2Q5/4K3 w - - 0 1 crowned=c2:1 totems=-/frost@d6");
  EXPECT_EQ(scene.play("c2c5").placement(), "7k/8/8/2P5/8/8/8/4K3");
  EXPECT_EQ(scene.field("frozen"), "c5:2");
}

TEST(ArcaneTotem, ANewOneReplacesTheOld) {
  EXPECT_EQ(Scene("r3k3/8/8/8/8/8/8/4K3 w - - 0 1 hands=frost-totem/- totems=boost@c3/-")
                .play("frost-totem:h5")
                .field("totems"),
            "frost@h5/-");
}

TEST(ArcaneTotem, BlocksNothingAndFallsOnlyToAnEnemyThatStopsOnIt) {
  const Scene scene("2r4k/8/8/8/8/8/8/1N4K1 b - - 0 1 totems=frost@c3/-");
  EXPECT_EQ(Scene(scene).play("c8c2").field("totems"), "frost@c3/-");
  EXPECT_EQ(Scene(scene).play("h8h7 b1c3").field("totems"), "frost@c3/-");
  EXPECT_EQ(Scene(scene).play("c8c3").field("totems"), "");
}

TEST(ArcaneTotem, IsDestroyedBeforeItCanTrigger) {
  for (const std::string kind : {"frost", "resurrection"}) {
    Scene scene("2r4k/8/8/8/8/2N5/8/6K1 b - - 0 1 totems=" + kind + "@c3/-");
    EXPECT_EQ(scene.play("c8c3").placement(), "7k/8/8/8/8/2r5/8/6K1");
    EXPECT_EQ(scene.field("frozen") + scene.field("totems"), "");
  }
}

TEST(ArcaneTotem, FrostSparesAKingAndGoesByTheVictimsSquare) {
  EXPECT_EQ(Scene("8/p7/8/3k4/3P4/8/8/6K1 b - - 0 1 totems=frost@c3/-").play("d5d4").field("frozen"), "");
  EXPECT_EQ(Scene("7k/8/8/8/3Pp3/8/8/6K1 b - d3 0 1 totems=frost@b5/-").play("e4d3").field("frozen"), "d3:2");
  EXPECT_EQ(
      Scene("2r4k/8/8/8/8/2N5/8/6K1 b - - 0 1 totems=frost@b2/- portals=c3,h6").play("c8c3").field("frozen"),
      "h6:2");
}

TEST(ArcaneTotem, ResurrectsAFrozenPieceUnfrozenAndACrownedQueenAsAPawn) {
  Scene scene("2r4k/8/8/8/2Q5/8/8/6K1 b - - 0 1 totems=resurrection@a2/- frozen=c4:2 crowned=c4:2");
  EXPECT_EQ(scene.play("c8c4").placement(), "7k/8/8/8/2r5/8/P7/6K1");
  EXPECT_EQ(scene.field("frozen") + scene.field("crowned"), "");
}

TEST(ArcaneTotem, ResurrectionWaitsIfItsSquareIsTakenOrTheCopyWouldGiveCheck) {
  Scene taken("2r4k/8/8/8/2R5/8/P7/6K1 b - - 0 1 totems=resurrection@a2/-");
  EXPECT_EQ(taken.play("c8c4").field("totems"), "resurrection@a2/-");
  Scene checking("2r4k/8/8/8/2R1P3/8/8/K7 b - - 0 1 totems=resurrection@h2/-");
  EXPECT_EQ(checking.play("c8c4").field("totems"), "resurrection@h2/-");
  EXPECT_EQ(checking.play("a1b1 c4e4").placement(), "7k/8/8/8/4r3/8/7P/1K6");
}

TEST(ArcaneTotem, IgnoresSacrificedBanishedAndVanishedPieces) {
  const std::string totems = "resurrection@h2/resurrection@a7";
  EXPECT_EQ(Scene("1n2k3/7p/8/8/8/8/8/1N2K3 w - - 0 1 hands=banish/- totems=" + totems)
                .play("banish:b8/b1")
                .field("totems"),
            totems);
  EXPECT_EQ(
      Scene("4k3/7p/8/8/8/8/8/1Q2K3 w - - 0 1 crowned=b1:1 totems=" + totems).play("e1e2").field("totems"),
      totems);
}

TEST(ArcanePortal, CarriesEitherSideEitherWayAfterACaptureToo) {
  EXPECT_EQ(Scene("r6k/8/8/8/8/8/8/6K1 b - - 0 1 portals=c3,a6").play("a8a6").placement(),
            "7k/8/8/8/8/2r5/8/6K1");
  EXPECT_EQ(Scene("r6k/8/P7/8/8/8/8/6K1 b - - 0 1 portals=c3,a6").play("a8a6").placement(),
            "7k/8/8/8/8/2r5/8/6K1");
  EXPECT_EQ(Scene("7k/8/8/8/8/8/2N5/6K1 w - - 0 1 portals=c3,a6 totems=boost@b2/-").play("c2c3").placement(),
            "7k/8/N7/8/8/8/8/6K1");
}

TEST(ArcanePortal, LeavesThePieceWhereItLandedIfTheTwinWasOccupied) {
  EXPECT_EQ(Scene("r6k/8/8/8/8/2P5/8/6K1 b - - 0 1 portals=c3,a6").play("a8a6").placement(),
            "7k/8/r7/8/8/2P5/8/6K1");
  EXPECT_EQ(Scene("7k/8/r7/8/8/8/8/6K1 b - - 0 1 portals=a3,a6").play("a6a3").placement(),
            "7k/8/8/8/8/r7/8/6K1");
}

TEST(ArcanePortal, IgnoresKingsPawnsAndPiecesThatSlideAcross) {
  const Scene scene("7k/8/8/8/8/8/1KP5/2R5 w - - 0 1 portals=c3,a6");
  EXPECT_EQ(Scene(scene).play("b2c3").placement(), "7k/8/8/8/8/2K5/2P5/2R5");
  EXPECT_EQ(Scene(scene).play("c2c3").placement(), "7k/8/8/8/8/2P5/1K6/2R5");
  EXPECT_EQ(Scene("r6k/8/8/8/8/8/8/6K1 b - - 0 1 portals=c3,a6").play("a8a2").placement(),
            "7k/8/8/8/8/8/r7/6K1");
}

TEST(ArcanePortal, CanGiveCheckmate) {
  EXPECT_EQ(Scene("6rk/6pp/8/8/8/8/8/1N2K3 w - - 0 1 portals=c3,f7").play("b1c3").game.status(),
            Status::kCheckmate);
}

TEST(ArcanePortal, JudgesTheKingsSafetyWhereThePieceComesOut) {
  EXPECT_FALSE(Scene("4r2k/8/8/8/8/8/4R3/4K3 w - - 0 1 portals=e4,a6").allows("e2e4"));
  EXPECT_EQ(Scene("4r2k/8/8/8/8/8/4N3/4K3 w - - 0 1 portals=c3,e6").endings("e2"), "c3");
  EXPECT_FALSE(Scene("4r2k/8/8/8/4p3/2N5/8/4K3 w - - 0 1 portals=e4,a6").allows("c3e4"));
}

TEST(ArcaneCastling, IsLostToASpellAndNotGainedByANewRook) {
  const Scene scene("rn2k2r/8/8/8/8/8/P7/RN2K2R w KQkq - 0 1 hands=teleport,swap,banish,summon-queen/-");
  EXPECT_EQ(Scene(scene).play("teleport:h1h3").castling(), "Qkq");
  EXPECT_EQ(Scene(scene).play("swap:a1b1").castling(), "Kkq");
  EXPECT_EQ(Scene(scene).play("swap:b1e1").castling(), "kq");
  EXPECT_EQ(Scene(scene).play("banish:h8/b1").castling(), "KQq");
  EXPECT_EQ(Scene(scene).play("summon-queen:a1/a1").castling(), "Kkq");
  EXPECT_FALSE(
      Scene("4k3/8/8/8/8/8/P7/R3K2N w Q - 0 1 hands=reforge/-").play("reforge:h1/a2 e8e7").allows("e1g1"));
}

TEST(ArcanePawn, AdvancesTwoFromRankTwoHoweverItCameThere) {
  Scene scene("4k3/8/8/8/3p4/4P3/8/4K3 w - - 0 1 hands=sidestep/-");
  EXPECT_EQ(scene.play("sidestep:e3e2 e8e7 e2e4").en_passant(), "e3");
  EXPECT_EQ(scene.play("d4e3").placement(), "8/4k3/8/8/8/4p3/8/4K3");
}

TEST(ArcanePawn, EnPassantFollowsNoSpellAndIsForfeitedByOne) {
  EXPECT_EQ(Scene("4k3/8/8/8/3p1P2/8/8/4K3 w - - 0 1 hands=sidestep/-").play("sidestep:f4e4").en_passant(),
            "-");
  Scene scene("4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 1 hands=-/summon-pawn");
  EXPECT_TRUE(scene.allows("d4e3"));
  EXPECT_FALSE(scene.play("summon-pawn:a7 e1e2").allows("d4e3"));
}

}  // namespace
}  // namespace jackdaw::arcane::scenes

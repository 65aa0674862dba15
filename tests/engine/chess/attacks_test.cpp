#include "chess/attacks.h"

#include <gtest/gtest.h>

#include "chess/slow_rules.h"

namespace jackdaw {
namespace {

TEST(Attacks, EveryBlockerSetAgreesWithWalkingTheRays) {
  for (const Square from : Squares(kAllSquares)) {
    for (const Piece piece : {kWhiteBishop, kWhiteRook}) {
      const Bitboard mask = (piece == kWhiteRook ? kAttackTables.rook : kAttackTables.bishop)[from].blockers;
      Bitboard blockers = 0;
      do {
        // Pieces outside the mask must make no difference.
        const Bitboard occupied = blockers | ~mask;
        ASSERT_EQ(attacks(piece, from, occupied), slow::attacks(piece, from, occupied));
        blockers = (blockers - mask) & mask;
      } while (blockers != 0);
    }
  }
}

TEST(Attacks, EveryPieceOnAnEmptyBoardAgreesWithTheSlowRules) {
  for (const Square from : Squares(kAllSquares)) {
    for (int index = 0; index < kPieceCount; ++index) {
      const auto piece = static_cast<Piece>(index);
      ASSERT_EQ(attacks(piece, from, 0), slow::attacks(piece, from, 0));
    }
  }
}

TEST(Attacks, LinesJoinOnlyAlignedSquares) {
  EXPECT_EQ(between(kA1, kD4), bit(kB2) | bit(kC3));
  EXPECT_EQ(between(kH8, kH6), bit(kH7));
  EXPECT_EQ(between(kA1, kB3), 0U);
  EXPECT_EQ(line_through(kC2, kC7), file_mask(2));
  EXPECT_EQ(line_through(kA1, kB3), 0U);
}

}  // namespace
}  // namespace jackdaw

#pragma once

#include "arcane/rules/card_table.h"

namespace jackdaw::arcane {

constexpr Bitboard zone_mask(Color color, RankSet zone) {
  Bitboard squares = 0;
  for (int rank = 0; rank < 8; ++rank) {
    if ((zone >> rank & 1) != 0) squares |= relative_rank_mask(color, rank);
  }
  return squares;
}

inline constexpr ByColor<Bitboard> kHomeZones = {zone_mask(kWhite, kHomeRanks),
                                                 zone_mask(kBlack, kHomeRanks)};

struct Areas {
  Areas() {
    for (const Square centre : Squares(kAllSquares)) {
      Bitboard area = bit(centre);
      for (BySquare<Bitboard>& of_reach : by_reach) {
        of_reach[centre] = area;
        area |= west(area) | east(area);
        area |= forward(kWhite, area) | forward(kBlack, area);
      }
    }
  }

  std::array<BySquare<Bitboard>, kMaxReach + 1> by_reach;
};

inline const Areas kAreas;

// The squares within so many king's steps.
inline Bitboard area_around(Square centre, int reach) { return kAreas.by_reach[reach][centre]; }

}  // namespace jackdaw::arcane

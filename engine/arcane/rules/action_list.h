#pragma once

#include "arcane/rules/action.h"
#include "arcane/rules/card_table.h"
#include "chess/fixed_list.h"

namespace jackdaw::arcane {

// No piece has more moves than a queen's 27.
inline constexpr std::size_t kMaxMoves = 27 * kMaxPieces;
// For one card and one payer. Teleport has the most: each piece but the king, to each empty square.
inline constexpr std::size_t kMaxCasts = (kMaxPieces - 1) * (kSquareCount - kMaxPieces - 1);
// Two of four cards picked, and two of seven discarded.
inline constexpr std::size_t kMaxDrafts = 6 * 21;

// Holds any one of the three.
using ActionList = FixedList<Action, std::max({kMaxMoves, kMaxCasts, kMaxDrafts})>;

}  // namespace jackdaw::arcane

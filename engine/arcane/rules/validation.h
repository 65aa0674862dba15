#pragma once

#include <optional>

#include "arcane/rules/deal.h"
#include "arcane/rules/setup.h"
#include "chess/board.h"
#include "chess/result.h"

namespace jackdaw::arcane {

inline constexpr int kMaxCooldown = 15;

// Why no game can reach a setup, whose pieces and turn `board` holds.
std::optional<Error> check_setup(const Board& board, const Setup& setup, const Deal& deal);

}  // namespace jackdaw::arcane

#pragma once

#include <string>
#include <string_view>

#include "chess/position.h"

namespace jackdaw {

inline constexpr std::string_view kStartFen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

// Reads standard, X-FEN and Shredder castling rights.
Result<Position> parse_fen(std::string_view text);
std::string make_fen(const Position& position);

}  // namespace jackdaw

#pragma once

#include <array>
#include <string>
#include <string_view>

#include "chess/position.h"

namespace jackdaw {

inline constexpr std::string_view kStartFen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
// Leaves room for the operations of an EPD line.
inline constexpr std::size_t kMaxFenBytes = 4096;

// Reads standard, X-FEN and Shredder castling rights. Fields after the placement may be missing, and an EPD
// line's operations are passed over. The FEN may be part of a link.
Result<Position> parse_fen(std::string_view text);
// The same, without asking whether the position is legal.
Result<Setup> parse_setup(std::string_view text);
// Writes X-FEN, which is standard FEN wherever that is enough.
std::string make_fen(const Position& position);
// The same without an allocation.
using FenBuffer = std::array<char, 112>;
std::string_view write_fen(const Position& position, FenBuffer& buffer);

// The rook that X-FEN means by K or Q, if there is one.
Bitboard outer_rook(const Setup& setup, Color color, bool kingside);

// Whether pasted text is meant as a FEN rather than a PGN, be it valid or not.
bool looks_like_fen(std::string_view text);

}  // namespace jackdaw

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

// What a FEN holds beside the board.
struct FenState {
  Bitboard castling_rooks;
  Square en_passant;
  int halfmove_clock;
  int fullmove_number;
};
using FenBuffer = std::array<char, 112>;
// Writes X-FEN, which is standard FEN wherever that is enough, without an allocation.
std::string_view write_fen(const Board& position, const FenState& state, FenBuffer& buffer);

template <typename AnyPosition>
std::string_view write_fen(const AnyPosition& position, FenBuffer& buffer) {
  const FenState state = {position.castling_rooks(), position.en_passant(), position.halfmove_clock(),
                          position.fullmove_number()};
  return write_fen(position, state, buffer);
}

template <typename AnyPosition>
std::string make_fen(const AnyPosition& position) {
  FenBuffer buffer{};
  return std::string(write_fen(position, buffer));
}

// The rook that X-FEN means by K or Q, if there is one.
Bitboard outer_rook(const Setup& setup, Color color, bool kingside);

// Whether pasted text is meant as a FEN rather than a PGN, be it valid or not.
bool looks_like_fen(std::string_view text);

}  // namespace jackdaw

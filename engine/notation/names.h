#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "chess/types.h"

namespace jackdaw {

// Indexed by Piece.
inline constexpr std::string_view kPieceLetters = "PpNnBbRrQqKk";

constexpr char upper_letter(PieceType type) { return kPieceLetters[make_piece(kWhite, type)]; }
constexpr char lower_letter(PieceType type) { return kPieceLetters[make_piece(kBlack, type)]; }

// In either case; kNoPieceType for any other character.
constexpr PieceType parse_piece_type(char letter) {
  for (int type = kPawn; type <= kKing; ++type) {
    if (lower_letter(static_cast<PieceType>(type)) == (letter | 32)) return static_cast<PieceType>(type);
  }
  return kNoPieceType;
}

constexpr bool is_file_letter(char letter) { return letter >= 'a' && letter <= 'h'; }
constexpr bool is_rank_digit(char digit) { return digit >= '1' && digit <= '8'; }
constexpr char file_letter(Square square) { return static_cast<char>('a' + file_of(square)); }
constexpr char rank_digit(Square square) { return static_cast<char>('1' + rank_of(square)); }

inline std::string make_square_name(Square square) { return {file_letter(square), rank_digit(square)}; }

constexpr std::optional<Square> parse_square_name(std::string_view text) {
  if (text.size() != 2 || !is_file_letter(text[0]) || !is_rank_digit(text[1])) return std::nullopt;
  return make_square(text[0] - 'a', text[1] - '1');
}

constexpr std::string_view side_name(Color color) { return color == kWhite ? "White" : "Black"; }

}  // namespace jackdaw

#pragma once

#include <array>
#include <cstdint>

namespace jackdaw {

// These enumerations index tables as they are, but a number becomes one only by an explicit cast.

enum Color : std::uint8_t { kWhite, kBlack };

enum PieceType : std::uint8_t { kPawn, kKnight, kBishop, kRook, kQueen, kKing, kNoPieceType };

// clang-format off
enum Piece : std::uint8_t {
  kWhitePawn, kBlackPawn, kWhiteKnight, kBlackKnight, kWhiteBishop, kBlackBishop,
  kWhiteRook, kBlackRook, kWhiteQueen, kBlackQueen, kWhiteKing, kBlackKing,
  kNoPiece
};

enum Square : std::uint8_t {
  kA1, kB1, kC1, kD1, kE1, kF1, kG1, kH1,
  kA2, kB2, kC2, kD2, kE2, kF2, kG2, kH2,
  kA3, kB3, kC3, kD3, kE3, kF3, kG3, kH3,
  kA4, kB4, kC4, kD4, kE4, kF4, kG4, kH4,
  kA5, kB5, kC5, kD5, kE5, kF5, kG5, kH5,
  kA6, kB6, kC6, kD6, kE6, kF6, kG6, kH6,
  kA7, kB7, kC7, kD7, kE7, kF7, kG7, kH7,
  kA8, kB8, kC8, kD8, kE8, kF8, kG8, kH8,
  kNoSquare
};
// clang-format on

inline constexpr int kPieceTypeCount = 6;
inline constexpr int kPieceCount = 12;
inline constexpr int kSquareCount = 64;
inline constexpr std::array<Color, 2> kColors = {kWhite, kBlack};

template <typename T>
using ByColor = std::array<T, 2>;
template <typename T>
using ByPieceType = std::array<T, kPieceTypeCount>;
template <typename T>
using ByPiece = std::array<T, kPieceCount>;
template <typename T>
using BySquare = std::array<T, kSquareCount>;

constexpr Color operator~(Color color) { return static_cast<Color>(color ^ 1); }

constexpr Piece make_piece(Color color, PieceType type) { return static_cast<Piece>(type * 2 + color); }
constexpr Color color_of(Piece piece) { return static_cast<Color>(piece & 1); }
// The type of kNoPiece is kNoPieceType.
constexpr PieceType type_of(Piece piece) { return static_cast<PieceType>(piece >> 1); }

// Files and ranks count from 0.
constexpr Square make_square(int file, int rank) { return static_cast<Square>(rank * 8 + file); }
constexpr int file_of(Square square) { return square & 7; }
constexpr int rank_of(Square square) { return square >> 3; }
constexpr Square offset(Square square, int step) { return static_cast<Square>(square + step); }

// The square that is to `color` what `square` is to White.
constexpr Square relative_square(Color color, Square square) {
  return static_cast<Square>(square ^ (color * 56));
}
constexpr int relative_rank(Color color, Square square) { return rank_of(relative_square(color, square)); }
constexpr int pawn_step(Color color) { return color == kWhite ? 8 : -8; }

}  // namespace jackdaw

#pragma once

#include <cstdint>

#include "chess/types.h"

namespace jackdaw {

// A move in 16 bits. Castling is the king moving onto its own rook, which suits Chess960 too.
class Move {
 public:
  enum Kind : std::uint8_t { kNormal, kPromotion, kEnPassant, kCastling };

  // Left uninitialised, so that a list of moves costs nothing to create. Move{} is Move::none().
  Move() = default;
  constexpr Move(Square from, Square to, Kind kind = kNormal)
      : bits_(static_cast<std::uint16_t>(to | from << 6 | kind << 14)) {}

  static constexpr Move promoting(Square from, Square to, PieceType type) {
    return from_bits(static_cast<std::uint16_t>(Move(from, to, kPromotion).bits_ | (type - kKnight) << 12));
  }
  static constexpr Move from_bits(std::uint16_t bits) {
    Move move = none();
    move.bits_ = bits;
    return move;
  }
  static constexpr Move none() { return {kA1, kA1}; }
  // Passing the turn.
  static constexpr Move null() { return {kB1, kB1}; }

  constexpr Square from() const { return static_cast<Square>(bits_ >> 6 & 63); }
  constexpr Square to() const { return static_cast<Square>(bits_ & 63); }
  constexpr Kind kind() const { return static_cast<Kind>(bits_ >> 14); }
  // Only for promotions.
  constexpr PieceType promotion() const { return static_cast<PieceType>((bits_ >> 12 & 3) + kKnight); }
  constexpr int from_to() const { return bits_ & 0xfff; }
  constexpr std::uint16_t bits() const { return bits_; }

  // Only for castling.
  constexpr bool is_kingside() const { return to() > from(); }
  constexpr Square castled_king() const { return make_square(is_kingside() ? 6 : 2, rank_of(from())); }
  constexpr Square castled_rook() const { return make_square(is_kingside() ? 5 : 3, rank_of(from())); }

  // Where the captured piece stands, if there is one.
  constexpr Square victim_square() const {
    return kind() == kEnPassant ? make_square(file_of(to()), rank_of(from())) : to();
  }

  constexpr explicit operator bool() const { return bits_ != 0; }
  constexpr bool operator==(const Move&) const = default;

 private:
  std::uint16_t bits_;
};

}  // namespace jackdaw

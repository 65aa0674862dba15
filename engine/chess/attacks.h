#pragma once

#include <array>
#include <cstdint>

#include "chess/bitboard.h"

namespace jackdaw {

// Filled at start-up rather than compiled in, which keeps them out of the download.
struct AttackTables {
  // Multiplying the blockers by the right number packs them into an index of `slider_attacks`.
  struct Magic {
    Bitboard blockers;
    std::uint64_t multiplier;
    const Bitboard* attacks;
    unsigned shift;

    unsigned index(Bitboard occupied) const {
      return static_cast<unsigned>(((occupied & blockers) * multiplier) >> shift);
    }
  };

  AttackTables();

  ByColor<BySquare<Bitboard>> pawn;
  BySquare<Bitboard> knight;
  BySquare<Bitboard> king;
  BySquare<Bitboard> diagonals;
  BySquare<Bitboard> orthogonals;
  BySquare<Magic> bishop;
  BySquare<Magic> rook;
  BySquare<BySquare<Bitboard>> between;
  BySquare<BySquare<Bitboard>> line;
  std::array<Bitboard, 5248 + 102400> slider_attacks;
};

// Being inline, it is ready before the statics of any file that includes this header.
inline const AttackTables kAttackTables;

inline Bitboard pawn_attacks(Color color, Square from) { return kAttackTables.pawn[color][from]; }
inline Bitboard knight_attacks(Square from) { return kAttackTables.knight[from]; }
inline Bitboard king_attacks(Square from) { return kAttackTables.king[from]; }

inline Bitboard bishop_attacks(Square from, Bitboard occupied) {
  const AttackTables::Magic& magic = kAttackTables.bishop[from];
  return magic.attacks[magic.index(occupied)];
}

inline Bitboard rook_attacks(Square from, Bitboard occupied) {
  const AttackTables::Magic& magic = kAttackTables.rook[from];
  return magic.attacks[magic.index(occupied)];
}

// What a bishop and a rook attack on an empty board.
inline Bitboard diagonals(Square from) { return kAttackTables.diagonals[from]; }
inline Bitboard orthogonals(Square from) { return kAttackTables.orthogonals[from]; }

constexpr Bitboard attacks_of_pawns(Color color, Bitboard pawns) {
  return forward(color, west(pawns) | east(pawns));
}

inline Bitboard attacks(Piece piece, Square from, Bitboard occupied) {
  switch (type_of(piece)) {
    case kPawn:
      return pawn_attacks(color_of(piece), from);
    case kKnight:
      return knight_attacks(from);
    case kBishop:
      return bishop_attacks(from, occupied);
    case kRook:
      return rook_attacks(from, occupied);
    case kQueen:
      return bishop_attacks(from, occupied) | rook_attacks(from, occupied);
    default:
      return king_attacks(from);
  }
}

// The squares strictly between two that share a rank, file or diagonal; otherwise none.
inline Bitboard between(Square one, Square other) { return kAttackTables.between[one][other]; }
// The whole rank, file or diagonal through two squares; otherwise none.
inline Bitboard line_through(Square one, Square other) { return kAttackTables.line[one][other]; }

}  // namespace jackdaw

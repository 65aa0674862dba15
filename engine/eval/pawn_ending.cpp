#include "eval/pawn_ending.h"

namespace jackdaw {
namespace {

// For a white pawn's square: by the white king's square, where the black king stands when White wins.
struct Wins {
  BySquare<Bitboard> white_to_move;
  BySquare<Bitboard> black_to_move;
};

Bitboard neighbours(Bitboard squares) {
  const Bitboard beside = west(squares) | east(squares);
  return beside | (beside | squares) << 8 | (beside | squares) >> 8;
}

// Working on all squares of the black king at once makes it quick enough to solve at start-up.
class Solution {
 public:
  Solution() {
    // A pawn's square depends only on those ahead of it.
    for (int rank = 6; rank >= 1; --rank) {
      for (int file = 0; file < 4; ++file) solve(make_square(file, rank));
    }
  }

  // The pawn must be on the left half.
  const Wins& of(Square pawn) const { return wins_[rank_of(pawn) - 1][file_of(pawn)]; }

 private:
  Bitboard wins_by_pushing(Square pawn, Square king) const {
    const Square ahead = offset(pawn, 8);
    if (ahead == king) return 0;
    if (rank_of(ahead) == 7)
      return ~bit(ahead) & (contains(king_attacks(king), ahead) ? kAllSquares : ~king_attacks(ahead));
    const Square two_ahead = offset(pawn, 16);
    const bool can_leap = rank_of(pawn) == 1 && two_ahead != king;
    return of(ahead).black_to_move[king] | (can_leap ? of(two_ahead).black_to_move[king] & ~bit(ahead) : 0);
  }

  void solve(Square pawn) {
    Wins& wins = wins_[rank_of(pawn) - 1][file_of(pawn)];
    const Bitboard guarded = pawn_attacks(kWhite, pawn);
    for (bool has_grown = true; has_grown;) {
      has_grown = false;
      for (const Square king : Squares(~bit(pawn))) {
        const Bitboard open = ~(king_attacks(king) | bit(king));
        Bitboard won = wins_by_pushing(pawn, king);
        for (const Square to : Squares(king_attacks(king))) won |= wins.black_to_move[to];
        won &= open & ~bit(pawn) & ~guarded;
        // Black loses when it has a move, and every move leads to a win for White.
        const Bitboard steps = open & ~guarded;
        const Bitboard lost = open & ~bit(pawn) & neighbours(steps) & ~neighbours(steps & ~won);
        has_grown |= won != wins.white_to_move[king] || lost != wins.black_to_move[king];
        wins.white_to_move[king] = won;
        wins.black_to_move[king] = lost;
      }
    }
  }

  std::array<std::array<Wins, 4>, 6> wins_ = {};
};

const Solution kSolution;

}  // namespace

bool pawn_wins(const Board& position) {
  const Square pawn = lowest(position.pieces(kPawn));
  const Color strong = color_of(position.piece_on(pawn));
  const auto turned = [&](Square square) {
    return static_cast<Square>(relative_square(strong, square) ^ (file_of(pawn) > 3 ? 7 : 0));
  };
  const Wins& wins = kSolution.of(turned(pawn));
  const BySquare<Bitboard>& by_king = position.turn() == strong ? wins.white_to_move : wins.black_to_move;
  return contains(by_king[turned(position.king(strong))], turned(position.king(~strong)));
}

}  // namespace jackdaw

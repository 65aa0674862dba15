#pragma once

#include <cstdint>
#include <initializer_list>

#include "chess/position.h"

namespace jackdaw {

// Noisy moves are captures and promotions to a queen; the rest are quiet.
enum class MoveSet : std::uint8_t { kNoisy, kQuiet, kAll };

inline bool is_noisy(const Board& position, Move move) {
  return position.is_capture(move) || (move.kind() == Move::kPromotion && move.promotion() == kQueen);
}

// Whether the king and rook have a clear and safe way. The right to castle is taken as given.
template <typename AnyPosition>
bool castling_is_possible(const AnyPosition& position, Move move, Bitboard attacked) {
  const Square king = move.from();
  const Square rook = move.to();
  const Bitboard king_path = between(king, move.castled_king()) | bit(move.castled_king());
  const Bitboard rook_path = between(rook, move.castled_rook()) | bit(move.castled_rook());
  const Bitboard others = position.occupied() ^ bit(king) ^ bit(rook);
  // In Chess960 the rook itself can be what shields the king's new square.
  return ((king_path | rook_path) & others) == 0 && ((king_path | bit(king)) & attacked) == 0 &&
         !contains(position.pinned(), rook);
}

// Hands the legal moves to a sink in whole sets, so that a sink which only counts never spells them out:
//   sink.piece_moves(from, targets)
//   sink.pawn_moves(step, targets)           each from the square `step` before its target
//   sink.promotions(step, targets, type)
//   sink.special(move)                       castling and en passant
template <Color Us, MoveSet Set, typename Sink, typename AnyPosition>
class MoveGenerator {
 public:
  MoveGenerator(const AnyPosition& position, Sink& sink)
      : position_(position), sink_(sink), occupied_(position.occupied()), king_(position.king(Us)) {}

  void run() {
    const Bitboard checkers = position_.checkers();
    if (!several(checkers)) [[likely]] {
      const Bitboard allowed = checkers == 0 ? kAllSquares : checkers | between(king_, lowest(checkers));
      add_pawn_moves(allowed);
      add_piece_moves(allowed & wanted_squares());
    }
    add_king_moves();
  }

 private:
  static constexpr bool kNoisy = Set != MoveSet::kQuiet;
  static constexpr bool kQuiet = Set != MoveSet::kNoisy;
  static constexpr int kAhead = pawn_step(Us);
  static constexpr Bitboard kLastRank = relative_rank_mask(Us, 7);

  Bitboard wanted_squares() const { return (kNoisy ? position_.pieces(~Us) : 0) | (kQuiet ? ~occupied_ : 0); }

  void add_pawn_moves(Bitboard allowed) {
    const Bitboard pawns = position_.pieces(Us, kPawn);
    const Bitboard free = pawns & ~position_.pinned();
    Bitboard pushes = forward(Us, free);
    Bitboard west_takes = west(pushes);
    Bitboard east_takes = east(pushes);
    for (const Square from : Squares(pawns ^ free)) {
      const Bitboard pin = line_through(king_, from);
      const Bitboard ahead = forward(Us, bit(from));
      pushes |= ahead & pin;
      west_takes |= west(ahead) & pin;
      east_takes |= east(ahead) & pin;
    }
    pushes &= ~occupied_;
    const Bitboard double_pushes = forward(Us, pushes & relative_rank_mask(Us, 2)) & ~occupied_ & allowed;
    pushes &= allowed;
    west_takes &= position_.pieces(~Us) & allowed;
    east_takes &= position_.pieces(~Us) & allowed;

    if (((pushes | west_takes | east_takes) & kLastRank) != 0) [[unlikely]] {
      add_promotions(pushes & kLastRank, west_takes & kLastRank, east_takes & kLastRank);
    }
    if constexpr (kNoisy) {
      sink_.pawn_moves(kAhead - 1, west_takes & ~kLastRank);
      sink_.pawn_moves(kAhead + 1, east_takes & ~kLastRank);
      if (position_.en_passant() != kNoSquare) [[unlikely]]
        add_en_passant(position_.en_passant());
    }
    if constexpr (kQuiet) {
      sink_.pawn_moves(kAhead, pushes & ~kLastRank);
      sink_.pawn_moves(2 * kAhead, double_pushes);
    }
  }

  [[gnu::noinline]] void add_promotions(Bitboard pushes, Bitboard west_takes, Bitboard east_takes) {
    for (const PieceType type : {kQueen, kKnight, kRook, kBishop}) {
      if (type == kQueen ? kNoisy : kQuiet) sink_.promotions(kAhead, pushes, type);
      if constexpr (kNoisy) {
        sink_.promotions(kAhead - 1, west_takes, type);
        sink_.promotions(kAhead + 1, east_takes, type);
      }
    }
  }

  void add_en_passant(Square target) {
    for (const Square from : Squares(position_.en_passant_capturers(target))) {
      sink_.special(Move(from, target, Move::kEnPassant));
    }
  }

  void add_piece_moves(Bitboard targets) {
    const Bitboard free = position_.pieces(Us) & ~position_.pinned();
    for (const Square from : Squares(free & position_.pieces(kKnight))) {
      sink_.piece_moves(from, knight_attacks(from) & targets);
    }
    for (const Square from : Squares(free & position_.diagonal_sliders())) {
      sink_.piece_moves(from, bishop_attacks(from, occupied_) & targets);
    }
    for (const Square from : Squares(free & position_.orthogonal_sliders())) {
      sink_.piece_moves(from, rook_attacks(from, occupied_) & targets);
    }
    for (const Square from : Squares(position_.pinned() & ~position_.pieces(kPawn))) {
      const Bitboard reach = attacks(position_.piece_on(from), from, occupied_);
      sink_.piece_moves(from, reach & line_through(king_, from) & targets);
    }
  }

  void add_king_moves() {
    const Bitboard targets = king_attacks(king_) & wanted_squares();
    const Bitboard rooks = kQuiet ? position_.castling_rooks() & position_.pieces(Us) : 0;
    if ((targets | rooks) == 0) return;
    const Bitboard attacked = position_.attacked_by(~Us);
    sink_.piece_moves(king_, targets & ~attacked);
    for (const Square rook : Squares(rooks & rook_attacks(king_, occupied_))) {
      const Move move(king_, rook, Move::kCastling);
      if (castling_is_possible(position_, move, attacked)) sink_.special(move);
    }
  }

  const AnyPosition& position_;
  Sink& sink_;
  const Bitboard occupied_;
  const Square king_;
};

template <MoveSet Set, typename Sink, typename AnyPosition>
void generate_into(const AnyPosition& position, Sink& sink) {
  if (position.turn() == kWhite) {
    MoveGenerator<kWhite, Set, Sink, AnyPosition>(position, sink).run();
  } else {
    MoveGenerator<kBlack, Set, Sink, AnyPosition>(position, sink).run();
  }
}

}  // namespace jackdaw

#include "search/move_picker.h"

#include <climits>
#include <cstring>

#include "search/static_exchange.h"

namespace jackdaw {
namespace {

// For each piece type, the squares that matter to the order of its quiet moves.
struct Landmarks {
  ByPieceType<Bitboard> checks;
  ByPieceType<Bitboard> attacked_by_cheaper;

  explicit Landmarks(const Position& position) {
    const Color them = ~position.turn();
    const Square king = position.king(them);
    const Bitboard occupied = position.occupied();
    const Bitboard diagonal = bishop_attacks(king, occupied);
    const Bitboard orthogonal = rook_attacks(king, occupied);
    checks = {pawn_attacks(them, king), knight_attacks(king), diagonal, orthogonal, diagonal | orthogonal, 0};

    const Bitboard by_pawns = attacks_of_pawns(them, position.pieces(them, kPawn));
    Bitboard by_minors = by_pawns;
    for (const Square from : Squares(position.pieces(them, kKnight))) by_minors |= knight_attacks(from);
    for (const Square from : Squares(position.pieces(them, kBishop)))
      by_minors |= bishop_attacks(from, occupied);
    Bitboard by_rooks = by_minors;
    for (const Square from : Squares(position.pieces(them, kRook))) by_rooks |= rook_attacks(from, occupied);
    attacked_by_cheaper = {0, by_pawns, by_pawns, by_minors, by_rooks, 0};
  }
};

}  // namespace

Move MovePicker::next() {
  switch (stage_) {
    case Stage::kHashMove:
      stage_ = Stage::kFindNoisy;
      if (hash_move_) return hash_move_;
      [[fallthrough]];

    case Stage::kFindNoisy:
      find_noisy();
      stage_ = Stage::kGoodNoisy;
      [[fallthrough]];

    case Stage::kGoodNoisy:
      while (const Move move = take_best()) {
        if (move == hash_move_) continue;
        if (quiets_ == nullptr || bad_noisy_.full()) return move;
        // A capture with a good record may lose a little.
        if (exchange_gains(position_, move, -history_.noisy(position_, move).value / 48 - 40)) return move;
        bad_noisy_.push_back(move);
      }
      if (quiets_ == nullptr) return Move::none();
      stage_ = Stage::kKiller;
      [[fallthrough]];

    case Stage::kKiller:
      stage_ = Stage::kFindQuiets;
      if (!skips_quiets_ && killer_ && killer_ != hash_move_ && !is_noisy(position_, killer_) &&
          is_legal(position_, killer_)) {
        return killer_;
      }
      [[fallthrough]];

    case Stage::kFindQuiets:
      if (!skips_quiets_) find_quiets();
      stage_ = Stage::kQuiets;
      [[fallthrough]];

    case Stage::kQuiets:
      while (const Move move = skips_quiets_ ? Move::none() : take_best()) {
        if (move != hash_move_ && move != killer_) return move;
      }
      stage_ = Stage::kBadNoisy;
      [[fallthrough]];

    case Stage::kBadNoisy:
      break;
  }
  return bad_noisy_given_ < bad_noisy_.size() ? bad_noisy_[bad_noisy_given_++] : Move::none();
}

inline void MovePicker::rank(int index, int score) { ranked_[index] = score * 256 + index; }

// Most valuable victim first; history, then the least valuable attacker, decide among equals.
void MovePicker::find_noisy() {
  generate<MoveSet::kNoisy>(position_, moves_);
  size_ = static_cast<int>(moves_.size());
  for (int index = 0; index < size_; ++index) {
    const Move move = moves_[index];
    rank(index, 16 * material_gain(position_, move) + history_.noisy(position_, move).value -
                    type_of(position_.piece_on(move.from())));
  }
  left_ = size_;
  std::fill_n(&ranked_[size_], kStride, INT_MIN);
}

void MovePicker::find_quiets() {
  moves_.clear();
  generate<MoveSet::kQuiet>(position_, moves_);
  size_ = static_cast<int>(moves_.size());
  const Landmarks landmarks(position_);
  const QuietHistory quiets = *quiets_;
  for (int index = 0; index < size_; ++index) {
    const Move move = moves_[index];
    const PieceType type = type_of(position_.piece_on(move.from()));
    const Bitboard danger = landmarks.attacked_by_cheaper[type];
    const int escapes =
        static_cast<int>(danger >> move.from() & 1) - static_cast<int>(danger >> move.to() & 1);
    const auto checks = static_cast<int>(landmarks.checks[type] >> move.to() & 1);
    rank(index, quiets.score(move, arrival_of(position_, move)) + escapes * margin::kThreatOrderBonus +
                    checks * margin::kCheckOrderBonus);
  }
  left_ = size_;
  std::fill_n(&ranked_[size_], kStride, INT_MIN);
}

// A branchless scan beats sorting, since few of the moves are ever taken.
inline Move MovePicker::take_best() {
  if (left_ == 0) return Move::none();
  --left_;
  using Scores = int __attribute__((vector_size(kStride * sizeof(int))));
  Scores best;
  std::memcpy(&best, ranked_.data(), sizeof(best));
  for (int start = kStride; start < size_; start += kStride) {
    Scores scores;
    std::memcpy(&scores, &ranked_[start], sizeof(scores));
    best = scores > best ? scores : best;
  }
  const int index =
      std::max(std::max(int{best[0]}, int{best[1]}), std::max(int{best[2]}, int{best[3]})) & 255;
  ranked_[index] = INT_MIN;
  return moves_[index];
}

}  // namespace jackdaw

#include "review/explanation.h"

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <vector>

#include "chess/material.h"
#include "chess/movegen.h"
#include "notation/names.h"
#include "notation/san.h"
#include "review/accuracy.h"

namespace jackdaw {
namespace {

constexpr ByPieceType<const char*> kPieceNames = {"pawn", "knight", "bishop", "rook", "queen", "king"};
// Material that changes hands later than this is not plainly the move's doing.
constexpr std::size_t kPlainPlies = 8;
// In percent.
constexpr double kWinning = 80;
constexpr double kOpen = 60;

// A line, played out.
class Story {
 public:
  Story(const Position& start, const SearchLine& line)
      : moves_(line.moves), positions_(moves_.size() + 1, start) {
    for (std::size_t ply = 0; ply < moves_.size(); ++ply) {
      positions_[ply + 1] = positions_[ply];
      positions_[ply + 1].make(moves_[ply]);
    }
  }

  std::size_t length() const { return moves_.size(); }
  Move move(std::size_t ply) const { return moves_[ply]; }
  const Position& before(std::size_t ply) const { return positions_[ply]; }
  std::string san(std::size_t ply) const { return make_san(positions_[ply], moves_[ply]); }

  // The pawns' worth that the first player wins, or loses if negative, once the captures have died down.
  // Nothing where that is not clear, or where the rest of the line gives it back.
  std::optional<int> material_gain() const {
    for (std::size_t ply = 2; ply <= kPlainPlies && ply + 2 <= length(); ++ply) {
      if (!is_calm(ply) || !is_calm(ply + 1)) continue;
      const int gain = gain_after(ply);
      const int later = gain_after(std::min(ply + 6, length()));
      const int last = gain_after(length());
      if (gain * later > 0 || gain * last > 0 || gain == 0) return gain;
      return std::nullopt;
    }
    return lasting_gain();
  }

 private:
  // For a line that never calms down: the least of a gain or loss that holds from the first reply to the end.
  std::optional<int> lasting_gain() const {
    if (length() < kPlainPlies) return std::nullopt;
    int least = gain_after(2);
    for (std::size_t plies = 3; plies <= length(); ++plies) {
      const int gain = gain_after(plies);
      if (gain * least <= 0) return std::nullopt;
      if (std::abs(gain) < std::abs(least)) least = gain;
    }
    return least;
  }

  bool is_calm(std::size_t ply) const {
    return !is_noisy(positions_[ply], moves_[ply]) && !positions_[ply + 1].in_check();
  }

  int gain_after(std::size_t plies) const {
    const Color us = positions_[0].turn();
    const auto lead = [us](const Position& position) {
      return pawn_units(position, us) - pawn_units(position, ~us);
    };
    return lead(positions_[plies]) - lead(positions_[0]);
  }

  const std::vector<Move>& moves_;
  std::vector<Position> positions_;
};

std::string describe_mate(int moves, const std::string& first_move) {
  return "mate in " + std::to_string(moves) + (moves == 1 ? " with " : ", starting with ") + first_move + ".";
}

// The reply attacks two things worth having, and goes on to take one of them.
std::string describe_fork(const Story& played) {
  const Position& position = played.before(2);
  const Square forker = played.move(1).to();
  if (played.move(1).kind() == Move::kCastling || played.move(3).from() != forker) return "";
  const Piece piece = position.piece_on(forker);
  const Bitboard own = position.pieces(position.turn());
  Bitboard targets = 0;
  for (const Square square :
       Squares(attacks(piece, forker, position.occupied()) & own & ~position.pieces(kPawn))) {
    const PieceType type = type_of(position.piece_on(square));
    const bool is_loose = (position.attackers_to(square, position.occupied()) & own) == 0;
    if (type == kKing || is_loose || kPawnUnits[type] > kPawnUnits[type_of(piece)]) targets |= bit(square);
  }
  const Square taken = played.move(3).to();
  if (!several(targets) || !contains(targets, taken) || !played.before(3).is_capture(played.move(3)))
    return "";

  const PieceType lost = type_of(position.piece_on(taken));
  PieceType other = kPawn;
  for (const Square square : Squares(targets ^ bit(taken)))
    other = std::max(other, type_of(position.piece_on(square)));
  const std::string pair = other == lost
                               ? std::string("two ") + kPieceNames[lost] + 's'
                               : std::string("the ") + kPieceNames[other] + " and " + kPieceNames[lost];
  return "It allows " + played.san(1) + ", which forks " + pair + ".";
}

std::string describe_loss(const Story& played, int lost) {
  const Position& position = played.before(1);
  const Move reply = played.move(1);
  const PieceType victim = type_of(position.victim(reply));
  // A piece that has just captured is traded, not hung, unless it took far less than it is worth.
  if (victim != kNoPieceType && lost >= std::max(kPawnUnits[victim] - 1, 1) &&
      (victim != kPawn || lost <= 2)) {
    return std::string("It hangs the ") + kPieceNames[victim] + " on " +
           make_square_name(reply.victim_square()) + " to " + played.san(1) + ".";
  }
  if (lost < 2) return "";
  const PieceType taken = type_of(played.before(0).victim(played.move(0)));
  if (taken != kNoPieceType && victim != kNoPieceType && reply.to() == played.move(0).to() &&
      kPawnUnits[victim] - kPawnUnits[taken] >= 2) {
    return std::string("It gives up the ") + kPieceNames[victim] + " for a " + kPieceNames[taken] +
           " after " + played.san(1) + ".";
  }
  const std::string fork = describe_fork(played);
  return fork.empty() ? "It loses material after " + played.san(1) + "." : fork;
}

}  // namespace

std::string explain(const Position& position, const SearchLine& best, const SearchLine& played) {
  const Story better(position, best);
  const Story actual(position, played);
  if (is_loss(played.score) && !is_loss(best.score) && actual.length() > 1) {
    return "It allows " + describe_mate(-moves_to_mate(played.score), actual.san(1));
  }
  if (!actual.before(1).in_check() && count_legal_moves(actual.before(1)) == 0)
    return "It is stalemate, a draw.";
  if (misses_mate(best, played))
    return "It misses " + describe_mate(moves_to_mate(best.score), better.san(0));

  const std::optional<int> gain = actual.material_gain();
  const std::optional<int> possible = better.material_gain();
  // A loss that the best line suffers too is not this move's doing. Where that line is unclear, the scores
  // tell.
  const auto is_avoidable = [&](int lost) {
    if (possible) return *possible > -lost;
    return best.score >= kDraw || best.score - played.score >= lost * kPawnScore / 2;
  };
  if (gain && *gain < 0 && is_avoidable(-*gain)) {
    if (std::string loss = describe_loss(actual, -*gain); !loss.empty()) return loss;
  }
  if (gain && possible && *possible >= 2 && *possible >= *gain + 2)
    return "It misses " + better.san(0) + ", which wins material.";
  if (win_percent(best.score) >= kWinning && win_percent(played.score) < kOpen) {
    return "It lets a win slip: " + better.san(0) + " keeps a winning position.";
  }
  return "";
}

}  // namespace jackdaw

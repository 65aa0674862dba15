#include "chess/movegen.h"

#include "chess/move_legality.h"

namespace jackdaw {
namespace {

struct ListSink {
  MoveList& moves;

  void piece_moves(Square from, Bitboard targets) {
    for (const Square to : Squares(targets)) moves.push_back(Move(from, to));
  }
  void pawn_moves(int step, Bitboard targets) {
    for (const Square to : Squares(targets)) moves.push_back(Move(offset(to, -step), to));
  }
  void promotions(int step, Bitboard targets, PieceType type) {
    for (const Square to : Squares(targets)) moves.push_back(Move::promoting(offset(to, -step), to, type));
  }
  void special(Move move) { moves.push_back(move); }
};

struct CountSink {
  int total = 0;

  void piece_moves(Square /*from*/, Bitboard targets) { total += count(targets); }
  void pawn_moves(int /*step*/, Bitboard targets) { total += count(targets); }
  void promotions(int /*step*/, Bitboard targets, PieceType /*type*/) { total += count(targets); }
  void special(Move /*move*/) { ++total; }
};

}  // namespace

template <MoveSet Set>
void generate(const Position& position, MoveList& moves) {
  ListSink sink{moves};
  generate_into<Set>(position, sink);
}

template void generate<MoveSet::kNoisy>(const Position&, MoveList&);
template void generate<MoveSet::kQuiet>(const Position&, MoveList&);
template void generate<MoveSet::kAll>(const Position&, MoveList&);

MoveList legal_moves(const Position& position) {
  MoveList moves;
  generate<MoveSet::kAll>(position, moves);
  return moves;
}

int count_legal_moves(const Position& position) {
  CountSink sink;
  generate_into<MoveSet::kAll>(position, sink);
  return sink.total;
}

bool is_legal(const Position& position, Move move) { return is_legal_in_chess(position, move); }

}  // namespace jackdaw

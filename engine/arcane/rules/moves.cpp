#include "arcane/rules/moves.h"

#include "chess/move_legality.h"

namespace jackdaw::arcane {
namespace {

// What magic does to the moves of the side to move. It leaves most of chess as it is, so the moves are those
// of chess less some, and then the boosted steps and the journeys through portals.
struct Influence {
  explicit Influence(const Position& of)
      : position(of),
        frozen(of.frozen()),
        slowed(of.magic_is_off() ? 0 : slowed_pieces(of, of.turn())),
        boosted(of.magic_is_off() ? 0 : boosted_pieces(of, of.turn())),
        entries(of.portal_entries()) {}

  Bitboard slowed_range(Square square) const {
    return area_around(square, position.deal().table().slowed_range);
  }

  // Where a piece other than a pawn may go and stay, as far as magic is concerned.
  Bitboard allowed(Square from) const {
    if (contains(frozen, from)) return 0;
    if (contains(position.pieces(kKing), from)) return kAllSquares;
    return contains(slowed, from) ? slowed_range(from) & ~entries : ~entries;
  }

  // Castling and en passant.
  bool allows_special(Move move) const { return (frozen & (bit(move.from()) | bit(move.to()))) == 0; }

  // The legal steps of a boosted piece that chess does not have, portals aside.
  Bitboard steps(Square from) const {
    const Bitboard usual = attacks(position.piece_on(from), from, kAllSquares);
    const Bitboard open = king_attacks(from) & ~(usual | position.occupied() | entries);
    return contains(position.pinned(), from) ? open & line_through(position.king(position.turn()), from)
                                             : open;
  }

  // The pieces that can legally go through an open portal. A pin says nothing here: the piece ends elsewhere,
  // and what it captures leaves a gap.
  Bitboard travellers(Square entry) const {
    const Color us = position.turn();
    const Bitboard occupied = position.occupied();
    if (contains(position.pieces(us), entry)) return 0;
    Bitboard arriving = position.attackers_to(entry, occupied) & position.pieces(us) &
                        ~(position.pieces(kPawn) | position.pieces(kKing) | frozen) &
                        (~slowed | slowed_range(entry));
    if (!contains(occupied, entry)) arriving |= boosted & king_attacks(entry);

    const Bitboard after = (occupied & ~bit(entry)) | bit(position.twin(entry));
    const Bitboard enemies = position.pieces(~us) & ~bit(entry);
    for (const Square from : Squares(arriving)) {
      if ((position.attackers_to(position.king(us), after ^ bit(from)) & enemies) != 0) arriving ^= bit(from);
    }
    return arriving;
  }

  const Position& position;
  const Bitboard frozen;
  const Bitboard slowed;
  const Bitboard boosted;
  const Bitboard entries;
};

// Takes the moves of chess from MoveGenerator, and keeps those that magic allows.
struct InfluencedSink {
  const Influence& influence;
  ActionList& actions;

  void add(Square from, Bitboard targets) {
    for (const Square to : Squares(targets)) actions.push_back(Action(Move(from, to)));
  }
  Bitboard of_unfrozen(int step, Bitboard targets) const {
    return targets & ~(step > 0 ? influence.frozen << step : influence.frozen >> -step);
  }

  void piece_moves(Square from, Bitboard targets) { add(from, targets & influence.allowed(from)); }
  void pawn_moves(int step, Bitboard targets) {
    for (const Square to : Squares(of_unfrozen(step, targets))) {
      actions.push_back(Action(Move(offset(to, -step), to)));
    }
  }
  void promotions(int step, Bitboard targets, PieceType type) {
    for (const Square to : Squares(of_unfrozen(step, targets))) {
      actions.push_back(Action(Move::promoting(offset(to, -step), to, type)));
    }
  }
  void special(Move move) {
    if (influence.allows_special(move)) actions.push_back(Action(move));
  }
};

// Nearly always true, and far cheaper than generating the moves.
bool has_obvious_move(const Position& position) {
  const Color us = position.turn();
  const Bitboard free =
      position.pieces(us) & ~(position.frozen() | position.pinned() | position.pieces(kKing));
  if ((forward(us, free & position.pieces(kPawn)) & ~position.occupied()) != 0) return true;
  for (const Square from : Squares(free & ~position.pieces(kPawn))) {
    const Bitboard nearest = attacks(position.piece_on(from), from, kAllSquares);
    if ((nearest & ~(position.pieces(us) | position.portals())) != 0) return true;
  }
  return false;
}

[[gnu::noinline]] bool has_generated_move(const Position& position) {
  ActionList moves;
  generate<MoveSet::kAll>(position, moves);
  return !moves.empty();
}

}  // namespace

template <MoveSet Set>
void generate(const Position& position, ActionList& actions) {
  const Influence influence(position);
  InfluencedSink sink{influence, actions};
  generate_into<Set>(position, sink);
  if constexpr (Set != MoveSet::kNoisy) {
    for (const Square from : Squares(influence.boosted)) sink.add(from, influence.steps(from));
  }
  const Bitboard wanted = Set == MoveSet::kAll     ? kAllSquares
                          : Set == MoveSet::kNoisy ? position.occupied()
                                                   : ~position.occupied();
  for (const Square entry : Squares(influence.entries & wanted)) {
    for (const Square from : Squares(influence.travellers(entry))) sink.add(from, bit(entry));
  }
}

template void generate<MoveSet::kNoisy>(const Position&, ActionList&);
template void generate<MoveSet::kQuiet>(const Position&, ActionList&);
template void generate<MoveSet::kAll>(const Position&, ActionList&);

bool has_move(const Position& position) {
  return (!position.in_check() && has_obvious_move(position)) || has_generated_move(position);
}

bool is_legal_move(const Position& position, Move move) {
  const Influence influence(position);
  const Square from = move.from();
  const Square to = move.to();
  if (contains(influence.frozen, from)) return false;
  if (move.kind() == Move::kCastling && !influence.allows_special(move)) return false;
  if (move == Move(from, to) && !contains(position.pieces(kPawn), from)) {
    if (position.travels(move)) return contains(influence.travellers(to), from);
    if (contains(influence.boosted, from) && contains(influence.steps(from), to)) return true;
    if (!contains(influence.allowed(from), to)) return false;
  }
  return is_legal_in_chess(position, move);
}

}  // namespace jackdaw::arcane

#pragma once

#include "arcane/rules/action.h"
#include "arcane/rules/deal.h"
#include "arcane/rules/events.h"
#include "arcane/rules/geometry.h"
#include "arcane/rules/setup.h"
#include "chess/board.h"
#include "chess/result.h"
#include "chess/zobrist.h"

namespace jackdaw::arcane {

// A legal position, after step 1 of a turn: whatever had to thaw has thawed. It keeps no history: whoever
// makes an action holds on to its Undo. Its Deal must outlive it.
class Position : public Board {
 public:
  // A piece that the last action put on the board or took off it.
  struct Change {
    Piece piece;
    Square square;
    bool added;

    bool operator==(const Change&) const = default;
  };
  // A capture, a resurrection and the end of a crown; or castling and the end of a crown.
  static constexpr int kMaxChanges = 6;

  // All but the pieces.
  struct Undo {
    Key key = 0;
    Key repetition_key = 0;
    Key pawn_key = 0;
    ByColor<Key> non_pawn_keys = {};
    Key castling_key = 0;
    Key hands_key = 0;
    Bitboard checkers = 0;
    Bitboard pinned = 0;
    Bitboard castling_rooks = 0;
    Magic magic;
    int halfmove_clock = 0;
    std::uint16_t ply = 0;
    Square en_passant = kNoSquare;
    Piece captured = kNoPiece;
    std::uint8_t change_count = 0;
    std::array<Change, kMaxChanges> changes = {};

    bool operator==(const Undo&) const = default;
  };

  // Refuses what no game can reach. Castling and en passant rights that cannot be used are dropped.
  static Result<Position> from_setup(const Setup& setup, const Deal& deal);
  static Position start(const Deal& deal) { return *from_setup({}, deal); }
  static Position start(const Deal&& deal) = delete;
  Setup to_setup() const;

  const Deal& deal() const { return *deal_; }
  Bitboard castling_rooks() const { return state_.castling_rooks; }
  // kNoSquare unless the capture is legal.
  Square en_passant() const { return state_.en_passant; }
  // Half-turns since a capture or an ordinary pawn move. Spells can undo both, so it does not bound a
  // repetition.
  int halfmove_clock() const { return state_.halfmove_clock; }
  // Half-turns since the start. A draft is not one.
  int ply() const { return state_.ply; }
  int fullmove_number() const { return ply() / 2 + 1; }

  // Covers all that bears on the future, the deal and the turn's number included.
  Key key() const { return state_.key; }
  // Equal for positions that count as repetitions of each other. A draft leaves it as it is.
  Key repetition_key() const { return state_.repetition_key; }
  Key pawn_key() const { return state_.pawn_key; }
  Key non_pawn_key(Color color) const { return state_.non_pawn_keys[color]; }

  Bitboard checkers() const { return state_.checkers; }
  bool in_check() const { return state_.checkers != 0; }
  // The pieces of the side to move that shield its king.
  Bitboard pinned() const { return state_.pinned; }
  // What the last action captured. Sacrificed, banished and vanished pieces do not count.
  Piece last_captured() const { return state_.captured; }

  // Never in checkmate or stalemate, so a position without an action is always one of those.
  bool is_drafting() const { return state_.magic.drafting; }
  // Only while drafting.
  const Offer& offer() const { return deal_->offer(deal_->offer_at(ply())); }
  bool magic_is_off() const { return state_.magic.off; }
  const Hand& hand(Color color) const { return state_.magic.hands[color]; }
  int cooldown(Color color) const { return state_.magic.timers.cooldowns[color]; }
  Crown crown(Color color) const { return state_.magic.timers.crowns[color]; }
  Bitboard crowned() const {
    return (crown(kWhite) ? bit(crown(kWhite).square) : 0) | (crown(kBlack) ? bit(crown(kBlack).square) : 0);
  }
  const Freezes& freezes() const { return state_.magic.timers.freezes; }
  Bitboard frozen() const { return freezes().squares(); }
  Totem totem(Color color) const { return state_.magic.totems[color]; }
  Bitboard portals() const { return state_.magic.portals; }

  // Empty unless the side has a totem of that kind.
  Bitboard aura(Color owner, Card kind) const {
    return totem(owner).card == kind ? area_around(totem(owner).square, deal_->row(kind).reach) : 0;
  }
  // The squares of the totems and portals.
  Bitboard fixtures() const {
    Bitboard squares = portals();
    for (const Color color : kColors) squares |= totem(color) ? bit(totem(color).square) : 0;
    return squares;
  }
  // The portals that would send a piece on in this turn: those whose twin is empty.
  Bitboard portal_entries() const {
    const Bitboard blocked = portals() & occupied();
    if (magic_is_off() || several(blocked)) return 0;
    return blocked != 0 ? blocked : portals();
  }
  Square twin(Square portal) const { return lowest(portals() ^ bit(portal)); }
  // Whether a legal move goes through a portal.
  bool travels(Move move) const {
    return contains(portal_entries(), move.to()) && !contains(pieces(kPawn) | pieces(kKing), move.from());
  }
  // Whether the side to move may cast now, given a card, a payer and a target.
  bool may_cast() const { return cooldown(turn_) == 0 && !is_drafting() && !magic_is_off() && !crown(turn_); }

  // The draws that need no history. Checkmate comes before them.
  bool has_bare_kings() const { return occupied() == pieces(kKing); }
  bool is_past_fifty_turns() const { return halfmove_clock() >= 100; }
  bool is_past_last_turn() const { return ply() >= 2 * kLastTurn; }

  // The action must be legal. After a draft the same side is to move. Appends to `events` unless it is null.
  Undo make(Action action, Events* events = nullptr);
  void unmake(Action action, const Undo& undo);
  // Passes the turn, and the side's timers count down. It must not be in check or drafting.
  Undo make_null() { return make(Action::null()); }
  void unmake_null(const Undo& undo) { unmake(Action::null(), undo); }

  bool operator==(const Position&) const = default;

 private:
  friend class Turn;

  explicit Position(const Deal& deal) : deal_(&deal) {}

  void toggle_key(Piece piece, Square square) {
    (type_of(piece) == kPawn ? state_.pawn_key : state_.non_pawn_keys[color_of(piece)]) ^=
        kZobrist.piece[piece][square];
  }
  // Step 1 of a turn. `skipped` is the square that a pawn has just stepped over, if any. Returns what thawed.
  Bitboard begin_turn(Square skipped, bool draft_is_due);
  void hash_hands();
  void combine_keys();

  const Deal* deal_;
  Undo state_;
};

}  // namespace jackdaw::arcane

#pragma once

#include <vector>

#include "arcane/rules/position.h"

// The rulebook, written out square by square with no thought for speed. It shares only data with the engine:
// the deal, and the encoding of actions.
namespace jackdaw::arcane::reference {

struct Cell {
  Piece piece = kNoPiece;
  std::int8_t frozen = 0;
  std::int8_t crown = 0;
  // Only for rooks.
  bool may_castle = false;

  bool operator==(const Cell&) const = default;
};

using Cells = BySquare<Cell>;

struct Model {
  explicit Model(const Position& position);

  std::vector<Action> actions() const;
  bool has_move() const { return !moves(true).empty(); }
  void play(Action action);
  bool in_check() const;
  bool repeats(const Model& other) const;

  bool operator==(const Model&) const = default;

  const Deal* deal;
  Cells cells;
  Color us;
  int ply;
  int quiet_plies;
  Square en_passant;
  Bitboard portals;
  ByColor<Totem> totems;
  ByColor<std::vector<Card>> hands;
  ByColor<int> cooldowns;
  bool drafting;
  bool plain;

 private:
  std::vector<Action> moves(bool first_only) const;
  bool can_reach(Square from, Square to, Bitboard occupied) const;
  bool can_castle(Square king, Square rook) const;
  Move move_between(Square from, Square to) const;
  // Step 3. Returns where the piece ends.
  Square make_move(Move move, Cells& board) const;
  bool in_aura(Color owner, Card kind, Square square) const;
  void meet_totem(Square arrival, Cell victim, Square victim_square, Bitboard& newly_frozen);

  void add_casts(Card card, Square payer, std::vector<Action>& found) const;
  bool pay(Card card, Square payer, Cells& board) const;
  bool allows(Card card, Square first, Square second, const Cells& board) const;
  void work(Card card, Square first, Square second, Cells& board) const;

  std::vector<Action> drafts() const;
  int due_offer() const;
  void count_down(Bitboard newly_frozen, bool has_cast);
  void begin_turn();
};

}  // namespace jackdaw::arcane::reference

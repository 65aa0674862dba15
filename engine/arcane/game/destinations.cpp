#include "arcane/game/destinations.h"

#include "arcane/rules/moves.h"

namespace jackdaw::arcane {

std::vector<Move> legal_moves(const Game& game) {
  ActionList actions;
  if (!game.is_over() && !game.position().is_drafting()) generate<MoveSet::kAll>(game.position(), actions);
  std::vector<Move> moves;
  for (const Action action : actions) moves.push_back(action.move());
  return moves;
}

Destinations legal_destinations(const Game& game) {
  Destinations destinations = {};
  for (const Move move : legal_moves(game)) destinations[move.from()] |= destinations_of(move);
  return destinations;
}

Destinations premove_destinations(const Game& game) {
  if (game.is_over()) return {};
  const Position& position = game.position();
  const Color waiting = ~position.turn();
  Destinations destinations =
      jackdaw::premove_destinations(position, position.castling_rooks(), position.en_passant());
  for (const Square from : Squares(boosted_pieces(position, waiting))) {
    destinations[from] |= king_attacks(from) & ~position.pieces(waiting);
  }
  return destinations;
}

}  // namespace jackdaw::arcane

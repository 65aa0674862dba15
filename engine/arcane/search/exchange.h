#pragma once

#include "arcane/rules/casts.h"
#include "chess/move_generator.h"
#include "search/history.h"
#include "search/static_exchange.h"

// What the search asks about a move, for a move or a cast.
namespace jackdaw::arcane {

inline bool is_noisy(const Position& position, Action action) {
  return action.is_cast() || jackdaw::is_noisy(position, action.move());
}

inline int arrival_of(const Position& position, Action action) {
  return action.is_cast() ? kNoArrival : jackdaw::arrival_of(position, action.move());
}

inline Score exchange_value(const Position& position, Square square) {
  return kExchangeValues[type_of(position.piece_on(square))];
}

// For a cast, what it might win before it is paid for.
Score material_gain(const Position& position, Action action);
// For a move. It knows about frozen pieces, portals and the Resurrection Totem.
bool exchange_gains(const Position& position, Action action, Score threshold);

}  // namespace jackdaw::arcane

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "arcane/rules/position.h"

namespace jackdaw::arcane {

// Such as "e2e4", "banish:c6/b1" or "draft:freeze,swap/sidestep".
std::string make_action_text(Action action);
// The legal action that the text means, or why there is none. It also takes castling as the king onto its
// rook, the squares of a Swap and the cards of a draft in either order, capitals and stray spaces.
Result<Action> parse_action(const Position& position, std::string_view text);

// For a move list, such as "Nf3", "Bc4>f6+" or "Banish c6 (xb1)". The action must be legal.
std::string make_action_name(const Position& position, Action action);

// The squares that a cast names, apart from its payer.
std::vector<Square> cast_targets(Action action);

}  // namespace jackdaw::arcane

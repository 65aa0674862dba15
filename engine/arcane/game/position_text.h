#pragma once

#include <string>
#include <string_view>

#include "arcane/game/game.h"

namespace jackdaw::arcane {

// A FEN, and then a name=value field for each thing that Arcane adds. docs/arcane.md describes them.
std::string make_position_text(const Position& position);
// A game that starts there. Every field after the FEN is optional.
Result<Game> parse_position(std::string_view text);

// From the digits of a deal's number and of a card table's version.
Result<Deal> parse_deal(std::string_view number, std::string_view version);

}  // namespace jackdaw::arcane

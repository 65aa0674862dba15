#pragma once

#include <optional>

#include "chess/position.h"

// The steps by which Position::from_setup vets a position while it builds it.
namespace jackdaw {

std::optional<Error> check_material(const Position& position);
std::optional<Error> check_counters(const Setup& setup);
// Needs a king for each side.
std::optional<Error> check_checks(const Position& position);

// Of the claimed rooks, those on the back rank with their king: at most one on each wing.
Bitboard usable_castling_rooks(const Position& position, Bitboard claimed);
// Whether the last move can have been a pawn's double step over this square.
bool follows_double_step(const Position& position, Square skipped);

}  // namespace jackdaw

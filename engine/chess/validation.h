#pragma once

#include <optional>

#include "chess/position.h"

// The steps by which Position::from_setup vets a position while it builds it.
namespace jackdaw {

// The side's name, and then the fault.
Error about(Color color, const char* fault);

std::optional<Error> check_king_and_pawns(const Board& board, Color color);
std::optional<Error> check_material(const Position& position);
std::optional<Error> check_counters(const Setup& setup);
// These two need a king for each side.
std::optional<Error> check_waiting_king(const Board& position);
std::optional<Error> check_checks(const Position& position);

// Of the claimed rooks, those on the back rank with their king: at most one on each wing.
Bitboard usable_castling_rooks(const Board& position, Bitboard claimed);
// Whether the last move can have been a pawn's double step over this square.
bool follows_double_step(const Board& position, Square skipped);

}  // namespace jackdaw

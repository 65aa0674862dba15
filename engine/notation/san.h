#pragma once

#include <string>
#include <string_view>

#include "chess/position.h"

namespace jackdaw {

// Standard algebraic notation for a legal move, or "--" for Move::null().
std::string make_san(const Position& position, Move move);
// Without + or #. `rivals` are the other pieces of its kind that could move to the same square.
std::string make_unmarked_san(const Board& position, Move move, Bitboard rivals);

// Also takes what people type in its place: long algebraic and UCI, zeros for castling, lower-case pieces,
// any common spelling of a promotion, and missing or extra marks of capture and check. It does not take null
// moves.
Result<Move> parse_san(const Position& position, std::string_view text);

// Also takes typographic characters, and the null move as "--" or "0000".
Result<Move> parse_san_or_pass(const Position& position, std::string_view text);
Result<Move> find_pass(const Position& position);

// Whether the text has the form of a move, whatever the position.
bool looks_like_move(std::string_view text);

}  // namespace jackdaw

#pragma once

#include "book/opening_names.h"
#include "game/destinations.h"
#include "game/game.h"
#include "json.h"

// The engine's values in the shapes that bindings/api/types/ declares.
namespace jackdaw {

// A side crosses the boundary as whether it is White.
constexpr Color side_of(bool white) { return white ? kWhite : kBlack; }
constexpr std::string_view color_name(Color color) { return color == kWhite ? "white" : "black"; }
std::string_view status_name(Status status);

// `position` is the one before the move.
void describe_move(const Position& position, Move move, bool chess960, Json& json);
void describe_squares(Bitboard squares, Json& json);
void describe_destinations(const Board& position, const Destinations& destinations, Json& json);
void describe_material(const Cursor& cursor, Json& json);
void describe_outcome(const std::optional<Outcome>& outcome, Json& json);
void describe_tags(const Tags& tags, Json& json);
void describe_id(NodeId id, Json& json);
// It is quickest where the cursor is near the node.
void describe_node(const Record& record, NodeId id, const Cursor& cursor, Json& json);
// The last named position of the line that ends at a node.
void describe_opening(const OpeningNames& names, const Record& record, NodeId end, Json& json);

}  // namespace jackdaw

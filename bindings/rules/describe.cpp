#include "describe.h"

#include <utility>

#include "game/captures.h"
#include "notation/fen.h"
#include "notation/names.h"
#include "notation/san.h"
#include "notation/uci_move.h"

namespace jackdaw {
namespace {

void add_square(std::string_view key, Square square, Json& json) {
  json.key(key).text(make_square_name(square));
}

void describe_capture(const Position& position, Move move, Json& json) {
  if (move == Move::null() || !position.is_capture(move)) {
    json.null();
    return;
  }
  json.begin_object().key("piece").letter(lower_letter(type_of(position.victim(move))));
  add_square("square", move.victim_square(), json);
  json.end_object();
}

void describe_castling(Move move, Json& json) {
  if (move.kind() != Move::kCastling) {
    json.null();
    return;
  }
  json.begin_object();
  add_square("kingFrom", move.from(), json);
  add_square("kingTo", move.castled_king(), json);
  add_square("rookFrom", move.to(), json);
  add_square("rookTo", move.castled_rook(), json);
  json.end_object();
}

}  // namespace

std::string_view status_name(Status status) {
  constexpr std::string_view kNames[] = {"ongoing",  "checkmate", "stalemate",   "insufficient", "threefold",
                                         "fivefold", "fifty",     "seventyfive", "turn-limit"};
  return kNames[std::to_underlying(status)];
}

void describe_move(const Position& position, Move move, bool chess960, Json& json) {
  // A null move is shown as the king staying where it is.
  const bool passes = move == Move::null();
  const Square from = passes ? position.king(position.turn()) : move.from();
  const std::string san = make_san(position, move);
  Position after = position;
  make_recorded(after, move);

  json.begin_object().key("uci").text(make_uci_move(move, chess960)).key("san").text(san);
  add_square("from", from, json);
  add_square("to", passes ? from : uci_destination(move, chess960), json);
  json.key("color").text(color_name(position.turn()));
  json.key("piece").letter(lower_letter(type_of(position.piece_on(from))));
  describe_capture(position, move, json.key("captured"));
  json.key("promotion");
  move.kind() == Move::kPromotion ? json.letter(lower_letter(move.promotion())) : json.null();
  describe_castling(move, json.key("castling"));
  json.key("check").boolean(after.in_check()).key("checkmate").boolean(san.back() == '#');
  json.key("moveNumber").number(position.fullmove_number()).key("fen").text(make_fen(after)).end_object();
}

void describe_squares(Bitboard squares, Json& json) {
  json.begin_array();
  for (const Square square : Squares(squares)) json.text(make_square_name(square));
  json.end_array();
}

void describe_destinations(const Board& position, const Destinations& destinations, Json& json) {
  json.begin_object();
  for (const Square from : Squares(position.occupied())) {
    if (destinations[from] == 0) continue;
    json.key(make_square_name(from)).begin_array();
    for (const Square to : Squares(destinations[from])) {
      add_square("to", to, json.begin_object());
      json.key("promotes").boolean(promotes(position.piece_on(from), to)).end_object();
    }
    json.end_array();
  }
  json.end_object();
}

void describe_material(const Cursor& cursor, Json& json) {
  const ByPiece<int> taken = count_captures(cursor);
  json.begin_object().key("captured").begin_object();
  for (const Color color : kColors) {
    json.key(color_name(color)).begin_array();
    for (const PieceType type : {kPawn, kKnight, kBishop, kRook, kQueen}) {
      for (int left = taken[make_piece(~color, type)]; left > 0; --left) json.letter(lower_letter(type));
    }
    json.end_array();
  }
  json.end_object().key("balance").number(material_balance(cursor.position())).end_object();
}

void describe_outcome(const std::optional<Outcome>& outcome, Json& json) {
  if (!outcome) {
    json.null();
    return;
  }
  const std::string_view reasons[] = {status_name(outcome->status), "resignation", "agreement", "timeout",
                                      "unknown"};
  json.begin_object().key("winner");
  outcome->winner ? json.text(color_name(*outcome->winner)) : json.null();
  json.key("reason").text(reasons[outcome->cause]).key("result").text(result_text(outcome)).end_object();
}

void describe_opening(const OpeningNames& names, const Record& record, NodeId end, Json& json) {
  Cursor cursor(record.start);
  cursor.go_to(record.tree, end);
  std::optional<Opening> opening = names.find(cursor.position().key());
  // A step's Undo holds the key from before its move.
  for (int ply = cursor.ply(); !opening && ply-- > 0;) opening = names.find(cursor.steps()[ply].undo.key);
  if (!opening) {
    json.null();
    return;
  }
  json.begin_object().key("eco").text(opening->eco).key("name").text(opening->name).end_object();
}

void describe_tags(const Tags& tags, Json& json) {
  json.begin_object();
  for (const Tag& tag : tags) json.key(tag.name).text(tag.value);
  json.end_object();
}

}  // namespace jackdaw

#include "describe.h"
#include "notation/comment.h"
#include "notation/names.h"
#include "notation/san.h"
#include "notation/text.h"
#include "notation/uci_move.h"

namespace jackdaw {
namespace {

void describe_shapes(std::string_view arguments, bool arrows, Json& json) {
  // In the order of kShapeColors.
  constexpr std::string_view kColorNames[] = {"green", "red", "blue", "yellow"};
  json.begin_array();
  for (const Shape& shape : parse_shapes(arguments)) {
    json.begin_object().key(arrows ? "from" : "square").text(make_square_name(shape.from));
    if (arrows) json.key("to").text(make_square_name(shape.to));
    json.key("color").text(kColorNames[shape.color]).end_object();
  }
  json.end_array();
}

void describe_score(const std::optional<CommentedScore>& score, Json& json) {
  if (!score) {
    json.null();
    return;
  }
  json.begin_object().key(score->is_mate ? "mate" : "centipawns").number(score->value);
  json.key(score->is_mate ? "centipawns" : "mate").null().end_object();
}

void add_annotation(const Annotation& annotation, Json& json) {
  json.key("commentBefore").text(comment_prose(annotation.comment_before));
  json.key("comment").text(comment_prose(annotation.comment)).key("nags").begin_array();
  for (const int nag : annotation.nags) json.number(nag);
  json.end_array().key("clockMs");

  const std::string both = concat({annotation.comment, annotation.comment_before});
  const std::optional<int> clock = parse_clock(command_arguments(both, "clk"));
  clock ? json.number(*clock) : json.null();
  describe_score(parse_commented_score(command_arguments(both, "eval")), json.key("evaluation"));
  describe_shapes(command_arguments(both, "cal"), true, json.key("arrows"));
  describe_shapes(command_arguments(both, "csl"), false, json.key("circles"));
}

}  // namespace

void describe_id(NodeId id, Json& json) {
  id == NodeId::kNone ? json.null() : json.number(static_cast<int>(id));
}

void describe_node(const Record& record, NodeId id, const Cursor& cursor, Json& json) {
  const MoveTree& tree = record.tree;
  describe_id(id, json.begin_object().key("id"));
  describe_id(tree.parent(id), json.key("parent"));
  json.key("children").begin_array();
  for (NodeId child = tree.first_child(id); child != NodeId::kNone; child = tree.next_sibling(child)) {
    describe_id(child, json);
  }
  json.end_array().key("ply").number(tree.ply(id)).key("isMainLine").boolean(tree.is_main_line(id));

  const bool is_move = id != NodeId::kRoot;
  const Position before = is_move ? cursor.position_at(tree, tree.parent(id)) : record.start;
  json.key("san").text(is_move ? make_san(before, tree.move(id)) : "");
  json.key("uci").text(is_move ? make_uci_move(tree.move(id), record.chess960) : "");
  json.key("moveNumber").number(before.fullmove_number()).key("color").text(color_name(before.turn()));
  add_annotation(tree.annotation(id), json);
  json.end_object();
}

}  // namespace jackdaw

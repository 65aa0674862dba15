// The methods of GameHandle in types.ts that read, walk and edit the tree. The caller has checked the node
// ids.
#include "describe.h"
#include "game_handle.h"
#include "notation/comment.h"
#include "notation/text.h"

namespace jackdaw::tree_binding {
namespace {

void set_node_command(Game& game, NodeId id, std::string_view name, std::string_view arguments) {
  Annotation annotation = game.tree().annotation(id);
  set_command(annotation.comment, name, arguments);
  set_command(annotation.comment_before, name, "");
  game.set_annotation(id, annotation);
}

}  // namespace

[[clang::export_name("Game_contains")]] void contains(const GameHandle& game, NodeId id) {
  reply_flag(game.tree().contains(id));
}

[[clang::export_name("Game_tree")]] void tree(const GameHandle& game) {
  Json json;
  json.begin_object();
  Cursor cursor(game.record().start);
  do {
    json.key(std::to_string(static_cast<int>(cursor.node())));
    describe_node(game.record(), cursor.node(), cursor, json);
  } while (cursor.walk(game.tree()));
  reply(json.end_object());
}

[[clang::export_name("Game_node")]] void node(const GameHandle& game, NodeId id) {
  Json json;
  describe_node(game.record(), id, game.cursor(), json);
  reply(json);
}

[[clang::export_name("Game_cursor")]] NodeId cursor(const GameHandle& game) { return game.cursor().node(); }

[[clang::export_name("Game_goTo")]] void go_to_ply(GameHandle& game, int ply) { game.go_to(ply); }

[[clang::export_name("Game_goToNode")]] void go_to_node(GameHandle& game, NodeId id) { game.go_to(id); }

[[clang::export_name("Game_forward")]] void forward(GameHandle& game) { reply_flag(game.forward()); }

[[clang::export_name("Game_back")]] void back(GameHandle& game) {
  const NodeId parent = game.tree().parent(game.cursor().node());
  if (parent != NodeId::kNone) game.go_to(parent);
  reply_flag(parent != NodeId::kNone);
}

// Each move is followed by a line end.
[[clang::export_name("Game_addLine")]] void add_line(GameHandle& game, NodeId after, Text moves) {
  std::vector<std::string_view> texts;
  for (std::string_view rest = moves.view(); !rest.empty();) texts.push_back(take_field(rest, '\n'));
  Json json;
  if (const Result<std::vector<NodeId>> nodes = game.add_line(after, texts)) {
    json.begin_array();
    for (const NodeId id : *nodes) describe_id(id, json);
    json.end_array();
  } else {
    json.text(nodes.error().message);
  }
  reply(json);
}

[[clang::export_name("Game_promote")]] void promote(GameHandle& game, NodeId id) { game.promote(id); }

[[clang::export_name("Game_makeMainLine")]] void make_main_line(GameHandle& game, NodeId id) {
  game.make_main_line(id);
}

[[clang::export_name("Game_remove")]] void remove(GameHandle& game, NodeId id) { game.remove(id); }

[[clang::export_name("Game_setComment")]] void set_comment(GameHandle& game, NodeId id, Text prose,
                                                           bool before) {
  Annotation annotation = game.tree().annotation(id);
  set_comment_prose(before ? annotation.comment_before : annotation.comment, prose.view());
  game.set_annotation(id, annotation);
}

[[clang::export_name("Game_setNags")]] void set_nags(GameHandle& game, NodeId id, Text nags) {
  Annotation annotation = game.tree().annotation(id);
  annotation.nags.clear();
  for (const char nag : nags.view()) annotation.nags.push_back(static_cast<std::uint8_t>(nag));
  game.set_annotation(id, annotation);
}

[[clang::export_name("Game_setCommand")]] void set_any_command(GameHandle& game, NodeId id, Text name,
                                                               Text arguments) {
  set_node_command(game, id, name.view(), arguments.view());
}

[[clang::export_name("Game_setClock")]] void set_clock(GameHandle& game, NodeId id, int milliseconds) {
  set_node_command(game, id, "clk", make_clock(milliseconds));
}

[[clang::export_name("Game_setScore")]] void set_score(GameHandle& game, NodeId id, int value, bool is_mate) {
  set_node_command(game, id, "eval", make_commented_score({value, is_mate}));
}

[[clang::export_name("Game_beginEdit")]] void begin_edit(GameHandle& game) { game.edits.begin(game); }

[[clang::export_name("Game_endEdit")]] void end_edit(GameHandle& game) { game.edits.end(game); }

[[clang::export_name("Game_forgetEdits")]] void forget_edits(GameHandle& game) { game.edits.forget(); }

[[clang::export_name("Game_undoEdit")]] void undo_edit(GameHandle& game) {
  reply_flag(game.edits.undo(game));
}

[[clang::export_name("Game_redoEdit")]] void redo_edit(GameHandle& game) {
  reply_flag(game.edits.redo(game));
}

[[clang::export_name("Game_canUndoEdit")]] void can_undo_edit(const GameHandle& game) {
  reply_flag(game.edits.can_undo());
}

[[clang::export_name("Game_canRedoEdit")]] void can_redo_edit(const GameHandle& game) {
  reply_flag(game.edits.can_redo());
}

}  // namespace jackdaw::tree_binding

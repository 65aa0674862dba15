#pragma once

#include <optional>
#include <string_view>

#include "game/outcome.h"

namespace jackdaw {

// A record that is being played, edited or stepped through. Node ids passed in must be in its tree.
class Game {
 public:
  Game() : Game(Record{}) {}
  // With the cursor at the last move.
  explicit Game(Record record);
  // Chess960 also follows from castling rights that need it.
  static Game starting_at(const Position& start, bool chess960 = false);

  const Record& record() const { return record_; }
  const MoveTree& tree() const { return record_.tree; }
  const Cursor& cursor() const { return cursor_; }
  const Position& position() const { return cursor_.position(); }
  // The number of half-moves in the main line.
  int length() const { return tree().ply(tree().main_line_node()); }
  // Rises with every change to the record.
  unsigned revision() const { return revision_; }

  // Plays a legal move at the cursor. Its line becomes the main line, and any other move there a variation.
  std::optional<Error> play(Move move);
  // False if the main line has no such ply.
  bool go_to(int ply);
  // Removes every move after that ply, and goes there.
  bool truncate(int ply);
  // Removes the move that led to the cursor, which is not at the start.
  void take_back();

  void go_to(NodeId id) { cursor_.go_to(tree(), id); }
  // False at the end of the cursor's line.
  bool forward() { return cursor_.forward(tree()); }

  // Edits, which unlike play leave the game's result alone.
  // Follows a legal or null move at the cursor, adding it after the others if it is new.
  std::optional<Error> explore(Move move);
  // Adds moves in SAN or UCI after a node: all of them, or none. Returns their nodes.
  Result<std::vector<NodeId>> add_line(NodeId after, const std::vector<std::string_view>& moves);
  // Moves the variation that holds the node one place up.
  void promote(NodeId id);
  void make_main_line(NodeId id);
  // Not the root.
  void remove(NodeId id);
  void set_annotation(NodeId id, const Annotation& annotation);

  // Of the whole game, wherever the cursor is. Draws that can be claimed count.
  std::optional<Outcome> outcome() const;
  // Each leaves a finished game as it is. A later move reopens the game.
  void resign(Color side);
  void agree_draw();
  void flag(Color side);

  // Without a value, removes the tag.
  std::optional<Error> set_tag(std::string_view name, std::optional<std::string_view> value);

 private:
  // The node's child with that move, which is added if it is new.
  Result<NodeId> follow(NodeId id, Move move);
  void end_with(const Outcome& outcome);

  Record record_;
  Cursor cursor_;
  unsigned revision_ = 0;
};

}  // namespace jackdaw

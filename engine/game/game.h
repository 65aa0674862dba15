#pragma once

#include <optional>
#include <string_view>

#include "game/outcome.h"

namespace jackdaw {

// A record that is being played or stepped through. The cursor is always on the main line.
class Game {
 public:
  Game() : Game(Record{}) {}
  // With the cursor at the last move.
  explicit Game(Record record);
  // Chess960 also follows from castling rights that need it.
  static Game starting_at(const Position& start, bool chess960 = false);

  const Record& record() const { return record_; }
  const Cursor& cursor() const { return cursor_; }
  const Position& position() const { return cursor_.position(); }
  // The number of half-moves in the main line.
  int length() const;

  // Plays a legal move at the cursor. It becomes the main line, and any other move there a variation.
  std::optional<Error> play(Move move);
  // False if the main line has no such ply.
  bool go_to(int ply);
  // Removes every move after that ply, and goes there.
  bool truncate(int ply);

  // Of the whole game, wherever the cursor is. Draws that can be claimed count.
  std::optional<Outcome> outcome() const;
  // Each leaves a finished game as it is. A later move reopens the game.
  void resign(Color side);
  void agree_draw();
  void flag(Color side);

  // Without a value, removes the tag.
  std::optional<Error> set_tag(std::string_view name, std::optional<std::string_view> value);

 private:
  Cursor cursor_at_end() const;
  void end_with(const Outcome& outcome);

  Record record_;
  Cursor cursor_;
};

}  // namespace jackdaw

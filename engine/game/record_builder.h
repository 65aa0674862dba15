#pragma once

#include <optional>
#include <vector>

#include "game/pgn_reader.h"

namespace jackdaw {

// Turns the tokens of one game into its record.
class RecordBuilder {
 public:
  RecordBuilder(PgnGame& game, PgnReader::Comments comments)
      : game_(game), tree_(game.record.tree), comments_(comments), line_{game.record.start} {}

  bool in_variation() const { return !outer_lines_.empty(); }
  // Only in a variation.
  std::size_t variation_offset() const { return line_.offset; }

  std::optional<Error> add(const PgnToken& token);
  void finish();

 private:
  struct Line {
    Position position;
    NodeId node = NodeId::kRoot;
    int ply = 0;
    // Of the line's last move; empty before its first.
    std::optional<Position::Undo> undo = std::nullopt;
    // Where its bracket opens.
    std::size_t offset = 0;
  };

  std::optional<Error> add_tag(std::string_view name, std::string_view value);
  std::optional<Error> add_move(const Result<Move>& move);
  bool opens_variation() const { return in_variation() && !line_.undo; }
  Annotation& annotation_at_hand();
  void add_comment(std::string_view text);
  std::optional<Error> open_variation(std::size_t offset);
  std::optional<Error> close_variation();
  void add_result(std::string_view result);

  PgnGame& game_;
  MoveTree& tree_;
  PgnReader::Comments comments_;
  Line line_;
  std::vector<Line> outer_lines_;
  // What comes before a variation's first move.
  std::optional<Annotation> opening_;
};

Error over_limit(std::size_t limit, std::string_view what);

}  // namespace jackdaw

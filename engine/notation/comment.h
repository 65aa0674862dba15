#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "chess/types.h"

// A PGN comment is prose with commands in it, such as "[%clk 0:03:00]". It is kept as it was read, so that
// commands which nobody here knows survive.
namespace jackdaw {

// Joins the two with a space.
void append_comment(std::string& comment, std::string_view more);

std::string comment_prose(std::string_view comment);
void set_comment_prose(std::string& comment, std::string_view prose);

// The arguments of every command of that name, with commas between them.
std::string command_arguments(std::string_view comment, std::string_view name);
// Without arguments, removes the command.
void set_command(std::string& comment, std::string_view name, std::string_view arguments);

// [%clk], in milliseconds.
std::optional<int> parse_clock(std::string_view arguments);
std::string make_clock(int milliseconds);

// [%eval], from White's side.
struct CommentedScore {
  // Moves until mate, or else centipawns.
  int value = 0;
  bool is_mate = false;
};

std::optional<CommentedScore> parse_commented_score(std::string_view arguments);
std::string make_commented_score(CommentedScore score);

// An arrow of [%cal], or a circle of [%csl], which ends where it starts.
struct Shape {
  // Into kShapeColors.
  std::size_t color;
  Square from;
  Square to;
};

inline constexpr std::string_view kShapeColors = "GRBY";

// Passes over what is no shape.
std::vector<Shape> parse_shapes(std::string_view arguments);

}  // namespace jackdaw

#include "notation/comment.h"

#include <cstdlib>
#include <limits>

#include "notation/names.h"
#include "notation/text.h"

namespace jackdaw {
namespace {

// A comment's next stretch of prose, or its next command.
struct Part {
  std::string_view text;
  // Empty for prose.
  std::string_view name;
  std::string_view arguments;
};

Part take_part(std::string_view& comment) {
  const std::size_t start = comment.find("[%");
  const std::size_t end = comment.find(']', start);
  const bool has_command = end != std::string_view::npos;
  Part part;
  part.text = take_prefix(comment, !has_command ? end : start > 0 ? start : end + 1);
  if (!has_command || start > 0) return part;
  std::string_view inside = part.text.substr(2, end - 2);
  part.name = take_prefix(inside, inside.find_first_of(" \t\r\n"));
  part.arguments = trim(inside);
  return part;
}

// Such as "-1.5", times ten to the power of `decimals`. Further decimals are cut off.
std::optional<int> parse_decimal(std::string_view text, int decimals) {
  constexpr std::size_t kMostWholeDigits = 6;
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  const std::string_view whole = take_field(text, '.');
  if (whole.size() > kMostWholeDigits || (whole.empty() && text.empty())) return std::nullopt;
  const std::optional<int> number = parse_count(concat({whole, concat({text, "000"}).substr(0, decimals)}));
  return number && negative ? std::optional(-*number) : number;
}

std::string padded(int number, int width) {
  const std::string digits = concat({"00", std::to_string(number)});
  return digits.substr(digits.size() - width);
}

}  // namespace

void append_comment(std::string& comment, std::string_view more) {
  if (!comment.empty() && !more.empty()) comment += ' ';
  comment += more;
}

std::string comment_prose(std::string_view comment) {
  std::string prose;
  while (!comment.empty()) {
    if (const Part part = take_part(comment); part.name.empty()) append_comment(prose, trim(part.text));
  }
  return prose;
}

void set_comment_prose(std::string& comment, std::string_view prose) {
  std::string changed;
  for (std::string_view rest = comment; !rest.empty();) {
    if (const Part part = take_part(rest); !part.name.empty()) append_comment(changed, part.text);
  }
  append_comment(changed, trim(prose));
  comment = std::move(changed);
}

std::string command_arguments(std::string_view comment, std::string_view name) {
  std::string arguments;
  while (!comment.empty()) {
    const Part part = take_part(comment);
    if (part.name != name) continue;
    if (!arguments.empty()) arguments += ',';
    arguments += part.arguments;
  }
  return arguments;
}

void set_command(std::string& comment, std::string_view name, std::string_view arguments) {
  std::string changed = arguments.empty() ? "" : concat({"[%", name, " ", arguments, "]"});
  for (std::string_view rest = comment; !rest.empty();) {
    if (const Part part = take_part(rest); part.name != name) append_comment(changed, trim(part.text));
  }
  comment = std::move(changed);
}

std::optional<int> parse_clock(std::string_view arguments) {
  arguments = take_field(arguments, ',');
  long long milliseconds = 0;
  do {
    const std::optional<int> part = parse_decimal(take_field(arguments, ':'), 3);
    if (!part || *part < 0) return std::nullopt;
    milliseconds = milliseconds * 60 + *part;
    if (milliseconds > std::numeric_limits<int>::max()) return std::nullopt;
  } while (!arguments.empty());
  return static_cast<int>(milliseconds);
}

std::string make_clock(int milliseconds) {
  const int seconds = milliseconds / 1000;
  std::string text = concat({std::to_string(seconds / 3600), ":", padded(seconds / 60 % 60, 2), ":",
                             padded(seconds % 60, 2), ".", padded(milliseconds % 1000, 3)});
  while (text.back() == '0') text.pop_back();
  if (text.back() == '.') text.pop_back();
  return text;
}

std::optional<CommentedScore> parse_commented_score(std::string_view arguments) {
  // The depth may follow.
  std::string_view score = take_field(arguments, ',');
  const bool is_mate = score.starts_with('#');
  if (is_mate) score.remove_prefix(1);
  const std::optional<int> value = parse_decimal(score, is_mate ? 0 : 2);
  return value ? std::optional(CommentedScore{*value, is_mate}) : std::nullopt;
}

std::string make_commented_score(CommentedScore score) {
  if (score.is_mate) return concat({"#", std::to_string(score.value)});
  const int size = std::abs(score.value);
  return concat({score.value < 0 ? "-" : "", std::to_string(size / 100), ".", padded(size % 100, 2)});
}

std::vector<Shape> parse_shapes(std::string_view arguments) {
  std::vector<Shape> shapes;
  while (!arguments.empty()) {
    const std::string_view text = trim(take_field(arguments, ','));
    if (text.size() != 3 && text.size() != 5) continue;
    const std::size_t color = kShapeColors.find(text[0]);
    const std::optional<Square> from = parse_square_name(text.substr(1, 2));
    const std::optional<Square> to = parse_square_name(text.substr(text.size() - 2));
    if (color != std::string_view::npos && from && to) shapes.push_back({color, *from, *to});
  }
  return shapes;
}

}  // namespace jackdaw

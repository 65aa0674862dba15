#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

// What the readers and writers share for handling UTF-8 text.
namespace jackdaw {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_letter(char c) { return (c | 32) >= 'a' && (c | 32) <= 'z'; }
constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }
// Control characters count.
constexpr bool is_space(char c) { return static_cast<unsigned char>(c) <= ' '; }
constexpr bool is_line_end(char c) { return c == '\n' || c == '\r'; }
// Whether a byte is the second or later of a character.
constexpr bool is_continuation(char c) { return (static_cast<unsigned char>(c) & 0xc0) == 0x80; }

// A typographic character that stands for plain text, such as a dash, a figurine or an invisible space.
struct Lookalike {
  std::string_view typographic;
  std::string_view plain;
};

// The one that `text` starts with, or null.
const Lookalike* find_lookalike(std::string_view text);
std::string replace_lookalikes(std::string_view text);

std::string_view trim(std::string_view text);
std::string to_lower(std::string_view text);
// Digits only, and at most nine of them.
std::optional<int> parse_count(std::string_view text);

// One allocation, and far less code than a chain of operator+.
std::string concat(std::initializer_list<std::string_view> parts);
// The user's text as an error message shows it: in quotation marks, and cut short if it is long.
std::string quote(std::string_view text);

}  // namespace jackdaw

#pragma once

#include <cstdint>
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
// Removes that many bytes, or all if there are fewer, and returns them.
std::string_view take_prefix(std::string_view& text, std::size_t size);
// Removes the text up to and with the separator, and returns it without.
std::string_view take_field(std::string_view& text, char separator);
// Removes the next run of characters between spaces, and returns it.
std::string_view take_word(std::string_view& text);
std::string to_lower(std::string_view text);
// Digits only, and at most nine of them.
std::optional<int> parse_count(std::string_view text);

// Why text with a NUL among its first bytes cannot be read, as in UTF-16 or a zip file. Else empty.
std::string_view binary_fault(std::string_view text);

// The lowest digits of a number.
std::string make_hex(std::uint64_t number, int digits);
// Lower or upper case, and at most sixteen digits.
std::optional<std::uint64_t> parse_hex(std::string_view text);

// One allocation, and far less code than a chain of operator+.
std::string concat(std::initializer_list<std::string_view> parts);
// The user's text as an error message shows it: on one line, and cut short if it is long.
std::string excerpt(std::string_view text);
// The same in quotation marks.
std::string quote(std::string_view text);

}  // namespace jackdaw

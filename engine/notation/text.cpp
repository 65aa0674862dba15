#include "notation/text.h"

#include <algorithm>

namespace jackdaw {
namespace {

constexpr std::string_view kHexDigits = "0123456789abcdef";

// clang-format off
constexpr Lookalike kLookalikes[] = {
    {"\u00a0", " "}, {"\u2002", " "}, {"\u2003", " "}, {"\u2009", " "}, {"\u202f", " "}, {"\u3000", " "},
    {"\u200b", ""}, {"\u200e", ""}, {"\u200f", ""}, {"\u2060", ""}, {"\ufe0e", ""}, {"\ufe0f", ""}, {"\ufeff", ""},
    {"\u2010", "-"}, {"\u2011", "-"}, {"\u2013", "-"}, {"\u2014", "-"}, {"\u2212", "-"},
    {"“", "\""}, {"”", "\""}, {"„", "\""}, {"″", "\""}, {"«", "\""}, {"»", "\""},
    {"…", "..."}, {"×", "x"}, {"½", "1/2"}, {"†", "+"}, {"‡", "#"},
    {"♔", "K"}, {"♕", "Q"}, {"♖", "R"}, {"♗", "B"}, {"♘", "N"}, {"♙", "P"},
    {"♚", "K"}, {"♛", "Q"}, {"♜", "R"}, {"♝", "B"}, {"♞", "N"}, {"♟", "P"},
    {"□", "$7"}, {"∞", "$13"}, {"⩲", "$14"}, {"⩱", "$15"}, {"±", "$16"}, {"∓", "$17"},
};
// clang-format on

}  // namespace

const Lookalike* find_lookalike(std::string_view text) {
  if (text.size() < 2 || is_ascii(text[0]) || is_continuation(text[0])) return nullptr;
  for (const Lookalike& lookalike : kLookalikes) {
    if (text[1] == lookalike.typographic[1] && text.starts_with(lookalike.typographic)) return &lookalike;
  }
  return nullptr;
}

std::string replace_lookalikes(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const Lookalike* lookalike = find_lookalike(text);
    plain += lookalike != nullptr ? lookalike->plain : text.substr(0, 1);
    text.remove_prefix(lookalike != nullptr ? lookalike->typographic.size() : 1);
  }
  return plain;
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view take_prefix(std::string_view& text, std::size_t size) {
  const std::string_view prefix = text.substr(0, size);
  text.remove_prefix(prefix.size());
  return prefix;
}

std::string_view take_field(std::string_view& text, char separator) {
  const std::string_view field = take_prefix(text, text.find(separator));
  take_prefix(text, 1);
  return field;
}

std::string_view take_word(std::string_view& text) {
  text = trim(text);
  return take_prefix(text, std::ranges::find_if(text, is_space) - text.begin());
}

std::string to_lower(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (is_letter(c)) c |= 32;
  }
  return lower;
}

std::optional<int> parse_count(std::string_view text) {
  if (text.empty() || text.size() > 9 || !std::ranges::all_of(text, is_digit)) return std::nullopt;
  int number = 0;
  for (const char digit : text) number = number * 10 + (digit - '0');
  return number;
}

std::string_view binary_fault(std::string_view text) {
  constexpr std::size_t kBytesSeen = 1024;
  if (!trim(text).substr(0, kBytesSeen).contains('\0')) return {};
  return "This is not plain text. Unpack it if it is an archive, or save it as UTF-8";
}

std::string make_hex(std::uint64_t number, int digits) {
  std::string text;
  while (digits-- > 0) text += kHexDigits[number >> (4 * digits) & 15];
  return text;
}

std::optional<std::uint64_t> parse_hex(std::string_view text) {
  std::uint64_t number = 0;
  for (const char c : text) {
    const std::size_t digit = kHexDigits.find(is_letter(c) ? static_cast<char>(c | 32) : c);
    if (digit == std::string_view::npos) return std::nullopt;
    number = number << 4 | digit;
  }
  return number;
}

std::string concat(std::initializer_list<std::string_view> parts) {
  std::size_t size = 0;
  for (const std::string_view part : parts) size += part.size();
  std::string whole;
  whole.reserve(size);
  for (const std::string_view part : parts) whole += part;
  return whole;
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t kLongest = 40;
  std::size_t size = std::min(text.size(), kLongest);
  while (size > 0 && size < text.size() && is_continuation(text[size])) --size;
  std::string shown(text.substr(0, size));
  std::replace_if(shown.begin(), shown.end(), is_space, ' ');
  return concat({shown, size < text.size() ? "..." : ""});
}

std::string quote(std::string_view text) { return concat({"\"", excerpt(text), "\""}); }

}  // namespace jackdaw

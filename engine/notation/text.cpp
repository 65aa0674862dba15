#include "notation/text.h"

#include <algorithm>

namespace jackdaw {
namespace {

// clang-format off
constexpr Lookalike kLookalikes[] = {
    {"\u00a0", " "}, {"\u2002", " "}, {"\u2003", " "}, {"\u2009", " "}, {"\u202f", " "}, {"\u3000", " "},
    {"\u200b", ""}, {"\u200e", ""}, {"\u200f", ""}, {"\u2060", ""}, {"\ufe0e", ""}, {"\ufe0f", ""}, {"\ufeff", ""},
    {"\u2010", "-"}, {"\u2011", "-"}, {"\u2013", "-"}, {"\u2014", "-"}, {"\u2212", "-"},
    {"…", "..."}, {"×", "x"}, {"½", "1/2"}, {"†", "+"}, {"‡", "#"},
    {"♔", "K"}, {"♕", "Q"}, {"♖", "R"}, {"♗", "B"}, {"♘", "N"}, {"♙", "P"},
    {"♚", "K"}, {"♛", "Q"}, {"♜", "R"}, {"♝", "B"}, {"♞", "N"}, {"♟", "P"},
    {"□", "$7"}, {"∞", "$13"}, {"⩲", "$14"}, {"⩱", "$15"}, {"±", "$16"}, {"∓", "$17"},
};
// clang-format on

}  // namespace

const Lookalike* find_lookalike(std::string_view text) {
  if (text.empty() || is_ascii(text[0])) return nullptr;
  for (const Lookalike& lookalike : kLookalikes) {
    if (text.starts_with(lookalike.typographic)) return &lookalike;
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

std::string to_lower(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) {
    if (is_letter(c)) c |= 32;
  }
  return lower;
}

std::optional<int> parse_count(std::string_view text) {
  if (text.empty() || text.size() > 9 || !std::all_of(text.begin(), text.end(), is_digit))
    return std::nullopt;
  int number = 0;
  for (const char digit : text) number = number * 10 + (digit - '0');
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

std::string quote(std::string_view text) {
  constexpr std::size_t kLongest = 40;
  std::size_t size = std::min(text.size(), kLongest);
  while (size > 0 && size < text.size() && is_continuation(text[size])) --size;
  std::string shown(text.substr(0, size));
  std::replace_if(shown.begin(), shown.end(), is_space, ' ');
  return concat({"\"", shown, size < text.size() ? "...\"" : "\""});
}

}  // namespace jackdaw

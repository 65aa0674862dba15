#include "notation/fen_link.h"

#include "notation/text.h"

namespace jackdaw {
namespace {

bool skip(std::string_view& text, std::string_view prefix) {
  const bool found = text.starts_with(prefix);
  if (found) text.remove_prefix(prefix.size());
  return found;
}

// Empty if the text is no link to a position.
std::string_view part_of_link(std::string_view text) {
  // A PGN may well mention a link.
  const std::string_view first_word = text.substr(0, text.find_first_of(" \t\r\n[{;"));
  for (const std::string_view marker : {"fen=", "/analysis/", "/editor/"}) {
    const std::size_t start = first_word.find(marker);
    if (start == std::string_view::npos) continue;
    text.remove_prefix(start + marker.size());
    for (const std::string_view variant : {"standard/", "chess960/", "fromPosition/"}) skip(text, variant);
    return text.substr(0, text.find_first_of("?&#"));
  }
  return {};
}

std::string decode_percents(std::string_view text, bool plus_is_space) {
  std::string decoded;
  while (!text.empty()) {
    const char c = take_prefix(text, 1)[0];
    const auto byte = c == '%' && text.size() >= 2 ? parse_hex(text.substr(0, 2)) : std::nullopt;
    if (byte) text.remove_prefix(2);
    decoded += byte ? static_cast<char>(*byte) : c == '+' && plus_is_space ? ' ' : c;
  }
  return decoded;
}

}  // namespace

std::string unwrap_fen(std::string_view text) {
  const std::string plain = replace_lookalikes(text);
  text = trim(plain);
  for (const std::string_view label : {"position fen ", "FEN:", "fen:", "FEN ", "fen "}) skip(text, label);
  text = trim(text);
  if (text.size() >= 2 && text.front() == '"' && text.back() == '"') text = text.substr(1, text.size() - 2);
  if (const std::string_view part = part_of_link(text); !part.empty()) text = part;
  return decode_percents(text, !text.contains(' '));
}

}  // namespace jackdaw

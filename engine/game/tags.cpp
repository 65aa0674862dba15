#include "game/tags.h"

#include <algorithm>

#include "notation/text.h"

namespace jackdaw {

bool is_fen_tag(std::string_view name) { return name.size() == 3 && to_lower(name) == "fen"; }

bool Tags::contains(std::string_view name) const { return index_of(name) < size(); }

std::string_view Tags::get(std::string_view name) const {
  const std::size_t index = index_of(name);
  return index < size() ? std::string_view(tags_[index].value) : std::string_view();
}

void Tags::set(std::string_view name, std::string_view value) {
  const std::size_t index = index_of(name);
  if (index < size()) {
    tags_[index].value = value;
  } else {
    tags_.push_back({std::string(name), std::string(value)});
  }
}

void Tags::remove(std::string_view name) {
  const std::size_t index = index_of(name);
  if (index < size()) tags_.erase(tags_.begin() + static_cast<std::ptrdiff_t>(index));
}

// By insertion, since std::sort would add kilobytes to the download.
void Tags::sort_from(std::size_t first) {
  for (std::size_t next = first; next < size(); ++next) {
    for (std::size_t at = next; at > first && tags_[at].name < tags_[at - 1].name; --at)
      std::swap(tags_[at], tags_[at - 1]);
  }
}

std::optional<Error> Tags::edit(std::string_view name, std::optional<std::string_view> value) {
  constexpr std::size_t kMaxBytes = 4096;
  const auto in_name = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
  if (name.empty() || name.size() > kMaxBytes || !std::ranges::all_of(name, in_name)) {
    return Error{concat({"A tag's name is made of letters, digits and underscores, not ", quote(name)})};
  }
  if (!value) {
    remove(name);
    return std::nullopt;
  }
  if (value->size() > kMaxBytes || std::ranges::any_of(*value, is_line_end)) {
    return Error{concat({"A tag's value is one line of at most ", std::to_string(kMaxBytes), " bytes"})};
  }
  // Half the reader's limit, which leaves room for the tags that the writer adds.
  if (size() >= kMaxTags / 2 && !contains(name)) return Error{"The game has too many tags"};
  set(name, *value);
  return std::nullopt;
}

std::string Tags::text() const {
  std::string lines;
  for (const Tag& tag : tags_) {
    lines += concat({"[", tag.name, " \""});
    for (const char c : tag.value) {
      if (c == '"' || c == '\\') lines += '\\';
      // The standard allows no tab or other control character in a string.
      lines += is_space(c) ? ' ' : c;
    }
    lines += "\"]\n";
  }
  return lines;
}

std::size_t Tags::index_of(std::string_view name) const {
  std::size_t index = 0;
  while (index < size() && tags_[index].name != name) ++index;
  return index;
}

}  // namespace jackdaw

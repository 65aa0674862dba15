#include "game/tags.h"

namespace jackdaw {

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

std::size_t Tags::index_of(std::string_view name) const {
  std::size_t index = 0;
  while (index < size() && tags_[index].name != name) ++index;
  return index;
}

}  // namespace jackdaw

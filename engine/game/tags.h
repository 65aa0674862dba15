#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "chess/result.h"

namespace jackdaw {

inline constexpr std::size_t kMaxTags = 256;

struct Tag {
  std::string name;
  std::string value;
};

// In any case of letters. To pass over [Fen "..."] would replay a game from the wrong position.
bool is_fen_tag(std::string_view name);

// A game's PGN tags, in the order in which they were first set.
class Tags {
 public:
  bool contains(std::string_view name) const;
  // Empty where the tag is missing.
  std::string_view get(std::string_view name) const;
  void set(std::string_view name, std::string_view value);
  void remove(std::string_view name);
  // Puts the tags from that place on in ASCII order of their names.
  void sort_from(std::size_t first);
  // Sets or removes a user's tag, unless it could not be written and read back.
  std::optional<Error> edit(std::string_view name, std::optional<std::string_view> value);

  // As a PGN has them, one to a line.
  std::string text() const;

  std::size_t size() const { return tags_.size(); }
  auto begin() const { return tags_.begin(); }
  auto end() const { return tags_.end(); }

 private:
  // size() where the tag is missing.
  std::size_t index_of(std::string_view name) const;

  std::vector<Tag> tags_;
};

}  // namespace jackdaw

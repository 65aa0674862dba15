#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "chess/position.h"

namespace jackdaw {

struct Opening {
  std::string_view eco;
  std::string_view name;
};

// Names by position, so that transpositions count. The table is text, with a line from make_line for each
// name.
class OpeningNames {
 public:
  static Result<OpeningNames> parse(std::string table);
  static std::string make_line(Key key, const Opening& opening);

  // The views last as long as this object.
  std::optional<Opening> find(Key key) const;

 private:
  struct Slot {
    Key key = 0;
    // Just after the key in its line; 0 for an empty slot.
    std::size_t offset = 0;
  };

  // The key's slot, or the empty one in which it belongs.
  std::size_t index_of(Key key) const;

  std::string table_;
  std::vector<Slot> slots_ = std::vector<Slot>(1);
};

}  // namespace jackdaw

#include "book/opening_names.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "notation/text.h"

namespace jackdaw {
namespace {

// Keys do not compress. With 40 bits of each, one position in 300 million gets a wrong name.
constexpr int kKeyDigits = 10;
constexpr Key kKeyMask = (Key{1} << (4 * kKeyDigits)) - 1;
constexpr std::size_t kEcoSize = 3;

}  // namespace

Result<OpeningNames> OpeningNames::parse(std::string table) {
  OpeningNames names;
  names.table_ = std::move(table);
  const std::string_view all = names.table_;
  const auto lines = static_cast<std::size_t>(std::ranges::count(all, '\n')) + 1;
  names.slots_ = std::vector<Slot>(std::bit_ceil(2 * lines));
  std::string_view rest = all;
  do {
    std::string_view line = take_field(rest, '\n');
    const std::optional<Key> key = parse_hex(take_prefix(line, kKeyDigits));
    if (!key || line.size() <= kEcoSize) return Error{"This is not a table of opening names"};
    names.slots_[names.index_of(*key)] = {*key, static_cast<std::size_t>(line.data() - all.data())};
  } while (!rest.empty());
  return names;
}

std::string OpeningNames::make_line(Key key, const Opening& opening) {
  return concat({make_hex(key, kKeyDigits), opening.eco, opening.name, "\n"});
}

std::optional<Opening> OpeningNames::find(Key key) const {
  const std::size_t offset = slots_[index_of(key & kKeyMask)].offset;
  if (offset == 0) return std::nullopt;
  std::string_view rest = std::string_view(table_).substr(offset);
  return Opening{take_prefix(rest, kEcoSize), take_field(rest, '\n')};
}

std::size_t OpeningNames::index_of(Key key) const {
  const std::size_t mask = slots_.size() - 1;
  std::size_t index = key & mask;
  while (slots_[index].offset != 0 && slots_[index].key != key) index = (index + 1) & mask;
  return index;
}

}  // namespace jackdaw

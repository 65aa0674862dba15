#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

#include "arcane/rules/setup.h"
#include "chess/fixed_list.h"
#include "chess/zobrist.h"

namespace jackdaw::arcane {

// What the rules module sends to the search module, and gets back as an action's bits. Both are built
// together, so it travels as its bytes, which spares the search modules the readers and writers of Arcane's
// texts.
struct PackedRoot {
  // The search looks no further back than the fifty-turn rule counts.
  static constexpr std::size_t kMostKeys = 100;

  std::uint32_t deal = 0;
  int version = 0;
  Setup setup;
  FixedList<Key, kMostKeys> earlier_keys;

  // Each half of a byte is a letter from a to p.
  std::string pack() const {
    std::string text;
    for (const char byte : std::string_view(reinterpret_cast<const char*>(this), sizeof(*this))) {
      text += {static_cast<char>('a' + (byte >> 4 & 15)), static_cast<char>('a' + (byte & 15))};
    }
    return text;
  }

  // False where the text is from another build.
  bool unpack(std::string_view text) {
    if (text.size() != 2 * sizeof(*this)) return false;
    auto* bytes = reinterpret_cast<char*>(this);
    for (std::size_t index = 0; index < sizeof(*this); ++index) {
      bytes[index] = static_cast<char>((text[2 * index] - 'a') << 4 | (text[2 * index + 1] - 'a'));
    }
    return true;
  }
};

static_assert(std::is_trivially_copyable_v<PackedRoot>);

}  // namespace jackdaw::arcane

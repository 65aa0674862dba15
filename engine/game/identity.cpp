#include "game/identity.h"

#include "notation/fen.h"
#include "notation/text.h"

namespace jackdaw {
namespace {

// FNV-1a.
class Digest {
 public:
  std::uint64_t value() const { return value_; }
  void add(unsigned number) { value_ = (value_ ^ number) * 0x100000001b3; }

  // Without case, spaces and punctuation, so "?" and "????.??.??" count as missing.
  void add_words(std::string_view text) {
    for (const char c : text) {
      if (!is_ascii(c) || is_digit(c) || is_letter(c))
        add(static_cast<unsigned char>(is_letter(c) ? c | 32 : c));
    }
    add(0);
  }

 private:
  std::uint64_t value_ = 0xcbf29ce484222325;
};

}  // namespace

std::uint64_t game_identity(const Record& record) {
  Digest digest;
  for (const std::string_view name :
       {"Event", "Site", "Date", "Round", "White", "Black", "UTCTime", "EndTime"}) {
    digest.add_words(record.tags.get(name));
  }
  if (record.start.key() != standard_start().key()) {
    for (const char c : make_fen(record.start)) digest.add(static_cast<unsigned char>(c));
  }
  const MoveTree& tree = record.tree;
  for (NodeId node = NodeId::kRoot; (node = tree.first_child(node)) != NodeId::kNone;) {
    const Move move = tree.move(node);
    digest.add(move.from());
    digest.add(move.to());
    if (move.kind() == Move::kPromotion) digest.add(move.promotion());
  }
  return digest.value();
}

}  // namespace jackdaw

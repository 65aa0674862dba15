#include "search/hash_table.h"

#include <climits>
#include <cstring>
#include <new>

namespace jackdaw {

bool HashTable::resize(int megabytes) {
  const auto count = static_cast<std::uint32_t>(megabytes * ((std::size_t{1} << 20) / sizeof(Bucket)));
  if (count == bucket_count_) return true;
  auto* buckets = new (std::nothrow) Bucket[count];
  if (buckets == nullptr) return false;
  buckets_.reset(buckets);
  bucket_count_ = count;
  generation_ = 0;
  return true;
}

void HashTable::clear() {
  // No thread is searching, and an atomic store for each word would be many times slower.
  std::memset(static_cast<void*>(buckets_.get()), 0, bucket_count_ * sizeof(Bucket));
  generation_ = 0;
}

int HashTable::used_per_mille() const {
  int used = 0;
  for (int index = 0; index < 1000 / kSlots; ++index) {
    for (const auto& word : buckets_[index].labels) {
      const Label label = {word.load(std::memory_order_relaxed)};
      if (label.bits != 0 && label.age(generation_) == 0) ++used;
    }
  }
  return used;
}

void HashTable::store(Key key, int ply, const HashEntry& entry) {
  Bucket& bucket = bucket_for(key);
  std::uint32_t action = entry.action;
  int chosen = 0;
  int least_worth = INT_MAX;
  for (int slot = 0; slot < kSlots; ++slot) {
    const Label old = {bucket.labels[slot].load(std::memory_order_relaxed)};
    if (old.matches(key)) {
      // A much deeper result of this search is worth more than a shallow bound.
      const bool is_much_shallower = entry.depth + (entry.was_pv ? 6 : 4) <= old.depth();
      if (is_much_shallower && entry.bound != Bound::kExact && old.age(generation_) == 0) return;
      if (action == 0)
        action = static_cast<std::uint32_t>(bucket.payloads[slot].load(std::memory_order_relaxed));
      chosen = slot;
      break;
    }
    const int worth = old.bits == 0 ? INT_MIN : old.depth() - 4 * old.age(generation_);
    chosen = worth < least_worth ? slot : chosen;
    least_worth = worth < least_worth ? worth : least_worth;
  }
  const std::uint64_t score = static_cast<std::uint16_t>(shift_mate(entry.score, ply));
  const std::uint64_t evaluation = static_cast<std::uint16_t>(entry.evaluation);
  bucket.payloads[chosen].store(action | score << 32 | evaluation << 48, std::memory_order_relaxed);
  bucket.labels[chosen].store(Label::of(key, entry, generation_).bits, std::memory_order_relaxed);
}

}  // namespace jackdaw

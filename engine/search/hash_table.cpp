#include "search/hash_table.h"

#include <algorithm>
#include <climits>
#include <cstring>
#include <new>

namespace jackdaw {

bool HashTable::resize(int megabytes) {
  const auto count = static_cast<std::uint32_t>(megabytes) * kBucketsPerMegabyte;
  if (count == bucket_count_) return true;
  auto* buckets = new (std::nothrow) Bucket[count];
  if (buckets == nullptr) return false;
  buckets_.reset(buckets);
  bucket_count_ = count;
  buckets_in_use_ = kBucketsPerMegabyte;
  generation_ = 0;
  return true;
}

void HashTable::clear() {
  // No thread is searching, and an atomic store for each word would be many times slower.
  buckets_in_use_ = kBucketsPerMegabyte;
  std::memset(static_cast<void*>(buckets_.get()), 0, buckets_in_use_ * sizeof(Bucket));
  generation_ = 0;
}

void HashTable::begin_search(std::uint64_t expected_nodes) {
  constexpr int kNodesPerBucket = 8;
  generation_ = (generation_ + 1) % kGenerations;
  std::uint32_t count = buckets_in_use_;
  while (count < bucket_count_ && count < expected_nodes / kNodesPerBucket) count *= 2;
  if (count > buckets_in_use_) spread_over(std::min(count, bucket_count_));
}

// An entry keeps too little of its key to be hashed again, so it goes to every bucket that it may belong in.
void HashTable::spread_over(std::uint32_t count) {
  for (std::uint32_t index = count - 1; index > 0; --index) {
    const Bucket& source = buckets_[std::uint64_t{index} * buckets_in_use_ / count];
    std::memcpy(static_cast<void*>(&buckets_[index]), &source, sizeof(Bucket));
  }
  buckets_in_use_ = count;
}

int HashTable::used_per_mille() const {
  int used = 0;
  for (int index = 0; index < 1000 / kSlots; ++index) {
    for (const auto& word : buckets_[index].labels) {
      const Label label = {word.load()};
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
    const Label old = {bucket.labels[slot].load()};
    if (old.matches(key)) {
      // A much deeper result of this search is worth more than a shallow bound.
      const bool is_much_shallower = entry.depth + (entry.was_pv ? 6 : 4) <= old.depth();
      if (is_much_shallower && entry.bound != Bound::kExact && old.age(generation_) == 0) return;
      if (action == 0) action = static_cast<std::uint32_t>(bucket.payloads[slot].load());
      chosen = slot;
      break;
    }
    const int worth = old.bits == 0 ? INT_MIN : old.depth() - 4 * old.age(generation_);
    chosen = worth < least_worth ? slot : chosen;
    least_worth = worth < least_worth ? worth : least_worth;
  }
  const std::uint64_t score = static_cast<std::uint16_t>(shift_mate(entry.score, ply));
  const std::uint64_t evaluation = static_cast<std::uint16_t>(entry.evaluation);
  bucket.payloads[chosen].store(action | score << 32 | evaluation << 48);
  bucket.labels[chosen].store(Label::of(key, entry, generation_).bits);
}

}  // namespace jackdaw

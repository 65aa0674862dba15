#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "chess/zobrist.h"
#include "eval/score.h"
#include "search/racy.h"

namespace jackdaw {

// What a stored score says of the true one.
enum class Bound : std::uint8_t { kNone, kUpper, kLower, kExact };

struct HashEntry {
  // 32 bits, to have room for the actions of a variant.
  std::uint32_t action = 0;
  Score score = kNoScore;
  Score evaluation = kNoScore;
  int depth = -1;
  Bound bound = Bound::kNone;
  bool was_pv = false;

  bool is_at_least() const { return bound >= Bound::kLower; }
  bool is_at_most() const { return bound == Bound::kUpper || bound == Bound::kExact; }
  // Whether the true score is known to lie on the same side of `threshold` as the stored one.
  bool settles(Score threshold) const { return score >= threshold ? is_at_least() : is_at_most(); }
};

// Shared by all threads without locks. An entry is two words, so a reader may get a mix of two positions,
// just as when keys collide: the move must be checked before it is played.
class HashTable {
 public:
  static constexpr int kMaxMegabytes = 1024;

  // Returns false, and keeps the old table, if there is not that much memory.
  bool resize(int megabytes);
  void clear();
  // Entries of earlier searches are replaced sooner. Only as much of the table is used as the longest search
  // so far has needed, since a part that fits the processor's cache is much faster to reach.
  void begin_search(std::uint64_t expected_nodes);
  int used_per_mille() const;

  void prefetch(Key key) const { __builtin_prefetch(&bucket_for(key)); }

  [[gnu::always_inline]] HashEntry probe(Key key, int ply) const {
    const Bucket& bucket = bucket_for(key);
    for (int slot = 0; slot < kSlots; ++slot) {
      const Label label = {bucket.labels[slot].load()};
      if (!label.matches(key)) continue;
      const std::uint64_t payload = bucket.payloads[slot].load();
      return {.action = static_cast<std::uint32_t>(payload),
              .score = shift_mate(static_cast<std::int16_t>(payload >> 32), -ply),
              .evaluation = static_cast<std::int16_t>(payload >> 48),
              .depth = label.depth(),
              .bound = label.bound(),
              .was_pv = label.was_pv()};
    }
    return {};
  }

  void store(Key key, int ply, const HashEntry& entry);

 private:
  static constexpr int kSlots = 5;
  static constexpr unsigned kGenerations = 32;

  // From the low bits up: 16 of the key, 8 of depth, 2 of bound, 1 for was_pv, 5 of generation.
  struct Label {
    // Makes the depth of every entry in use non-zero.
    static constexpr int kDepthOffset = 2;

    std::uint32_t bits;

    static Label of(Key key, const HashEntry& entry, unsigned generation) {
      return {static_cast<std::uint16_t>(key) | static_cast<unsigned>(entry.depth + kDepthOffset) << 16 |
              static_cast<unsigned>(entry.bound) << 24 | (entry.was_pv ? 1U : 0U) << 26 | generation << 27};
    }
    bool matches(Key key) const { return static_cast<std::uint16_t>(bits ^ key) == 0 && bits != 0; }
    int depth() const { return static_cast<int>(bits >> 16 & 255) - kDepthOffset; }
    Bound bound() const { return static_cast<Bound>(bits >> 24 & 3); }
    bool was_pv() const { return (bits >> 26 & 1) != 0; }
    int age(unsigned generation) const {
      return static_cast<int>((generation - (bits >> 27)) % kGenerations);
    }
  };

  // One cache line.
  struct alignas(64) Bucket {
    std::array<Racy<std::uint64_t>, kSlots> payloads;
    std::array<Racy<std::uint32_t>, kSlots> labels;
  };

  static constexpr std::uint32_t kBucketsPerMegabyte = (1 << 20) / sizeof(Bucket);

  void spread_over(std::uint32_t count);

  // A mate is stored as its distance from the position, which other lines may reach at another ply.
  static Score shift_mate(Score score, int plies) {
    if (score == kNoScore || !is_mate(score)) return score;
    return score > 0 ? score + plies : score - plies;
  }

  // Scales the upper half of the key: WebAssembly has no 128-bit product.
  Bucket& bucket_for(Key key) const { return buckets_[((key >> 32) * buckets_in_use_) >> 32]; }

  std::unique_ptr<Bucket[]> buckets_;  // NOLINT(modernize-avoid-c-arrays)
  std::uint32_t bucket_count_ = 0;
  std::uint32_t buckets_in_use_ = 0;
  unsigned generation_ = 0;
};

}  // namespace jackdaw

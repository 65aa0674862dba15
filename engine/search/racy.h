#pragma once

#include <atomic>

namespace jackdaw {

// A word that threads read and write in no particular order.
template <typename Word>
class Racy {
 public:
#ifdef __wasm__
  // WebAssembly has only sequentially consistent atomics, whose stores stall the processor. Its plain
  // accesses may race.
  Word load() const { return word_; }
  void store(Word word) { word_ = word; }

 private:
  volatile Word word_ = 0;
#else
  Word load() const { return word_.load(std::memory_order_relaxed); }
  void store(Word word) { word_.store(word, std::memory_order_relaxed); }

 private:
  std::atomic<Word> word_ = 0;
#endif
};

}  // namespace jackdaw

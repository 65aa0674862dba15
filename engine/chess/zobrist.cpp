#include "chess/zobrist.h"

#include "chess/random.h"

namespace jackdaw {

ZobristKeys::ZobristKeys() {
  // Volatile, or the optimiser works the keys out and adds 6 KB of noise to every download.
  volatile std::uint64_t seed = 0x4a61636b646177;
  Random random(seed);
  for (BySquare<Key>& keys : piece) {
    for (Key& key : keys) key = random.next();
  }
  for (Key& key : castling_rook) key = random.next();
  for (Key& key : en_passant_file) key = random.next();
  black_to_move = random.next();
}

}  // namespace jackdaw

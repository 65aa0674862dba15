#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "chess/position.h"
#include "chess/random.h"

namespace jackdaw {

struct BookMove {
  Move move;
  int weight;
};

struct BookEntry {
  std::uint64_t key;
  std::uint16_t move;
  std::uint16_t weight;
};

// An opening book in the Polyglot format. `last_move` is as for polyglot_key.
class Book {
 public:
  // Empty.
  Book() = default;
  static Result<Book> parse(std::string bytes);

  // Heaviest first. Entries that are not legal moves, as after a clash of keys, are left out.
  std::vector<BookMove> moves(const Position& position, Move last_move = Move::none()) const;
  // A move chosen in proportion to its weight, or Move::none().
  Move pick(const Position& position, Move last_move, Random& random) const;

 private:
  std::size_t size() const;
  BookEntry entry(std::size_t index) const;

  std::string bytes_;
};

// The bytes of a .bin file.
std::string make_book(std::vector<BookEntry> entries);

// Weak players know little theory, so each level stays in the book for one move more than the level below.
inline bool level_uses_book(int level, const Position& position) {
  constexpr int kFullStrength = 12;
  return level >= kFullStrength || position.fullmove_number() <= level + 1;
}

}  // namespace jackdaw

#include "book/book.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "book/polyglot.h"
#include "chess/movegen.h"

namespace jackdaw {
namespace {

// A key, a move, a weight and four bytes of "learning", each with its highest byte first.
constexpr std::size_t kEntryBytes = 16;

std::uint64_t read_number(const char* bytes, int size) {
  std::uint64_t number = 0;
  for (int index = 0; index < size; ++index) number = number << 8 | static_cast<unsigned char>(bytes[index]);
  return number;
}

void append_number(std::uint64_t number, int size, std::string& bytes) {
  for (int index = size - 1; index >= 0; --index) bytes += static_cast<char>(number >> (8 * index));
}

}  // namespace

Result<Book> Book::parse(std::string bytes) {
  if (bytes.empty()) return Error{"The book is empty"};
  if (bytes.size() % kEntryBytes != 0)
    return Error{"This is not a Polyglot book: its size is not a multiple of 16 bytes"};
  Book book;
  book.bytes_ = std::move(bytes);
  for (std::size_t index = 1; index < book.size(); ++index) {
    if (book.entry(index - 1).key > book.entry(index).key) {
      return Error{"This is not a Polyglot book: its entries are not sorted by key"};
    }
  }
  return book;
}

std::vector<BookMove> Book::moves(const Position& position, Move last_move) const {
  const std::uint64_t key = polyglot_key(position, last_move);
  std::size_t first = 0;
  for (std::size_t last = size(); first < last;) {
    const std::size_t middle = first + (last - first) / 2;
    if (entry(middle).key < key) {
      first = middle + 1;
    } else {
      last = middle;
    }
  }

  MoveList unlisted = legal_moves(position);
  std::vector<BookMove> found;
  for (std::size_t index = first; index < size() && entry(index).key == key; ++index) {
    const BookEntry listed = entry(index);
    for (Move& move : unlisted) {
      if (!move || polyglot_move(move) != listed.move) continue;
      const auto is_lighter = [&listed](const BookMove& other) { return other.weight < listed.weight; };
      // Only a move's first entry counts, so that no file can make the list long.
      found.insert(std::ranges::find_if(found, is_lighter),
                   {std::exchange(move, Move::none()), listed.weight});
    }
  }
  return found;
}

Move Book::pick(const Position& position, Move last_move, Random& random) const {
  const std::vector<BookMove> choices = moves(position, last_move);
  int total = 0;
  for (const BookMove& choice : choices) total += choice.weight;
  auto ticket = static_cast<int>(random.below(total));
  for (const BookMove& choice : choices) {
    ticket -= choice.weight;
    if (ticket < 0) return choice.move;
  }
  return Move::none();
}

std::size_t Book::size() const { return bytes_.size() / kEntryBytes; }

BookEntry Book::entry(std::size_t index) const {
  const char* bytes = bytes_.data() + index * kEntryBytes;
  return {read_number(bytes, 8), static_cast<std::uint16_t>(read_number(bytes + 8, 2)),
          static_cast<std::uint16_t>(read_number(bytes + 10, 2))};
}

std::string make_book(std::vector<BookEntry> entries) {
  std::ranges::sort(entries, [](const BookEntry& one, const BookEntry& other) {
    return std::tie(one.key, other.weight, one.move) < std::tie(other.key, one.weight, other.move);
  });
  std::string bytes;
  for (const BookEntry& entry : entries) {
    append_number(entry.key, 8, bytes);
    append_number(entry.move, 2, bytes);
    append_number(entry.weight, 2, bytes);
    append_number(0, 4, bytes);
  }
  return bytes;
}

}  // namespace jackdaw

// Makes a Polyglot book from named opening positions. `npm run book` runs it.
#include <cstdio>
#include <fstream>
#include <set>
#include <string>

#include "eval/network_file.h"
#include "notation/fen.h"
#include "search/engine.h"
#include "tools/book_builder/weights.h"
#include "tools/embedded_network.h"
#include "tools/files.h"

namespace jackdaw {
namespace {

// As many as fit in 20 KB, gzipped.
constexpr std::size_t kPositions = 1170;
constexpr std::uint64_t kNodesPerPosition = 60'000;

std::unordered_set<Key> read_positions(const std::string& path) {
  std::ifstream file(path);
  if (!file) fail("Cannot read " + path);
  std::unordered_set<Key> keys;
  for (std::string line; std::getline(file, line);) keys.insert(or_fail(parse_fen(line)).key());
  return keys;
}

void build_book(const std::string& positions_path, const std::string& book_path) {
  const auto network = or_fail(parse_network(embedded_network()));
  Engine engine(network.get());
  SearchLimits limits;
  limits.soft_nodes = kNodesPerPosition;
  const OpeningGraph graph = connect_openings(read_positions(positions_path), [&](const Position& position) {
    const SearchReport report = engine.search(SearchRoot(position), limits);
    // Some named lines end in mate.
    return to_centipawns(report.lines.empty() ? -kMate : report.lines[0].score);
  });

  const std::vector<BookEntry> entries = weigh_openings(graph, kPositions);
  const std::string bytes = make_book(entries);
  write_file(book_path, std::as_bytes(std::span(bytes)));
  std::set<std::uint64_t> keys;
  for (const BookEntry& entry : entries) keys.insert(entry.key);
  std::printf("Wrote %zu moves in %zu positions, out of %zu that sound moves reach.\n", entries.size(),
              keys.size(), graph.nodes.size());
}

}  // namespace
}  // namespace jackdaw

int main(int argc, char** argv) {
  if (argc != 3) jackdaw::fail("Usage: book_builder POSITIONS.epd BOOK.bin");
  jackdaw::build_book(argv[1], argv[2]);
}

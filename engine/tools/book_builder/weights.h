#pragma once

#include <vector>

#include "book/book.h"
#include "tools/book_builder/opening_graph.h"

namespace jackdaw {

// The entries of the likeliest positions, at most `most_positions` of them.
//
// The source says nothing of popularity, but much-played lines have many named variations. So a move's weight
// grows with the number of names that follow it, and shrinks with what the engine thinks it gives away.
std::vector<BookEntry> weigh_openings(const OpeningGraph& graph, std::size_t most_positions);

}  // namespace jackdaw

#pragma once

#include "search/request.h"
#include "uci/words.h"

// Reads the arguments of "position" and "go".
namespace jackdaw {

struct GoCommand {
  SearchLimits limits;
  // Both hold the best move back until "stop"; pondering also ends on "ponderhit".
  bool is_infinite = false;
  bool ponders = false;
  // Count move sequences of this length instead of searching.
  int perft_depth = 0;
  // The first of those that the protocol has the engine pass over.
  std::string unknown_word;
};

Result<SearchRoot> parse_position(Words words);
Result<GoCommand> parse_go(Words words, const Position& position);

}  // namespace jackdaw

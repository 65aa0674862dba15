#pragma once

#include <string>

#include "chess/position.h"
#include "search/report.h"

namespace jackdaw {

// Nobody is blamed for not seeing a mate in more than five.
inline bool misses_mate(const SearchLine& best, const SearchLine& played) {
  return is_win(best.score) && moves_to_mate(best.score) <= 5 && !is_win(played.score);
}

// A sentence on why the played line is worse than the best one, or nothing where the lines do not prove it.
std::string explain(const Position& position, const SearchLine& best, const SearchLine& played);

}  // namespace jackdaw

#pragma once

#include <string>

#include "chess/position.h"
#include "search/report.h"

namespace jackdaw {

// A sentence on why the played line is worse than the best one, or nothing where the lines do not prove it.
std::string explain(const Position& position, const SearchLine& best, const SearchLine& played);

}  // namespace jackdaw

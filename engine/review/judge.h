#pragma once

#include "review/verdict.h"
#include "search/engine.h"

namespace jackdaw {

// Compares a legal move with the best one. `is_theory` says that the move follows a known opening.
Verdict judge_move(Engine& engine, const SearchRoot& root, Move move, bool is_theory,
                   SearchListener& listener);

}  // namespace jackdaw

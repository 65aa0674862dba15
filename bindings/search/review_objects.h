#pragma once

#include <emscripten/val.h>

#include "chess/position.h"
#include "review/verdict.h"

// Reviews as the JavaScript objects of api/types/review.ts.
namespace jackdaw {

emscripten::val describe_verdict(const Position& position, const Verdict& verdict, bool chess960);
// Takes an array of reviewed moves.
emscripten::val describe_summary(const emscripten::val& moves);

}  // namespace jackdaw

#pragma once

#include <string>
#include <string_view>

#include "arcane/search/weights.h"
#include "chess/result.h"

namespace jackdaw::arcane {

// As the two tables of arcane/search/weights.h have them.
std::string make_weights_text(const Weights& weights);
Result<Weights> parse_weights(std::string_view text);

}  // namespace jackdaw::arcane

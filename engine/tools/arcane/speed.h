#pragma once

#include <string_view>

#include "eval/network.h"

namespace jackdaw::arcane {

// Prints the time to a depth beside that of plain alpha-beta, which gets so many seconds for each position.
// The positions are one to a line, and a line that begins with # is passed over.
void compare_speeds(const Network& network, std::string_view positions, int depth, int seconds);

}  // namespace jackdaw::arcane

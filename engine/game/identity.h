#pragma once

#include <cstdint>

#include "game/record.h"

namespace jackdaw {

// Equal for one game however it is formatted or annotated. Users store it, so it must never change.
std::uint64_t game_identity(const Record& record);

}  // namespace jackdaw

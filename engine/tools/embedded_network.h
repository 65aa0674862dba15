#pragma once

#include <cstdint>
#include <span>

namespace jackdaw {

// The bytes of the network file, which the build compiles into the native programs.
std::span<const std::uint8_t> embedded_network();

}  // namespace jackdaw

#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "chess/result.h"
#include "eval/network.h"

// The format is described in docs/engine.md.
namespace jackdaw {

Result<std::unique_ptr<Network>> parse_network(std::span<const std::uint8_t> bytes);
// No weight of a WeightRow may be -128.
std::vector<std::uint8_t> make_network_file(const Network& network);

}  // namespace jackdaw

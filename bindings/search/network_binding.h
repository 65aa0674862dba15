#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <utility>

#include "eval/network_file.h"

namespace jackdaw {

// Reads a network from the bytes that embind hands over as a string. Returns the cause of a refusal, or "".
inline std::string read_network(const std::string& bytes, std::unique_ptr<Network>& network) {
  auto parsed = parse_network({reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()});
  if (!parsed) return parsed.error().message;
  network = std::move(*parsed);
  return "";
}

}  // namespace jackdaw

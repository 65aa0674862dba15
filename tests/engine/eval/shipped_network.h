#pragma once

#include "eval/network_file.h"
#include "tools/files.h"

namespace jackdaw::samples {

inline std::vector<std::uint8_t> shipped_network_file() {
  return read_file(JACKDAW_PUBLIC_DIR "/jackdaw.nnue");
}

inline const Network& shipped_network() {
  static const std::unique_ptr<Network> network = or_fail(parse_network(shipped_network_file()));
  return *network;
}

}  // namespace jackdaw::samples

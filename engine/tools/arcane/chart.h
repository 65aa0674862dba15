#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "tools/arcane/mean.h"

namespace jackdaw::arcane {

// Shares from 0 to 100% as horizontal bars, each with its interval.
struct Chart {
  struct Bar {
    std::string label;
    Mean mean;
    // Picks its colour, from 0 to 3.
    int group = 0;
  };

  // Like the labels, it must need no escaping in XML.
  std::string title;
  std::vector<Bar> bars = {};
  // Shaded, in percent.
  std::optional<std::pair<int, int>> target = std::nullopt;
};

std::string make_svg(const Chart& chart);
// Such as "52.3%".
std::string percent(double share);

}  // namespace jackdaw::arcane

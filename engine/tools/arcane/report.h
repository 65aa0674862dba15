#pragma once

#include <map>
#include <string>

#include "tools/arcane/balance.h"

namespace jackdaw::arcane {

struct Report {
  std::string markdown;
  // By file name.
  std::map<std::string, std::string> charts;
};

// The text looks for the charts in `folder`. It leaves out each section for which there are no games.
Report make_report(const Balance& balance, const std::string& folder);

}  // namespace jackdaw::arcane

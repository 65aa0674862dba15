#include "uci/options.h"

namespace jackdaw {
namespace {

struct Option {
  std::string_view name;
  int* value;
  int least;
  int most;

  bool is_switch() const { return least == 0 && most == 1; }
};

std::vector<Option> options_of(UciOptions& values) {
  return {{"Threads", &values.threads, 1, Engine::kMaxThreads},
          {"Hash", &values.hash_megabytes, 1, HashTable::kMaxMegabytes},
          {"MultiPV", &values.lines, 1, static_cast<int>(kMaxMoves)},
          {"Move Overhead", &values.overhead_ms, 0, 5000},
          {"Ponder", &values.ponders, 0, 1},
          {"UCI_Chess960", &values.chess960, 0, 1},
          {"Level", &values.level, 1, SearchLimits::kTopLevel},
          {"UCI_LimitStrength", &values.limits_strength, 0, 1},
          {"UCI_Elo", &values.elo, kLevelRatings.front(), kLevelRatings.back()},
          {"Use Network", &values.uses_network, 0, 1},
#ifdef JACKDAW_TUNING
#define JACKDAW_MARGIN_OPTION(name, value, step) {"margin::" #name, &margin::name, -100'000, 100'000},
#define JACKDAW_TECHNIQUE_OPTION(name, percentage) {"technique::" #name, &technique::name, 0, 1},
          JACKDAW_MARGINS(JACKDAW_MARGIN_OPTION) JACKDAW_TECHNIQUES(JACKDAW_TECHNIQUE_OPTION)
#endif
  };
}

Result<std::int64_t> parse_value(const Option& option, std::string_view text) {
  if (!option.is_switch()) return parse_number(text, option.name, option.least, option.most);
  if (to_lower(text) == "true") return 1;
  if (to_lower(text) == "false") return 0;
  return Error{std::string(option.name) + " takes true or false, not " + quote(text)};
}

}  // namespace

std::vector<std::string> UciOptions::describe() {
  UciOptions defaults;
  std::vector<std::string> descriptions;
  for (const Option& option : options_of(defaults)) {
    std::string& line = descriptions.emplace_back("option name " + std::string(option.name));
    if (option.is_switch()) {
      line += *option.value != 0 ? " type check default true" : " type check default false";
    } else {
      line += " type spin default " + std::to_string(*option.value) + " min " + std::to_string(option.least) +
              " max " + std::to_string(option.most);
    }
  }
  return descriptions;
}

std::optional<Error> UciOptions::set(Words words) {
  if (words.next() != "name")
    return Error{R"("setoption" takes "name" and a name, then "value" and a value)"};
  const std::string name = words.until("value");
  for (const Option& option : options_of(*this)) {
    if (to_lower(option.name) != to_lower(name)) continue;
    const Result<std::int64_t> value = parse_value(option, words.until(""));
    if (!value) return value.error();
    *option.value = static_cast<int>(*value);
    return std::nullopt;
  }
  return Error{"There is no option " + quote(name)};
}

}  // namespace jackdaw

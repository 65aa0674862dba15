// Mirrored by RulesModule in types.ts.
#include "boundary.h"
#include "search/level_ratings.h"

namespace jackdaw::level_binding {

// Here, and not in the search module, so that a page can show the ratings before it fetches the engine.
[[clang::export_name("levelRatings")]] void ratings() {
  Json json;
  json.begin_array();
  for (const int rating : kLevelRatings) json.number(rating);
  reply(json.end_array());
}

}  // namespace jackdaw::level_binding

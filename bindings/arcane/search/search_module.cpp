// The search of Arcane Chess as its worker sees it.
#include <string>

#include "arcane/search/engine.h"
#include "arcane/search/packed_root.h"
#include "search/engine_binding.h"

namespace jackdaw::arcane {
namespace {

class SearchModule : public EngineHolder<Variant> {
 public:
  val search(const val& request, const val& host) {
    PackedRoot packed;
    const CardTable* table =
        packed.unpack(request["root"].as<std::string>()) ? find_card_table(packed.version) : nullptr;
    if (table == nullptr) return val("Arcane's search and rules are of different versions");
    const Deal deal(packed.deal, *table);
    const Result<Position> position = Position::from_setup(packed.setup, deal);
    if (!position) return val(position.error().message);

    const SearchRoot root = {*position, {packed.earlier_keys.begin(), packed.earlier_keys.end()}};
    HostListener<Action> listener(host);
    return describe_report(engine_.search(root, limits_of(request), listener),
                           [](Action action) { return std::to_string(action.bits()); });
  }
};

EMSCRIPTEN_BINDINGS(search) { SearchModule::bind<SearchModule>().function("search", &SearchModule::search); }

}  // namespace
}  // namespace jackdaw::arcane

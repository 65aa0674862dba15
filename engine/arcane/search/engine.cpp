#include "arcane/search/engine.h"

#include "search/engine_methods.h"

namespace jackdaw {

arcane::Position arcane::Variant::any_position() {
  static const Deal kAnyDeal(0);
  return Position::start(kAnyDeal);
}

template class BasicEngine<arcane::Variant>;

}  // namespace jackdaw

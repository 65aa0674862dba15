#pragma once

#include <memory>
#include <vector>

#include "search/chess_variant.h"
#include "search/helper_thread.h"

namespace jackdaw {

// The search as the rest of the program sees it. Its methods must not be called during a search.
// One source file of each variant instantiates it, from engine_methods.h.
template <typename Variant>
class BasicEngine {
 public:
  using Root = typename Variant::Root;
  using Report = BasicSearchReport<typename Variant::Move>;
  using Listener = BasicSearchListener<typename Variant::Move>;

  static constexpr int kDefaultHashMegabytes = 16;
  static constexpr int kMaxThreads = 64;

  // With no network, it evaluates by piece-square tables. The network must outlive its use.
  explicit BasicEngine(const Network* network, int hash_megabytes = kDefaultHashMegabytes);

  void set_network(const Network* network);
  // Returns false, and changes nothing, if there is not that much memory.
  bool set_hash(int megabytes) { return table_.resize(megabytes); }
  void set_threads(int count);
  bool threads_have_started() const;
  // Has the positions that the search evaluates written to a log.
  void set_log(BasicPositionLog<Variant>* log) { log_ = log; }

  // Forgets all that earlier searches learnt. On one thread, the same request then gives the same result.
  void new_game();
  int hash_used_per_mille() const { return table_.used_per_mille(); }

  // Runs on the caller's thread, with the other threads helping.
  Report search(const Root& root, const SearchLimits& limits, Listener& listener);
  Report search(const Root& root, const SearchLimits& limits);

 private:
  Report search_at_level(const Root& root, const SearchLimits& limits, Listener& listener);

  const Network* network_ = nullptr;
  BasicPositionLog<Variant>* log_ = nullptr;
  HashTable table_;
  // What a weak level believes must not leak into full-strength searches, nor they into it.
  HashTable level_table_;
  std::unique_ptr<Searcher<Variant>> leader_;
  std::vector<std::unique_ptr<HelperThread<Variant>>> helpers_;
};

using Engine = BasicEngine<ChessVariant>;
using PositionLog = BasicPositionLog<ChessVariant>;

}  // namespace jackdaw

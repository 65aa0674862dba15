#pragma once

#include <algorithm>
#include <utility>

#include "search/deepening.h"
#include "search/engine.h"
#include "search/picker_stages.h"
#include "search/pvs.h"
#include "search/quiescence.h"

namespace jackdaw {

inline constexpr int kLevelHashMegabytes = 1;

std::uint64_t expected_nodes(const auto& job, std::size_t threads) {
  constexpr double kNodesPerMs = 2500;
  constexpr double kEnoughForAnyTable = 1e12;
  const double ms = std::min(job.time.soft_ms(), job.time.hard_ms());
  const double by_time = std::min(ms * kNodesPerMs * static_cast<double>(threads), kEnoughForAnyTable);
  return std::min({static_cast<std::uint64_t>(by_time), job.limits.nodes, job.limits.soft_nodes});
}

bool is_better_informed(const auto& report, const auto& other) {
  if (report.lines.empty()) return false;
  const Score score = report.lines[0].score;
  const Score other_score = other.lines[0].score;
  if (is_win(score) || is_win(other_score)) return score > other_score;
  // At equal depth, a higher score may only mean that the thread has not yet seen the refutation.
  return report.depth > other.depth;
}

template <typename Variant>
BasicEngine<Variant>::BasicEngine(const Network* network, int hash_megabytes)
    : leader_(std::make_unique<Searcher<Variant>>()) {
  table_.resize(hash_megabytes);
  level_table_.resize(kLevelHashMegabytes);
  set_network(network);
}

template <typename Variant>
void BasicEngine<Variant>::set_network(const Network* network) {
  network_ = network;
  leader_->set_network(network);
  for (const auto& helper : helpers_) helper->searcher().set_network(network);
}

template <typename Variant>
void BasicEngine<Variant>::set_threads(int count) {
  helpers_.resize(count - 1);
  for (auto& helper : helpers_) {
    if (helper) continue;
    helper = std::make_unique<HelperThread<Variant>>();
    helper->searcher().set_network(network_);
  }
}

template <typename Variant>
bool BasicEngine<Variant>::threads_have_started() const {
  return std::all_of(helpers_.begin(), helpers_.end(),
                     [](const auto& helper) { return helper->has_started(); });
}

template <typename Variant>
void BasicEngine<Variant>::new_game() {
  table_.clear();
  leader_->forget();
  for (const auto& helper : helpers_) helper->searcher().forget();
}

template <typename Variant>
auto BasicEngine<Variant>::search(const Root& root, const SearchLimits& limits) -> Report {
  Listener silent;
  return search(root, limits, silent);
}

template <typename Variant>
auto BasicEngine<Variant>::search(const Root& root, const SearchLimits& limits, Listener& listener)
    -> Report {
  if (limits.level < SearchLimits::kTopLevel) return search_at_level(root, limits, listener);

  SearchJob<Variant> job = {.root = root,
                            .limits = limits,
                            .table = table_,
                            .listener = listener,
                            .time = TimeBudget(limits),
                            .log = log_};
  table_.begin_search(expected_nodes(job, helpers_.size() + 1));
  for (const auto& helper : helpers_) helper->start(job);
  leader_->run(job, true);
  job.stop = true;
  for (const auto& helper : helpers_) helper->wait();

  Report best = leader_->report(job);
  if (best.lines.size() != 1) return best;
  for (const auto& helper : helpers_) {
    Report report = helper->searcher().report(job);
    if (is_better_informed(report, best)) best = std::move(report);
  }
  return best;
}

// One thread that starts from nothing and counts nodes plays the same on every device.
template <typename Variant>
auto BasicEngine<Variant>::search_at_level(const Root& root, const SearchLimits& limits, Listener& listener)
    -> Report {
  const Handicap handicap(limits, root.position, root.position.key());
  const SearchLimits restricted = handicap.restrict(limits);
  SearchJob<Variant> job = {.root = root,
                            .limits = restricted,
                            .table = level_table_,
                            .listener = listener,
                            .time = TimeBudget(restricted),
                            .handicap = &handicap};
  level_table_.clear();
  leader_->forget();
  leader_->run(job, true);
  leader_->forget();

  Report report = leader_->report(job);
  handicap.choose(report.lines);
  report.lines.resize(std::min(report.lines.size(), static_cast<std::size_t>(limits.lines)));
  return report;
}

}  // namespace jackdaw

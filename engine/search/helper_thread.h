#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "search/searcher.h"

namespace jackdaw {

// A searcher on a thread of its own, asleep between searches.
template <typename Variant>
class HelperThread {
 public:
  HelperThread() : thread_([this] { serve(); }) {}
  ~HelperThread() {
    announce([this] { quits_ = true; });
    thread_.join();
  }
  HelperThread(const HelperThread&) = delete;
  HelperThread& operator=(const HelperThread&) = delete;

  // In a browser, a new thread runs only after its creator has returned to the event loop.
  bool has_started() const { return has_started_; }
  void start(SearchJob<Variant>& job) {
    announce([&] { job_ = &job; });
  }
  void wait() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return job_ == nullptr; });
  }
  // Not between start() and wait().
  Searcher<Variant>& searcher() { return searcher_; }

 private:
  void announce(auto change) {
    {
      const std::lock_guard lock(mutex_);
      change();
    }
    changed_.notify_all();
  }
  void serve();

  Searcher<Variant> searcher_;
  std::mutex mutex_;
  std::condition_variable changed_;
  SearchJob<Variant>* job_ = nullptr;
  bool quits_ = false;
  std::atomic<bool> has_started_ = false;
  std::thread thread_;
};

template <typename Variant>
void HelperThread<Variant>::serve() {
  std::unique_lock lock(mutex_);
  has_started_ = true;
  for (;;) {
    changed_.wait(lock, [this] { return job_ != nullptr || quits_; });
    if (quits_) return;
    SearchJob<Variant>& job = *job_;
    lock.unlock();
    searcher_.run(job, false);
    lock.lock();
    job_ = nullptr;
    changed_.notify_all();
  }
}

}  // namespace jackdaw

#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "search/searcher.h"

namespace jackdaw {

// A searcher on a thread of its own, asleep between searches.
class HelperThread {
 public:
  HelperThread() : thread_([this] { serve(); }) {}
  ~HelperThread();
  HelperThread(const HelperThread&) = delete;
  HelperThread& operator=(const HelperThread&) = delete;

  // In a browser, a new thread runs only after its creator has returned to the event loop.
  bool has_started() const { return has_started_; }
  void start(SearchJob& job);
  void wait();
  // Not between start() and wait().
  Searcher& searcher() { return searcher_; }

 private:
  void serve();

  Searcher searcher_;
  std::mutex mutex_;
  std::condition_variable changed_;
  SearchJob* job_ = nullptr;
  bool quits_ = false;
  std::atomic<bool> has_started_ = false;
  std::thread thread_;
};

}  // namespace jackdaw

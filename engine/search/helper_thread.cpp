#include "search/helper_thread.h"

namespace jackdaw {

HelperThread::~HelperThread() {
  {
    const std::lock_guard lock(mutex_);
    quits_ = true;
  }
  changed_.notify_all();
  thread_.join();
}

void HelperThread::start(SearchJob& job) {
  {
    const std::lock_guard lock(mutex_);
    job_ = &job;
  }
  changed_.notify_all();
}

void HelperThread::wait() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return job_ == nullptr; });
}

void HelperThread::serve() {
  std::unique_lock lock(mutex_);
  has_started_ = true;
  for (;;) {
    changed_.wait(lock, [this] { return job_ != nullptr || quits_; });
    if (quits_) return;
    SearchJob& job = *job_;
    lock.unlock();
    searcher_.run(job, false);
    lock.lock();
    job_ = nullptr;
    changed_.notify_all();
  }
}

}  // namespace jackdaw

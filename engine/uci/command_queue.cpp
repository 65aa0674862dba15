#include "uci/command_queue.h"

namespace jackdaw {

void CommandQueue::update(const std::function<void()>& change) {
  {
    const std::lock_guard lock(mutex_);
    change();
  }
  changed_.notify_all();
}

void CommandQueue::push(std::string line) {
  update([&] {
    lines_.push_back(std::move(line));
    ++pushed_;
    is_idle_ = false;
  });
}

void CommandQueue::stop() {
  update([this] { stopped_ = pushed_.load(); });
}
void CommandQueue::hit_ponder() {
  update([this] { ponder_hit_ = pushed_.load(); });
}
void CommandQueue::close() {
  update([this] { is_closed_ = true; });
}

void CommandQueue::ask_ready() {
  const std::lock_guard lock(mutex_);
  ++unanswered_;
  if (is_idle_ || is_searching_) become_ready();
}

void CommandQueue::become_ready() {
  for (; unanswered_ > 0; --unanswered_) say_ready_();
}

std::optional<std::string> CommandQueue::next() {
  std::unique_lock lock(mutex_);
  is_idle_ = lines_.empty();
  if (is_idle_) become_ready();
  changed_.wait(lock, [this] { return !lines_.empty() || is_closed_; });
  if (lines_.empty()) return std::nullopt;
  std::string line = std::move(lines_.front());
  lines_.pop_front();
  ++taken_;
  return line;
}

void CommandQueue::begin_search() {
  const std::lock_guard lock(mutex_);
  is_searching_ = true;
  become_ready();
}

void CommandQueue::end_search(const std::function<bool()>& may_end) {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, may_end);
  is_searching_ = false;
}

}  // namespace jackdaw

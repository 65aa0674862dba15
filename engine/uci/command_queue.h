#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

namespace jackdaw {

// Carries commands from the thread that reads them to the one that runs them, so that the reader is always
// free to pass on "stop", "ponderhit" and "isready". The first two apply to every command that came before.
class CommandQueue {
 public:
  explicit CommandQueue(std::function<void()> say_ready) : say_ready_(std::move(say_ready)) {}

  // For the reader.
  void push(std::string line);
  void stop();
  void hit_ponder();
  // Answered when the earlier commands are done, or as soon as a search is running.
  void ask_ready();
  void close();

  // For the runner. Waits for a command, and gives nothing once the queue is closed and empty.
  std::optional<std::string> next();
  void begin_search();
  bool is_stopped() const { return stopped_ >= taken_; }
  bool is_ponder_hit() const { return ponder_hit_ >= taken_; }
  // Whether something waits for the running command to end.
  bool is_awaited() const { return is_closed_ || pushed_ > taken_; }
  // Waits until it may.
  void end_search(const std::function<bool()>& may_end);

 private:
  void update(const std::function<void()>& change);
  void become_ready();

  std::function<void()> say_ready_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::string> lines_;
  // Commands are numbered from 1.
  std::atomic<std::uint64_t> pushed_ = 0;
  std::atomic<std::uint64_t> stopped_ = 0;
  std::atomic<std::uint64_t> ponder_hit_ = 0;
  std::uint64_t taken_ = 0;
  std::atomic<bool> is_closed_ = false;
  bool is_idle_ = true;
  bool is_searching_ = false;
  int unanswered_ = 0;
};

}  // namespace jackdaw

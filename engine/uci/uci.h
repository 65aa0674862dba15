#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <thread>

#include "search/engine.h"
#include "uci/commands.h"
#include "uci/options.h"

namespace jackdaw {

// The Universal Chess Interface. Searches run on a thread of their own, so "stop" and "isready" are answered
// at once. A line that is refused gets an "info string" with the cause, and changes nothing.
class Uci : private SearchListener {
 public:
  // Gets one line at a time, from either thread.
  using Output = std::function<void(const std::string&)>;

  Uci(const Network* network, Output output);
  ~Uci() override;
  Uci(const Uci&) = delete;
  Uci& operator=(const Uci&) = delete;

  // Returns false on "quit".
  bool handle(std::string_view line);
  // Waits for a search that ends by itself, and stops any other. For the end of the input.
  void finish_search();

 private:
  std::optional<Error> dispatch(std::string_view command, Words words);
  void identify();
  std::optional<Error> set_option(Words words);
  std::optional<Error> set_position(Words words);
  std::optional<Error> go(Words words);
  std::optional<Error> bench(Words words);
  void divide(int depth);
  const Network* chosen_network() const { return options_.uses_network != 0 ? network_ : nullptr; }

  void serve();
  void search(const GoCommand& command);
  void signal(std::atomic<bool>& flag, bool value);
  void print(const std::string& line);

  bool should_stop() override { return stop_; }
  bool is_pondering() override { return ponders_; }
  void on_progress(const SearchReport& report) override;

  const Network* network_;
  Output output_;
  std::mutex output_mutex_;
  UciOptions options_;
  Engine engine_;
  SearchRoot root_{Position::start()};
  // Differs from game to game, so that the lower levels vary their play.
  std::uint64_t seed_ = 0;

  std::mutex mutex_;
  std::condition_variable changed_;
  // Set while a search is waiting or running.
  std::optional<GoCommand> command_;
  std::atomic<bool> stop_ = false;
  std::atomic<bool> ponders_ = false;
  std::atomic<bool> quits_ = false;
  std::thread thread_;
};

}  // namespace jackdaw

#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <thread>

#include "search/engine.h"
#include "uci/command_queue.h"
#include "uci/commands.h"
#include "uci/options.h"

namespace jackdaw {

// The Universal Chess Interface. A line that is refused gets an "info string" with the cause, and changes
// nothing.
class Uci : private SearchListener {
 public:
  // Gets one line at a time, from either thread.
  using Output = std::function<void(const std::string&)>;

  Uci(const Network* network, Output output);
  ~Uci() override;
  Uci(const Uci&) = delete;
  Uci& operator=(const Uci&) = delete;

  // Returns at once, and false on "quit". The commands run in order on a thread of their own.
  bool handle(std::string_view typed);
  // For the end of the input: waits for the commands so far, and stops a search that would never end.
  void finish();

 private:
  void serve();
  std::optional<Error> dispatch(Words words);
  void identify();
  std::optional<Error> set_option(Words words);
  std::optional<Error> set_position(Words words);
  void go(Words words);
  std::optional<Error> bench(Words words);
  void divide(int depth);
  void search();
  const Network* chosen_network() const { return options_.uses_network != 0 ? network_ : nullptr; }
  void print_error(const Error& error);
  void print(const std::string& line);

  bool should_stop() override;
  bool is_pondering() override;
  void on_progress(const SearchReport& report) override;

  const Network* network_;
  Output output_;
  std::mutex output_mutex_;
  UciOptions options_;
  Engine engine_;
  SearchRoot root_{Position::start()};
  GoCommand go_;
  // Differs from game to game, so that the lower levels vary their play.
  std::uint64_t seed_ = 0;
  CommandQueue queue_{[this] { print("readyok"); }};
  std::thread thread_;
};

}  // namespace jackdaw

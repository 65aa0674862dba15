// UCI for the command line. Node.js reads the lines; the replies go to the module's `print`.
#include <emscripten/bind.h>

#include <cstdio>
#include <memory>
#include <string>

#include "search/network_binding.h"
#include "uci/uci.h"

namespace jackdaw {
namespace {

class UciModule {
 public:
  // Returns the cause if the network is refused.
  std::string start(const std::string& network_bytes) {
    if (std::string fault = read_network(network_bytes, network_); !fault.empty()) return fault;
    uci_ = std::make_unique<Uci>(network_.get(), [](const std::string& line) { std::puts(line.c_str()); });
    return "";
  }

  bool handle(const std::string& line) { return uci_->handle(line); }
  void finish() { uci_->finish(); }

 private:
  std::unique_ptr<Network> network_;
  std::unique_ptr<Uci> uci_;
};

EMSCRIPTEN_BINDINGS(uci) {
  emscripten::class_<UciModule>("Uci")
      .constructor()
      .function("start", &UciModule::start)
      .function("handle", &UciModule::handle)
      .function("finish", &UciModule::finish);
}

}  // namespace
}  // namespace jackdaw

// The native engine. Arguments, such as "bench", are run as one command instead of reading standard input.
#include <cstdint>
#include <iostream>
#include <string>

#include "eval/network_file.h"
#include "tools/embedded_network.h"
#include "tools/files.h"
#include "uci/uci.h"

int main(int argc, char** argv) {
  using namespace jackdaw;
  const auto network = or_fail(parse_network(embedded_network()));
  // Tied, reading would flush the output behind the back of the thread that writes it.
  std::cin.tie(nullptr);
  Uci uci(network.get(), [](const std::string& line) { std::cout << line << '\n' << std::flush; });

  std::string line;
  if (argc > 1) {
    for (int index = 1; index < argc; ++index) line += std::string(argv[index]) + ' ';
    uci.handle(line);
  } else {
    while (std::getline(std::cin, line) && uci.handle(line)) {
    }
  }
  uci.finish();
}

set(JACKDAW_NETWORK ${PROJECT_SOURCE_DIR}/public/jackdaw.nnue CACHE FILEPATH "The network inside the native programs")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${JACKDAW_NETWORK})
file(READ ${JACKDAW_NETWORK} network_hex HEX)
string(REGEX REPLACE "(..)" "0x\\1," network_bytes "${network_hex}")
file(CONFIGURE OUTPUT embedded_network.cpp CONTENT [[
#include "tools/embedded_network.h"
std::span<const std::uint8_t> jackdaw::embedded_network() {
  static const std::uint8_t bytes[] = {@network_bytes@};
  return bytes;
}
]] @ONLY)
add_library(jackdaw_embedded_network STATIC ${CMAKE_CURRENT_BINARY_DIR}/embedded_network.cpp)
target_link_libraries(jackdaw_embedded_network PUBLIC jackdaw_eval)

add_executable(jackdaw-uci uci_main.cpp)
target_link_libraries(jackdaw-uci jackdaw_uci jackdaw_embedded_network)

add_subdirectory(book_builder)
add_subdirectory(arcane)
add_subdirectory(training)

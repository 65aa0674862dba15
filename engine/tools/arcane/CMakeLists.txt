file(GLOB sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/main.cpp$")
add_library(jackdaw_arcane_tools STATIC ${sources})
target_link_libraries(jackdaw_arcane_tools PUBLIC jackdaw_arcane_search jackdaw_arcane_game)
# Their time goes in the engine's libraries.
target_compile_options(jackdaw_arcane_tools PRIVATE -O1)

add_executable(jackdaw-arcane main.cpp)
target_link_libraries(jackdaw-arcane jackdaw_arcane_tools jackdaw_embedded_network)
target_compile_options(jackdaw-arcane PRIVATE -O1)

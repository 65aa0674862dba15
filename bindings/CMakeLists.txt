# Each module's glue and .wasm land beside the compiled TypeScript that loads them.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_SOURCE_DIR}/dist/lib/wasm)

# conda-forge's Emscripten runs with a Binaryen other than the one it expects.
add_link_options(-Wno-version-check)

if(NOT JACKDAW_THREADS)
  add_subdirectory(rules)
endif()
if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/search/CMakeLists.txt)
  add_subdirectory(search)
endif()

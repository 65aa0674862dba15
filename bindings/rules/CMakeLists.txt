file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(rules ${sources})
target_link_libraries(rules PRIVATE jackdaw_game jackdaw_book)

# Every page downloads this module. What runs for each move read keeps its speed, and the rest is made small.
target_compile_options(jackdaw_notation PRIVATE -Os)
target_compile_options(jackdaw_game PRIVATE -Os)
set_source_files_properties(${PROJECT_SOURCE_DIR}/engine/notation/pgn_lexer.cpp ${PROJECT_SOURCE_DIR}/engine/notation/san.cpp
  TARGET_DIRECTORY jackdaw_notation PROPERTIES COMPILE_OPTIONS -O2)
target_compile_options(jackdaw_book PRIVATE -Oz)
target_compile_options(rules PRIVATE -Oz)

# Emscripten writes no JavaScript for it: glue.ts is all that it needs, in browsers and Node.js alike.
set_target_properties(rules PROPERTIES SUFFIX .wasm)
target_link_options(rules PRIVATE
  -Os -sSTANDALONE_WASM --no-entry -sFILESYSTEM=0 -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=2MB)

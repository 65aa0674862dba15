# Each module's glue and .wasm land beside the compiled TypeScript that loads them.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_SOURCE_DIR}/dist/lib/wasm)

# conda-forge's Emscripten runs with a Binaryen other than the one it expects.
add_link_options(-Wno-version-check)

# Emscripten writes no JavaScript for it: rules/glue.ts is all that it needs, in browsers and Node.js alike.
function(jackdaw_plain_module name)
  add_executable(${name} ${ARGN})
  set_target_properties(${name} PROPERTIES SUFFIX .wasm)
  target_compile_options(${name} PRIVATE -Oz)
  target_link_options(${name} PRIVATE
    -Os -sSTANDALONE_WASM --no-entry -sFILESYSTEM=0 -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=2MB)
endfunction()

if(NOT JACKDAW_THREADS)
  add_subdirectory(rules)
  add_subdirectory(arcane/rules)
endif()
add_subdirectory(search)
add_subdirectory(arcane/search)

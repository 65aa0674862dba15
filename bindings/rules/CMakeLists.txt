file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(rules ${sources})
target_link_libraries(rules PRIVATE jackdaw_game jackdaw_book embind)

# Every page downloads this module. Move generation keeps -O3, reading PGN gets -Os, and the rest is made small.
target_compile_options(jackdaw_notation PRIVATE -Os)
target_compile_options(jackdaw_game PRIVATE -Os)
target_compile_options(jackdaw_book PRIVATE -Oz)
target_compile_options(rules PRIVATE -Oz)

# The loader hands over the module's bytes, so the one glue file serves browsers and Node.js alike.
target_link_options(rules PRIVATE
  -Os -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=wasmBinary
  -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sTEXTDECODER=2
  -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=2MB)
add_custom_command(TARGET rules POST_BUILD
  COMMAND node ${PROJECT_SOURCE_DIR}/bindings/toolchain/minify.mjs $<TARGET_FILE:rules>)

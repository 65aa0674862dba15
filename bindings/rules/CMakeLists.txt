file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(rules ${sources})
target_link_libraries(rules PRIVATE jackdaw_game jackdaw_book embind)

# Every page downloads this module, so only move generation keeps -O3.
foreach(target rules jackdaw_game jackdaw_book jackdaw_notation)
  target_compile_options(${target} PRIVATE -Os)
endforeach()

# The loader hands over the module's bytes, so the one glue file serves browsers and Node.js alike.
target_link_options(rules PRIVATE
  -Os -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=wasmBinary
  -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=2MB)

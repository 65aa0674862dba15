# Unless noExitRuntime is among the incoming names, a threaded module exits after its first proxied call.
function(search_module name)
  add_executable(${name} search_module.cpp review_objects.cpp)
  target_link_libraries(${name} jackdaw_review embind)
  # Only the search needs to be fast.
  target_compile_options(${name} PRIVATE -Oz)
  target_link_options(${name} PRIVATE
    -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT -sMALLOC=emmalloc
    -sINCOMING_MODULE_JS_API=instantiateWasm,noExitRuntime,print,wasmMemory -sTEXTDECODER=2
    -sALLOW_MEMORY_GROWTH -sMEMORY_GROWTH_GEOMETRIC_STEP=0 -sINITIAL_MEMORY=32MB -sSTACK_SIZE=1MB
    -Wno-pthreads-mem-growth ${ARGN})
endfunction()

target_compile_options(jackdaw_review PRIVATE -Oz)

# iOS refuses shared memory with a large maximum.
set(browser -sENVIRONMENT=web,worker -sMAXIMUM_MEMORY=512MB)

if(JACKDAW_THREADS)
  search_module(search-threads ${browser})
  search_module(search-node -sENVIRONMENT=node,worker -sMAXIMUM_MEMORY=2GB)
  target_sources(search-node PRIVATE uci_module.cpp)
  target_link_libraries(search-node jackdaw_uci)
else()
  # With no shared memory, a search has to return to the event loop to hear "stop". Asyncify lets it go on
  # from the same node afterwards. It instruments only the functions that lead to the poll.
  search_module(search-single ${browser} -sASYNCIFY -sASYNCIFY_STACK_SIZE=262144)
endif()

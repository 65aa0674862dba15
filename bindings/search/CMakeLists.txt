# Makes NAME-single, or with threads NAME-threads and NAME-node.
function(jackdaw_search_modules name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" STACK "SOURCES;LIBRARIES")
  # iOS refuses shared memory with a large maximum.
  set(threads_options -sENVIRONMENT=web,worker -sMAXIMUM_MEMORY=512MB)
  set(node_options -sENVIRONMENT=node,worker -sMAXIMUM_MEMORY=2GB)
  # With no shared memory, a search has to return to the event loop to hear "stop". Asyncify lets it go on
  # from the same node afterwards. It instruments only the functions that lead to the poll.
  set(single_options ${threads_options} -sASYNCIFY -sASYNCIFY_STACK_SIZE=262144)
  set(builds single)
  if(JACKDAW_THREADS)
    set(builds threads node)
  endif()

  foreach(build ${builds})
    set(target ${name}-${build})
    add_executable(${target} ${module_SOURCES})
    target_link_libraries(${target} ${module_LIBRARIES} embind)
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/bindings)
    # Only the search needs to be fast.
    target_compile_options(${target} PRIVATE -Oz)
    # Unless noExitRuntime is among the incoming names, a threaded module exits after its first proxied call.
    target_link_options(${target} PRIVATE
      -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT -sMALLOC=emmalloc
      -sINCOMING_MODULE_JS_API=instantiateWasm,noExitRuntime,print,wasmMemory -sTEXTDECODER=2
      -sALLOW_MEMORY_GROWTH -sMEMORY_GROWTH_GEOMETRIC_STEP=0 -sINITIAL_MEMORY=32MB -sSTACK_SIZE=${module_STACK}
      -Wno-pthreads-mem-growth ${${build}_options})
  endforeach()
endfunction()

target_compile_options(jackdaw_review PRIVATE -Oz)
jackdaw_search_modules(search SOURCES search_module.cpp review_objects.cpp LIBRARIES jackdaw_review STACK 1MB)
if(JACKDAW_THREADS)
  target_sources(search-node PRIVATE uci_module.cpp)
  target_link_libraries(search-node jackdaw_uci)
endif()

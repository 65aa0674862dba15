include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-mprefer-vector-width=512 HAS_VECTOR_WIDTH_FLAG)
if(HAS_VECTOR_WIDTH_FLAG)
  add_compile_options(-mprefer-vector-width=512)
endif()

add_executable(jackdaw-generate generate.cpp self_play.cpp teacher.cpp wander.cpp)
target_link_libraries(jackdaw-generate jackdaw_search jackdaw_notation)

add_executable(jackdaw-train train.cpp backpropagation.cpp optimiser.cpp parameters.cpp sample_pool.cpp)
target_link_libraries(jackdaw-train jackdaw_eval)
# Lets the loops vectorise, and flushes the tiny moments of rare inputs to zero, where they would be very slow.
target_compile_options(jackdaw-train PRIVATE -ffast-math -ffp-contract=fast)
target_link_options(jackdaw-train PRIVATE -ffast-math)

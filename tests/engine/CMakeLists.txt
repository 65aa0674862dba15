find_package(GTest QUIET)
if(NOT GTest_FOUND)
  message(NOTICE "Downloading GoogleTest. If that fails, install it: libgtest-dev, or googletest in Homebrew.")
  include(FetchContent)
  FetchContent_Declare(googletest
    GIT_REPOSITORY https://github.com/google/googletest.git GIT_TAG v1.18.0 GIT_SHALLOW ON)
  FetchContent_MakeAvailable(googletest)
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp)
get_directory_property(engine_libraries DIRECTORY ${PROJECT_SOURCE_DIR}/engine BUILDSYSTEM_TARGETS)

add_subdirectory(arcane)

add_executable(engine_tests ${sources})
target_link_libraries(engine_tests PRIVATE ${engine_libraries} arcane_checks jackdaw_arcane_tools GTest::gtest_main)
target_include_directories(engine_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(engine_tests PRIVATE JACKDAW_PUBLIC_DIR="${PROJECT_SOURCE_DIR}/public")
# The work is in the libraries, and GoogleTest's macros are slow to optimise.
target_compile_options(engine_tests PRIVATE -O0)
# In a unity build the tests are two files, one for each core.
file(GLOB arcane_sources arcane/*_test.cpp)
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP chess)
set_source_files_properties(${arcane_sources} PROPERTIES UNITY_GROUP arcane)
set_target_properties(engine_tests PROPERTIES UNITY_BUILD_MODE GROUP)
add_test(NAME engine COMMAND engine_tests)

# For clang-tidy, which runs outside CMake.
file(GENERATE OUTPUT ${PROJECT_BINARY_DIR}/googletest-includes.txt
  CONTENT "$<TARGET_PROPERTY:GTest::gtest,INTERFACE_INCLUDE_DIRECTORIES>")

if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/book_builder/CMakeLists.txt)
  add_subdirectory(book_builder)
endif()

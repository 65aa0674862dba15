file(GLOB sources CONFIGURE_DEPENDS *.cpp)
jackdaw_plain_module(rules ${sources})
target_link_libraries(rules PRIVATE jackdaw_game jackdaw_book)

# Every page downloads this module. What runs for each move read keeps its speed, and the rest is made small.
target_compile_options(jackdaw_notation PRIVATE -Os)
target_compile_options(jackdaw_game PRIVATE -Os)
set_source_files_properties(${PROJECT_SOURCE_DIR}/engine/notation/pgn_lexer.cpp ${PROJECT_SOURCE_DIR}/engine/notation/san.cpp
  TARGET_DIRECTORY jackdaw_notation PROPERTIES COMPILE_OPTIONS -O2)
target_compile_options(jackdaw_book PRIVATE -Oz)
set(seldom_run game/game_edits.cpp game/edit_history.cpp game/outcome.cpp game/puzzle.cpp game/setup_rights.cpp
  notation/comment.cpp notation/fen_link.cpp)
list(TRANSFORM seldom_run PREPEND ${PROJECT_SOURCE_DIR}/engine/)
set_source_files_properties(${seldom_run} TARGET_DIRECTORY jackdaw_game PROPERTIES COMPILE_OPTIONS -Oz)

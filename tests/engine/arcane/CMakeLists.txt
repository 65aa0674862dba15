# Apart from the tests, so that it is optimised.
add_library(arcane_checks STATIC slow_arcane.cpp random_games.cpp)
target_link_libraries(arcane_checks PUBLIC jackdaw_arcane_game)
target_include_directories(arcane_checks PUBLIC ..)

add_executable(arcane_random_games random_games_main.cpp)
target_link_libraries(arcane_random_games PRIVATE arcane_checks)

add_executable(arcane_replay replay_main.cpp)
target_link_libraries(arcane_replay PRIVATE jackdaw_arcane_game)

# A node holds more actions than in chess, so the stack is larger.
jackdaw_search_modules(arcane SOURCES search_module.cpp LIBRARIES jackdaw_arcane_search STACK 3MB)

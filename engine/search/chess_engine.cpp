#include "search/engine_methods.h"

template class jackdaw::BasicEngine<jackdaw::ChessVariant>;

#pragma once

#include "game/pgn_reader.h"
#include "notation/samples.h"

namespace jackdaw::samples {

inline Game game_of(std::string_view pgn) {
  Result<Game> game = parse_pgn(pgn);
  EXPECT_TRUE(game) << game.error().message;
  return game ? std::move(*game) : Game();
}

}  // namespace jackdaw::samples

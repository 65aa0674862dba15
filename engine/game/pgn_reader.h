#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/game.h"
#include "notation/pgn_lexer.h"

namespace jackdaw {

// Limits on one game, besides kMaxPlies and kMaxTags.
inline constexpr std::size_t kMaxGameBytes = std::size_t{8} << 20;
inline constexpr std::size_t kMaxNesting = 1000;
inline constexpr int kMaxAlternatives = 256;

struct PgnError {
  TextPlace place;
  std::string message;
};

struct PgnGame {
  // A broken game keeps its moves up to the fault.
  Record record;
  // The length of the main line, and where it ends.
  int plies = 0;
  Position final_position = record.start;
  // A part of the input.
  std::string_view text;
  std::optional<PgnError> error;
};

// Reads the games of a UTF-8 file in turn, checking every move. A broken game does not harm the next.
class PgnReader {
 public:
  explicit PgnReader(std::string_view input) : input_(input), lexer_(input), lines_(input) {}

  // Empty after the last game.
  std::optional<PgnGame> next();

 private:
  std::string_view input_;
  PgnLexer lexer_;
  LineCounter lines_;
};

// The first game. An error's message starts with its line and column.
Result<Game> parse_pgn(std::string_view text);

}  // namespace jackdaw

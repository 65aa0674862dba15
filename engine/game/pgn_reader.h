#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "game/game.h"
#include "notation/line_counter.h"
#include "notation/pgn_lexer.h"

namespace jackdaw {

// Limits on one game, besides those of record.h.
inline constexpr std::size_t kMaxGameBytes = std::size_t{8} << 20;
inline constexpr std::size_t kMaxNesting = 1000;

struct PgnError {
  TextPlace place;
  // What stands there.
  std::string text;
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
  // NAGs go with them.
  enum class Comments : std::uint8_t { kKeep, kSkip };

  explicit PgnReader(std::string_view input, Comments comments = Comments::kKeep)
      : input_(input), comments_(comments), lexer_(input), lines_(input) {}

  // Empty after the last game. `start` is for a game with no FEN tag.
  std::optional<PgnGame> next(const Position& start = standard_start());
  // How many games are left, up to `most`. It checks no moves, and so is quick.
  int count_remaining(int most) const;

 private:
  // Names the real cause where the input is no PGN at all.
  void explain_no_pgn(PgnError& error);
  PgnError locate(Error error, std::size_t offset, std::size_t size);

  std::string_view input_;
  Comments comments_;
  PgnLexer lexer_;
  LineCounter lines_;
};

// The first game. An error's message starts with its line and column.
Result<Game> parse_pgn(std::string_view text, const Position& start = standard_start());

struct SalvagedGame {
  Game game;
  std::optional<Error> fault;
};

// The first game as far as it can be read. Fails only if there is none.
Result<SalvagedGame> salvage_pgn(std::string_view text, const Position& start = standard_start());

}  // namespace jackdaw

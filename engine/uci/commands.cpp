#include "uci/commands.h"

#include <algorithm>
#include <array>

#include "notation/fen.h"
#include "notation/uci_move.h"

namespace jackdaw {
namespace {

constexpr std::int64_t kHuge = 1'000'000'000'000'000;
constexpr std::int64_t kMaxCount = 100'000;
constexpr int kMaxPerftDepth = 15;

constexpr std::array<std::string_view, 10> kNumberWords = {"wtime", "btime", "winc", "binc",     "movestogo",
                                                           "depth", "nodes", "mate", "movetime", "perft"};

bool takes_number(std::string_view word) { return std::ranges::contains(kNumberWords, word); }

bool is_keyword(std::string_view word) {
  return word == "infinite" || word == "ponder" || takes_number(word);
}

// Interfaces send a negative time once a flag has fallen, and a count of 0 for no limit.
void apply(GoCommand& go, SearchClock& clock, Color us, std::string_view name, std::int64_t number) {
  number = std::max<std::int64_t>(number, 0);
  const auto count = static_cast<int>(std::min(number, kMaxCount));
  if (name == (us == kWhite ? "wtime" : "btime")) clock.remaining_ms = std::max<std::int64_t>(number, 1);
  if (name == (us == kWhite ? "winc" : "binc")) clock.increment_ms = number;
  if (name == "movetime") go.limits.move_ms = number;
  if (number == 0) return;
  if (name == "movestogo") clock.moves_to_go = count;
  if (name == "depth") go.limits.depth = std::min(count, SearchLimits::kMaxDepth);
  if (name == "nodes") go.limits.nodes = number;
  if (name == "mate") go.limits.mate_in = count;
  if (name == "perft") go.perft_depth = count;
}

}  // namespace

Result<SearchRoot> parse_position(Words words) {
  const std::string_view kind = words.next();
  const std::string fen = words.until("moves");
  if (kind != "fen" && (kind != "startpos" || !fen.empty())) {
    return Error{R"("position" takes "startpos" or "fen" and a FEN, then optionally "moves" and the moves)"};
  }
  const Result<Position> start = parse_fen(kind == "fen" ? std::string_view(fen) : kStartFen);
  if (!start) return start.error();

  SearchRoot root(*start);
  for (std::string_view word = words.next(); !word.empty(); word = words.next()) {
    const Result<Move> move = parse_uci_move_or_pass(root.position, word);
    if (!move) return move.error();
    root.play(*move);
  }
  return root;
}

Result<GoCommand> parse_go(Words words, const Position& position) {
  GoCommand go;
  SearchClock clock;
  for (std::string_view word = words.next(); !word.empty(); word = words.next()) {
    if (word == "infinite") {
      go.is_infinite = true;
    } else if (word == "ponder") {
      go.ponders = true;
    } else if (word == "searchmoves") {
      while (!words.peek().empty() && !is_keyword(words.peek())) {
        const Result<Move> move = parse_uci_move(position, words.next());
        if (!move) return move.error();
        go.limits.root_moves.push_back(*move);
      }
    } else if (takes_number(word)) {
      const Result<std::int64_t> number = word == "perft"
                                              ? parse_number(words.next(), word, 1, kMaxPerftDepth)
                                              : parse_number(words.next(), word, -kHuge, kHuge);
      if (!number) return number.error();
      apply(go, clock, position.turn(), word, *number);
    } else if (go.unknown_word.empty()) {
      go.unknown_word = word;
    }
  }
  // A pruned search needs more than the mate's own length to see it, but has to end where there is none.
  if (go.limits.mate_in > 0) go.limits.depth = std::min(go.limits.depth, 4 * go.limits.mate_in + 14);
  if (clock.remaining_ms > 0) go.limits.clock = clock;
  return go;
}

}  // namespace jackdaw

#include "game/pgn_reader.h"

#include <algorithm>
#include <utility>

#include "game/record_builder.h"
#include "notation/fen.h"
#include "notation/san.h"
#include "notation/text.h"

namespace jackdaw {
namespace {

std::ptrdiff_t count_line_ends(std::string_view gap) {
  return std::max(std::ranges::count(gap, '\n'), std::ranges::count(gap, '\r'));
}

// Hands out the tokens of one game, and finds where it ends, whether or not its moves are legal.
class GameScanner {
 public:
  GameScanner(std::string_view input, PgnLexer& lexer) : input_(input), lexer_(lexer), end_(lexer.offset()) {}

  // False after the game's last token.
  bool next(PgnToken& token) {
    // A comment beside the result, as in "1-0 {Black resigns}", is this game's and not the next one's.
    while (!has_result_ || lexer_.comment_follows()) {
      if (size() > kMaxGameBytes) {
        // The game is refused, so the rest of it is not worth splitting into tokens.
        end_ = std::min(input_.find("\n[Event ", end_), input_.size());
        lexer_.rewind(end_);
        in_movetext_ = true;
        return false;
      }
      token = lexer_.next();
      if (token.kind == PgnToken::kEnd) return false;
      if (starts_next_game(token)) {
        precedes_tags_ = token.kind == PgnToken::kTag;
        lexer_.rewind(end_);
        return false;
      }
      if (!start_) start_ = token.kind == PgnToken::kMove ? start_of_number(token) : token.offset;
      end_ = lexer_.offset();
      // Annotators also give results to variations.
      if (token.kind == PgnToken::kResult && depth_ > 0 && lexer_.next_is(')')) continue;
      note(token);
      return true;
    }
    return false;
  }

  std::size_t size() const { return end_ - start_.value_or(end_); }
  std::string_view text() const { return input_.substr(end_ - size(), size()); }
  // False for a title above the next game's tags, or nothing but comments.
  bool found_game() const { return is_prose_ ? !precedes_tags_ : in_movetext_ || has_tags_; }

 private:
  // What the lexer passed over before a token: spaces and move numbers.
  std::string_view gap_before(const PgnToken& token) const {
    return {input_.data() + end_, token.offset - end_};
  }

  std::size_t start_of_number(const PgnToken& token) const {
    const std::size_t digit = gap_before(token).find_first_of("0123456789");
    const bool has_escape = gap_before(token).contains('%');
    return digit == std::string_view::npos || has_escape ? token.offset : end_ + digit;
  }

  bool starts_next_game(const PgnToken& token) const {
    if (token.kind == PgnToken::kMove) {
      // With neither results nor tags, only a line that counts from 1 again parts two games.
      const std::string_view gap = gap_before(token);
      return moves_ >= 2 && depth_ == 0 && gap.size() > 2 && trim(gap) == "1." && count_line_ends(gap) > 0;
    }
    if (token.kind != PgnToken::kTag) return false;
    // A game may have tags and nothing else.
    return in_movetext_ ||
           (count_line_ends(gap_before(token)) > 1 && std::ranges::contains(tag_names_, token.tag_name));
  }

  void note(const PgnToken& token) {
    const bool is_tag = input_[token.offset] == '[';
    if (token.kind == PgnToken::kMove) {
      if (!in_movetext_ && !has_tags_) is_prose_ = !looks_like_move(token.text);
      ++moves_;
    }
    if (token.kind == PgnToken::kTag && tag_names_.size() < kMaxTags) tag_names_.push_back(token.tag_name);
    if (token.kind == PgnToken::kOpen) ++depth_;
    if (token.kind == PgnToken::kClose && depth_ > 0) --depth_;
    has_tags_ |= is_tag;
    in_movetext_ |= !is_tag && token.kind != PgnToken::kComment;
    has_result_ |= token.kind == PgnToken::kResult;
  }

  std::string_view input_;
  PgnLexer& lexer_;
  std::optional<std::size_t> start_;
  std::size_t end_;
  std::vector<std::string_view> tag_names_;
  int moves_ = 0;
  int depth_ = 0;
  bool has_tags_ = false;
  bool in_movetext_ = false;
  bool has_result_ = false;
  bool is_prose_ = false;
  bool precedes_tags_ = false;
};

}  // namespace

std::optional<PgnGame> PgnReader::next(const Position& start) {
  while (lexer_.offset() < input_.size()) {
    const bool is_first = lexer_.offset() == 0;
    PgnGame game;
    game.record.start = start;
    game.record.chess960 = start.has_chess960_castling();
    RecordBuilder builder(game, comments_);
    GameScanner scanner(input_, lexer_);
    for (PgnToken token; scanner.next(token);) {
      if (game.error) continue;
      const bool too_long = scanner.size() > kMaxGameBytes;
      if (auto error = too_long ? over_limit(kMaxGameBytes >> 20, "MB of text") : builder.add(token)) {
        game.error = locate(std::move(*error), token.offset, lexer_.offset() - token.offset);
      }
    }
    if (!game.error && builder.in_variation())
      game.error = locate({"This variation is never closed"}, builder.variation_offset(), 1);
    builder.finish();
    game.text = scanner.text();
    if (!scanner.found_game()) continue;
    if (is_first && game.error && game.plies == 0 && game.record.tags.size() == 0)
      explain_no_pgn(*game.error);
    return game;
  }
  return std::nullopt;
}

int PgnReader::count_remaining(int most) const {
  PgnLexer lexer = lexer_;
  int games = 0;
  while (games < most && lexer.offset() < input_.size()) {
    GameScanner scanner(input_, lexer);
    for (PgnToken token; scanner.next(token);) {
    }
    if (scanner.found_game()) ++games;
  }
  return games;
}

void PgnReader::explain_no_pgn(PgnError& error) {
  if (const std::string_view fault = binary_fault(input_); !fault.empty()) {
    error.message = fault;
    // The rest would be thousands of broken games.
    lexer_.rewind(input_.size());
  } else if (parse_setup(input_.substr(0, input_.find('\n')))) {
    error.message = "This is a position in FEN, not a game in PGN";
  }
}

PgnError PgnReader::locate(Error error, std::size_t offset, std::size_t size) {
  return {lines_.place_of(offset), excerpt(input_.substr(offset, size)), std::move(error.message)};
}

Result<SalvagedGame> salvage_pgn(std::string_view text, const Position& start) {
  std::optional<PgnGame> game = PgnReader(text).next(start);
  if (!game) return Error{"The text holds no game"};
  SalvagedGame salvaged = {Game(std::move(game->record)), std::nullopt};
  if (const std::optional<PgnError>& error = game->error) {
    salvaged.fault = {concat({"Line ", std::to_string(error->place.line), ", column ",
                              std::to_string(error->place.column), ": ", error->message})};
  }
  return salvaged;
}

Result<Game> parse_pgn(std::string_view text, const Position& start) {
  Result<SalvagedGame> salvaged = salvage_pgn(text, start);
  if (!salvaged) return salvaged.error();
  if (const std::optional<Error>& fault = salvaged->fault) return *fault;
  return std::move(salvaged->game);
}

}  // namespace jackdaw

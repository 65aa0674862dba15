#include "game/pgn_reader.h"

#include <algorithm>
#include <utility>

#include "notation/fen.h"
#include "notation/san.h"
#include "notation/text.h"

namespace jackdaw {
namespace {

enum class Variant : std::uint8_t { kStandard, kChess960, kOther };

Variant parse_variant(std::string_view value) {
  std::string name = to_lower(value);
  std::erase_if(name, [](char c) { return !is_letter(c) && !is_digit(c); });
  for (const std::string_view known :
       {"", "standard", "chess", "normal", "regular", "classical", "fromposition"}) {
    if (name == known) return Variant::kStandard;
  }
  const bool shuffled =
      name == "chess960" || name == "960" || name.starts_with("fischerr") || name == "fischerandom";
  return shuffled ? Variant::kChess960 : Variant::kOther;
}

Error over_limit(std::size_t limit, std::string_view what) {
  return {concat({"The game has more than ", std::to_string(limit), " ", what})};
}

// Turns the tokens of one game into its record.
class RecordBuilder {
 public:
  explicit RecordBuilder(PgnGame& game) : game_(game), tree_(game.record.tree), line_{game.record.start} {}

  bool in_variation() const { return !outer_lines_.empty(); }
  // Only in a variation.
  std::size_t variation_offset() const { return line_.offset; }

  std::optional<Error> add(const PgnToken& token) {
    switch (token.kind) {
      case PgnToken::kTag:
        return add_tag(token.tag_name, token.text);
      case PgnToken::kMove: {
        const Result<Move> move = parse_san(line_.position, token.text);
        return move ? add_move(*move) : move.error();
      }
      case PgnToken::kNullMove:
        return line_.position.in_check() ? Error{"A side in check cannot pass"} : add_move(Move::null());
      case PgnToken::kComment:
        add_comment(token.text);
        return std::nullopt;
      case PgnToken::kNag:
        annotation_at_hand().nags.push_back(token.nag);
        return std::nullopt;
      case PgnToken::kOpen:
        return open_variation(token.offset);
      case PgnToken::kClose:
        return close_variation();
      case PgnToken::kResult:
        add_result(token.text);
        return std::nullopt;
      default:
        return Error{concat({token.cause, quote(token.text)})};
    }
  }

  void finish() {
    const Line& main = in_variation() ? outer_lines_.front() : line_;
    game_.plies = main.ply;
    game_.final_position = main.position;
  }

 private:
  struct Line {
    Position position;
    NodeId node = NodeId::kRoot;
    int ply = 0;
    // Of the line's last move; empty before its first.
    std::optional<Position::Undo> undo = std::nullopt;
    // Where its bracket opens.
    std::size_t offset = 0;
  };

  std::optional<Error> add_tag(std::string_view name, std::string_view value) {
    Record& record = game_.record;
    if (record.tags.size() >= kMaxTags) return over_limit(kMaxTags, "tags");
    record.tags.set(name, value);
    if (name == "Variant") {
      const Variant variant = parse_variant(value);
      if (variant == Variant::kOther)
        return Error{concat({"The variant ", quote(value), " is not supported"})};
      record.chess960 |= variant == Variant::kChess960;
    } else if (name == "FEN") {
      const Result<Position> start = parse_fen(value);
      if (!start) return Error{concat({"The FEN tag is not valid. ", start.error().message})};
      record.start = line_.position = *start;
      record.chess960 |= start->has_chess960_castling();
    }
    return std::nullopt;
  }

  std::optional<Error> add_move(Move move) {
    if (line_.ply >= kMaxPlies) return over_limit(kMaxPlies, "half-moves");
    line_.node = tree_.add_child(line_.node, move);
    line_.undo = make_recorded(line_.position, move);
    ++line_.ply;
    if (opening_) tree_.annotate(line_.node) = *std::exchange(opening_, std::nullopt);
    return std::nullopt;
  }

  bool opens_variation() const { return in_variation() && !line_.undo; }

  Annotation& annotation_at_hand() {
    if (!opens_variation()) return tree_.annotate(line_.node);
    if (!opening_) opening_.emplace();
    return *opening_;
  }

  void add_comment(std::string_view text) {
    if (text.empty()) return;
    Annotation& annotation = annotation_at_hand();
    (opens_variation() ? annotation.comments_before : annotation.comments).emplace_back(text);
  }

  // A variation replaces the move before it.
  std::optional<Error> open_variation(std::size_t offset) {
    if (!line_.undo) return Error{"A variation must follow a move"};
    if (outer_lines_.size() >= kMaxNesting) return over_limit(kMaxNesting, "levels of variations");
    const NodeId parent = tree_.parent(line_.node);
    if (tree_.child_count(parent) >= kMaxAlternatives)
      return over_limit(kMaxAlternatives, "variations of one move");
    outer_lines_.push_back(line_);
    unmake_recorded(line_.position, tree_.move(line_.node), *line_.undo);
    line_ = {line_.position, parent, line_.ply - 1, std::nullopt, offset};
    return std::nullopt;
  }

  std::optional<Error> close_variation() {
    if (!in_variation()) return Error{"This \")\" closes no variation"};
    line_ = outer_lines_.back();
    outer_lines_.pop_back();
    // The comments of a variation without moves go to the move before it.
    if (const std::optional<Annotation> orphan = std::exchange(opening_, std::nullopt)) {
      for (const std::string& comment : orphan->comments_before) add_comment(comment);
    }
    return std::nullopt;
  }

  // Where the tag and the marker disagree, the tag stands.
  void add_result(std::string_view result) {
    Tags& tags = game_.record.tags;
    if (is_final_result(result) && !is_final_result(tags.get("Result"))) tags.set("Result", result);
  }

  PgnGame& game_;
  MoveTree& tree_;
  Line line_;
  std::vector<Line> outer_lines_;
  // What comes before a variation's first move.
  std::optional<Annotation> opening_;
};

bool has_blank_line(std::string_view gap) {
  return std::count(gap.begin(), gap.end(), '\n') > 1 || std::count(gap.begin(), gap.end(), '\r') > 1;
}

// Finds where one game ends, and feeds its tokens to a builder until the first fault.
class GameScanner {
 public:
  GameScanner(std::string_view input, PgnLexer& lexer, LineCounter& lines, PgnGame& game)
      : input_(input), lexer_(lexer), lines_(lines), game_(game), builder_(game) {}

  // False if what it read is no game: a title above the next game's tags, or nothing but comments.
  bool scan() {
    PgnToken token = lexer_.next();
    start_ = end_ = token.offset;
    for (; token.kind != PgnToken::kEnd && !starts_next_game(token); token = lexer_.next()) {
      end_ = lexer_.offset();
      // Annotators also give results to variations.
      if (token.kind == PgnToken::kResult && builder_.in_variation() && lexer_.next_is(')')) continue;
      take(token);
      if (token.kind == PgnToken::kResult) break;
    }
    lexer_.rewind(token.kind == PgnToken::kTag ? token.offset : lexer_.offset());
    if (builder_.in_variation()) fail(builder_.variation_offset(), {"This variation is never closed"});
    builder_.finish();
    game_.text = input_.substr(start_, end_ - start_);
    return is_prose_ ? token.kind != PgnToken::kTag : in_movetext_ || has_tags_ || game_.error.has_value();
  }

 private:
  bool starts_next_game(const PgnToken& token) const {
    if (token.kind != PgnToken::kTag) return false;
    // A game may have tags and nothing else.
    return in_movetext_ || (game_.record.tags.contains(token.tag_name) &&
                            has_blank_line(input_.substr(end_, token.offset - end_)));
  }

  void take(const PgnToken& token) {
    const bool is_tag = input_[token.offset] == '[';
    if (!in_movetext_ && !has_tags_ && token.kind == PgnToken::kMove)
      is_prose_ = !looks_like_move(token.text);
    has_tags_ |= is_tag;
    in_movetext_ |= !is_tag && token.kind != PgnToken::kComment;
    if (game_.error) return;
    if (end_ - start_ > kMaxGameBytes) {
      fail(token.offset, over_limit(kMaxGameBytes >> 20, "MB of text"));
    } else if (std::optional<Error> error = builder_.add(token)) {
      fail(token.offset, std::move(*error));
    }
  }

  void fail(std::size_t offset, Error error) {
    if (!game_.error) game_.error = {lines_.place_of(offset), std::move(error.message)};
  }

  std::string_view input_;
  PgnLexer& lexer_;
  LineCounter& lines_;
  PgnGame& game_;
  RecordBuilder builder_;
  std::size_t start_ = 0;
  std::size_t end_ = 0;
  bool has_tags_ = false;
  bool in_movetext_ = false;
  bool is_prose_ = false;
};

}  // namespace

std::optional<PgnGame> PgnReader::next() {
  while (lexer_.offset() < input_.size()) {
    PgnGame game;
    if (GameScanner(input_, lexer_, lines_, game).scan()) return game;
  }
  return std::nullopt;
}

Result<Game> parse_pgn(std::string_view text) {
  std::optional<PgnGame> game = PgnReader(text).next();
  if (!game) return Error{"The text holds no game"};
  if (!game->error) return Game(std::move(game->record));
  const auto& [place, message] = *game->error;
  return Error{concat(
      {"Line ", std::to_string(place.line), ", column ", std::to_string(place.column), ": ", message})};
}

}  // namespace jackdaw

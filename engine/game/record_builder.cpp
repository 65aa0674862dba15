#include "game/record_builder.h"

#include <utility>

#include "notation/comment.h"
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

}  // namespace

Error over_limit(std::size_t limit, std::string_view what) {
  return {concat({"The game has more than ", std::to_string(limit), " ", what})};
}

std::optional<Error> RecordBuilder::add(const PgnToken& token) {
  switch (token.kind) {
    case PgnToken::kTag:
      return add_tag(token.tag_name, token.text);
    case PgnToken::kMove:
      return add_move(parse_san(line_.position, token.text));
    case PgnToken::kNullMove:
      return add_move(find_pass(line_.position));
    case PgnToken::kComment:
      add_comment(token.text);
      return std::nullopt;
    case PgnToken::kNag:
      if (comments_ == PgnReader::Comments::kKeep) annotation_at_hand().nags.push_back(token.nag);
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

void RecordBuilder::finish() {
  const Line& main = in_variation() ? outer_lines_.front() : line_;
  game_.plies = main.ply;
  game_.final_position = main.position;
}

std::optional<Error> RecordBuilder::add_tag(std::string_view name, std::string_view value) {
  Record& record = game_.record;
  if (record.tags.size() >= kMaxTags) return over_limit(kMaxTags, "tags");
  if (name == "Variant") {
    const Variant variant = parse_variant(value);
    if (variant == Variant::kOther) return Error{concat({"The variant ", quote(value), " is not supported"})};
    record.chess960 |= variant == Variant::kChess960;
  } else if (name == "Result") {
    record.tags.set(name, replace_lookalikes(value));
    return std::nullopt;
  } else if (is_fen_tag(name)) {
    name = "FEN";
    const Result<Position> start = parse_fen(value);
    if (!start) return Error{concat({"The FEN tag is not valid. ", start.error().message})};
    record.start = line_.position = *start;
    record.chess960 |= start->has_chess960_castling();
  }
  // A refused tag is left out, so that what is salvaged of the game can be read again.
  record.tags.set(name, value);
  return std::nullopt;
}

std::optional<Error> RecordBuilder::add_move(const Result<Move>& move) {
  if (!move) return move.error();
  if (line_.ply >= kMaxPlies) return over_limit(kMaxPlies, "half-moves");
  line_.node = tree_.add_child(line_.node, *move);
  line_.undo = make_recorded(line_.position, *move);
  ++line_.ply;
  if (opening_) tree_.annotate(line_.node) = *std::exchange(opening_, std::nullopt);
  return std::nullopt;
}

Annotation& RecordBuilder::annotation_at_hand() {
  if (!opens_variation()) return tree_.annotate(line_.node);
  if (!opening_) opening_.emplace();
  return *opening_;
}

void RecordBuilder::add_comment(std::string_view text) {
  if (text.empty() || comments_ == PgnReader::Comments::kSkip) return;
  Annotation& annotation = annotation_at_hand();
  append_comment(opens_variation() ? annotation.comment_before : annotation.comment, text);
}

// A variation replaces the move before it.
std::optional<Error> RecordBuilder::open_variation(std::size_t offset) {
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

std::optional<Error> RecordBuilder::close_variation() {
  if (!in_variation()) return Error{"This \")\" closes no variation"};
  line_ = outer_lines_.back();
  outer_lines_.pop_back();
  // The comments of a variation without moves go to the move before it.
  if (const std::optional<Annotation> orphan = std::exchange(opening_, std::nullopt)) {
    add_comment(orphan->comment_before);
  }
  return std::nullopt;
}

// Where the tag and the marker disagree, the tag stands.
void RecordBuilder::add_result(std::string_view result) {
  Tags& tags = game_.record.tags;
  if (is_final_result(result) && !is_final_result(tags.get("Result"))) tags.set("Result", result);
}

}  // namespace jackdaw

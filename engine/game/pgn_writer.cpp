#include "game/pgn_writer.h"

#include <algorithm>

#include "notation/pgn_lexer.h"
#include "notation/san.h"
#include "notation/text.h"

namespace jackdaw {
namespace {

class MovetextWriter {
 public:
  MovetextWriter(const Record& record, std::string& pgn)
      : tree_(record.tree), cursor_(record.start), pgn_(pgn), line_start_(pgn.size()) {}

  // Walks the tree by its links. The cursor stands before `node` whenever that is written.
  void write_moves() {
    write_annotation(NodeId::kRoot);
    NodeId node = tree_.first_child(NodeId::kRoot);
    while (node != NodeId::kNone) {
      write_move(node);
      node = tree_.starts_variation(node) ? continue_line(node) : after_alternative(node);
      while (node == NodeId::kNone && !open_variations_.empty()) node = after_alternative(close_variation());
    }
  }

  void write_word(std::string_view word) {
    constexpr std::size_t kLongestLine = 79;
    const std::string_view bracket = opens_variation_ ? "(" : "";
    if (pgn_.size() - line_start_ + 1 + bracket.size() + word.size() > kLongestLine) end_line();
    if (pgn_.size() > line_start_) pgn_ += ' ';
    pgn_ += bracket;
    pgn_ += word;
    opens_variation_ = false;
  }

 private:
  NodeId continue_line(NodeId node) {
    cursor_.enter(tree_, node);
    return tree_.first_child(node);
  }

  // The next variation of a move; after the last, the move that follows the main one.
  NodeId after_alternative(NodeId node) {
    const NodeId sibling = tree_.next_sibling(node);
    if (sibling == NodeId::kNone) return continue_line(tree_.first_child(tree_.parent(node)));
    open_variations_.push_back(sibling);
    opens_variation_ = needs_number_ = true;
    return sibling;
  }

  // Returns its first move.
  NodeId close_variation() {
    const NodeId first = open_variations_.back();
    open_variations_.pop_back();
    while (cursor_.node() != tree_.parent(first)) cursor_.back();
    pgn_ += ')';
    needs_number_ = true;
    return first;
  }

  void write_move(NodeId node) {
    write_comment(tree_.annotation(node).comment_before);
    const Position& position = cursor_.position();
    const std::string san = make_san(position, tree_.move(node));
    if (position.turn() == kWhite || needs_number_) {
      write_word(concat(
          {std::to_string(position.fullmove_number()), position.turn() == kWhite ? ". " : "... ", san}));
    } else {
      write_word(san);
    }
    needs_number_ = false;
    write_annotation(node);
  }

  void write_annotation(NodeId node) {
    const Annotation& annotation = tree_.annotation(node);
    for (const int nag : annotation.nags) write_word(concat({"$", std::to_string(nag)}));
    needs_number_ |= !annotation.nags.empty();
    write_comment(annotation.comment);
  }

  void write_comment(std::string comment) {
    if (comment.empty()) return;
    needs_number_ = true;
    if (comment.contains('}') || swallows_a_game(comment)) {
      // It would not be read back from between braces.
      std::replace_if(comment.begin(), comment.end(), is_line_end, ' ');
      write_word(concat({"; ", comment}));
      end_line();
    } else if (pgn_.back() == '}' && !opens_variation_) {
      // Some readers take only one comment between two moves.
      pgn_.pop_back();
      pgn_ += concat({comment, " }"});
    } else {
      write_word(concat({"{ ", comment, " }"}));
    }
  }

  void end_line() {
    if (pgn_.size() > line_start_) pgn_ += '\n';
    line_start_ = pgn_.size();
  }

  const MoveTree& tree_;
  Cursor cursor_;
  std::string& pgn_;
  std::size_t line_start_;
  // The first move of each.
  std::vector<NodeId> open_variations_;
  bool opens_variation_ = false;
  bool needs_number_ = true;
};

}  // namespace

Tags export_tags(const Game& game) {
  Tags tags;
  for (const std::string_view name : {"Event", "Site", "Date", "Round", "White", "Black", "Result"}) {
    tags.set(name, name == "Date" ? "????.??.??" : "?");
  }
  const std::size_t roster = tags.size();
  for (const Tag& tag : game.record().tags) tags.set(tag.name, tag.value);
  tags.sort_from(roster);
  tags.set("Result", result_text(game.outcome()));
  return tags;
}

std::string make_pgn(const Game& game) {
  const Tags tags = export_tags(game);
  std::string pgn = tags.text();
  pgn += '\n';
  MovetextWriter writer(game.record(), pgn);
  writer.write_moves();
  writer.write_word(tags.get("Result"));
  pgn += '\n';
  return pgn;
}

}  // namespace jackdaw

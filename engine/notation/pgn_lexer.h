#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace jackdaw {

// The views last until the next token is read.
struct PgnToken {
  enum Kind : std::uint8_t { kEnd, kTag, kMove, kNullMove, kComment, kNag, kOpen, kClose, kResult, kFault };

  Kind kind = kEnd;
  std::uint8_t nag = 0;
  // Where it starts in the input.
  std::size_t offset = 0;
  // A tag's value, a move, a comment, a result in its standard spelling, or what is at fault.
  std::string_view text;
  std::string_view tag_name;
  // The start of a fault's message, which `text` completes.
  std::string_view cause;
};

// Whether a comment seems to be unclosed, and to run on to the end of one in a later game.
bool swallows_a_game(std::string_view comment);

// Splits UTF-8 PGN into tokens in one pass. It drops move numbers, and always gets past a fault.
class PgnLexer {
 public:
  explicit PgnLexer(std::string_view input) : input_(input) {}

  PgnToken next();
  // Just after the last token.
  std::size_t offset() const { return offset_; }
  void rewind(std::size_t offset) { offset_ = offset; }
  // Whether the next token starts with this character.
  bool next_is(char c);
  // Whether a comment comes next, on the same line.
  bool comment_follows();

 private:
  std::string_view rest() const { return input_.substr(offset_); }
  template <typename Predicate>
  std::string_view take_while(Predicate fits);
  bool at_line_start() const;
  void skip_filler();
  std::string_view take_word();
  std::string_view take_typographic_word(std::size_t start);

  // False, having passed over no more than spaces, at anything else.
  bool read_plain_move(PgnToken& token);
  bool read_plain_comment(PgnToken& token);
  void read_tag(PgnToken& token);
  // Straight or curly.
  bool skip_quote();
  bool take_tag_value(bool curly);
  void read_brace_comment(PgnToken& token);
  void read_nag(std::string_view number, PgnToken& token);
  // False for a word that says nothing, such as a move number.
  bool read_word(PgnToken& token);

  std::string_view input_;
  std::size_t offset_ = 0;
  // Holds a token's text where it differs from the input.
  std::string buffer_;
  // Each "{" before this offset is known to be unclosed, which spares it a long search.
  std::size_t unclosed_until_ = 0;
};

}  // namespace jackdaw

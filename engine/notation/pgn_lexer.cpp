#include "notation/pgn_lexer.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

#include "notation/names.h"
#include "notation/text.h"

namespace jackdaw {
namespace {

// The ASCII characters that can be part of a move, a move number, a result or an evaluation sign.
constexpr std::array<bool, 256> kInWord = [] {
  std::array<bool, 256> table = {};
  for (int c = '!'; c < 0x7f; ++c) table[c] = true;
  for (const char c : std::string_view("{}()[];$*!?.,<")) table[static_cast<unsigned char>(c)] = false;
  return table;
}();

bool in_word(char c) { return kInWord[static_cast<unsigned char>(c)]; }
bool in_line(char c) { return !is_line_end(c); }
bool is_blank(char c) { return c == ' ' || c == '\t'; }
bool is_filler(char c) { return is_space(c) || c == '.' || c == ','; }

struct Glyph {
  std::string_view text;
  std::uint8_t nag;
};

constexpr Glyph kGlyphs[] = {{"!", 1},   {"?", 2},    {"!!", 3},   {"??", 4},   {"!?", 5},
                             {"?!", 6},  {"=", 10},   {"~", 13},   {"+=", 14},  {"+/=", 14},
                             {"=+", 15}, {"=/+", 15}, {"+/-", 16}, {"-/+", 17}, {"+-", 18},
                             {"-+", 19}, {"N", 146},  {"RR", 145}, {"inf", 13}};

void fault(PgnToken& token, std::string_view cause, std::string_view text) {
  token.kind = PgnToken::kFault;
  token.cause = cause;
  token.text = text;
}

bool read_glyph(std::string_view text, PgnToken& token) {
  for (const Glyph& glyph : kGlyphs) {
    if (glyph.text != text) continue;
    token.kind = PgnToken::kNag;
    token.nag = glyph.nag;
    return true;
  }
  return false;
}

// The standard spelling; empty if the word is no result.
std::string_view result_of(std::string_view word) {
  if (word == "1-0" || word == "1:0") return "1-0";
  if (word == "0-1" || word == "0:1") return "0-1";
  if (word == "1/2-1/2" || word == "1/2:1/2" || word == "1/2") return "1/2-1/2";
  return {};
}

// The standard has no escapes in comments, but some programs write "\}". It is taken for one only where the
// next brace on the line would otherwise close nothing.
std::size_t find_comment_end(std::string_view input, std::size_t start) {
  std::size_t end = input.find('}', start);
  while (end != std::string_view::npos && input[end - 1] == '\\') {
    const std::size_t next = input.find_first_of("{}\r\n", end + 1);
    if (next == std::string_view::npos || input[next] != '}') break;
    end = next;
  }
  return end;
}

// What a blog's editor leaves between lines.
bool starts_with_html_break(std::string_view text) {
  const std::string start = to_lower(text.substr(0, 6));
  constexpr std::string_view kBreaks[] = {"<br>", "<br/>", "<br />", "<p>", "</p>"};
  return std::ranges::any_of(kBreaks, [&start](auto tag) { return start.starts_with(tag); });
}

}  // namespace

bool swallows_a_game(std::string_view comment) {
  const std::size_t brace = comment.find('{');
  return brace != std::string_view::npos && comment.find("\n[Event \"") < comment.rfind('{');
}

template <typename Predicate>
std::string_view PgnLexer::take_while(Predicate fits) {
  const char* start = input_.data() + offset_;
  const auto size =
      static_cast<std::size_t>(std::find_if_not(start, input_.data() + input_.size(), fits) - start);
  offset_ += size;
  return {start, size};
}

// Nearly every token is a move such as " 12. Nxe4+", which needs none of the checks that other words do.
bool PgnLexer::read_plain_move(PgnToken& token) {
  const char* const end = input_.data() + input_.size();
  const char* at = input_.data() + offset_;
  while (at != end && is_space(*at)) ++at;
  offset_ = at - input_.data();
  if (at != end && *at >= '1' && *at <= '9') {
    while (at != end && is_digit(*at)) ++at;
    if (at == end || *at != '.') return false;
    while (at != end && (*at == '.' || is_space(*at))) ++at;
  }
  if (at == end || !is_letter(*at)) return false;
  const char* const start = at;
  while (at != end && in_word(*at)) ++at;
  const bool ends_as_move = is_rank_digit(at[-1]) || at[-1] == '+';
  if (!ends_as_move || at == end || (!is_space(*at) && *at != ')' && *at != '?')) return false;
  token.kind = PgnToken::kMove;
  token.offset = start - input_.data();
  token.text = {start, at};
  offset_ = at - input_.data();
  return true;
}

// In an annotated game the other tokens are comments with no brace or escape inside. Sixteen bytes are
// searched at a time.
bool PgnLexer::read_plain_comment(PgnToken& token) {
  using Bytes = char __attribute__((vector_size(16)));
  if (offset_ == input_.size() || input_[offset_] != '{' || offset_ < unclosed_until_) return false;
  for (std::size_t at = offset_ + 1; at + sizeof(Bytes) <= input_.size(); at += sizeof(Bytes)) {
    Bytes bytes;
    std::memcpy(&bytes, &input_[at], sizeof(bytes));
    const auto [low, high] = std::bit_cast<std::array<std::uint64_t, 2>>((bytes == '{') | (bytes == '}'));
    if ((low | high) == 0) continue;
    const std::size_t end = at + (low != 0 ? std::countr_zero(low) : 64 + std::countr_zero(high)) / 8;
    if (input_[end] != '}' || input_[end - 1] == '\\') return false;
    token.kind = PgnToken::kComment;
    token.offset = offset_;
    token.text = trim(input_.substr(offset_ + 1, end - offset_ - 1));
    offset_ = end + 1;
    return true;
  }
  return false;
}

PgnToken PgnLexer::next() {
  PgnToken token;
  if (read_plain_move(token) || read_plain_comment(token)) return token;
  while (true) {
    skip_filler();
    token.offset = offset_;
    if (offset_ == input_.size()) return token;
    switch (input_[offset_++]) {
      case '[':
        read_tag(token);
        return token;
      case '{':
        read_brace_comment(token);
        return token;
      case ';':
        token.kind = PgnToken::kComment;
        token.text = trim(take_while(in_line));
        return token;
      case '(':
        token.kind = PgnToken::kOpen;
        return token;
      case ')':
        token.kind = PgnToken::kClose;
        return token;
      case '*':
        token.kind = PgnToken::kResult;
        token.text = "*";
        return token;
      case '$':
        read_nag(take_while(is_digit), token);
        return token;
      case '!':
      case '?': {
        --offset_;
        const std::string_view marks = take_while([](char c) { return c == '!' || c == '?'; });
        if (!read_glyph(marks, token)) fault(token, "Unknown annotation ", marks);
        return token;
      }
      default:
        --offset_;
        if (read_word(token)) return token;
    }
  }
}

bool PgnLexer::next_is(char c) {
  skip_filler();
  return rest().starts_with(c);
}

bool PgnLexer::comment_follows() {
  take_while(is_blank);
  return rest().starts_with('{') || rest().starts_with(';');
}

bool PgnLexer::at_line_start() const {
  const std::string_view before = input_.substr(0, offset_);
  return before.empty() || is_line_end(before.back()) || before.ends_with("\ufeff");
}

void PgnLexer::skip_filler() {
  while (offset_ < input_.size()) {
    const char c = input_[offset_];
    // Markdown escapes the dollar sign of a NAG.
    if (is_filler(c) || (c == '\\' && rest().starts_with("\\$"))) {
      ++offset_;
    } else if (c == '%' && at_line_start()) {
      take_while(in_line);
    } else if (c == '<' && starts_with_html_break(rest())) {
      offset_ = input_.find('>', offset_) + 1;
    } else {
      const Lookalike* lookalike = is_ascii(c) ? nullptr : find_lookalike(rest());
      if (lookalike == nullptr || (!lookalike->plain.empty() && !is_filler(lookalike->plain[0]))) return;
      offset_ += lookalike->typographic.size();
    }
  }
}

std::string_view PgnLexer::take_word() {
  const std::size_t start = offset_;
  while (offset_ < input_.size() && in_word(input_[offset_])) ++offset_;
  if (offset_ < input_.size() && !is_ascii(input_[offset_])) return take_typographic_word(start);
  // The brackets of e8(Q) open no variation.
  const std::string_view after = rest();
  if (after.size() >= 3 && after[0] == '(' && after[2] == ')' && is_letter(after[1])) offset_ += 3;
  return {input_.data() + start, offset_ - start};
}

std::string_view PgnLexer::take_typographic_word(std::size_t start) {
  buffer_ = input_.substr(start, offset_ - start);
  while (offset_ < input_.size() && (in_word(input_[offset_]) || !is_ascii(input_[offset_]))) {
    if (const Lookalike* lookalike = find_lookalike(rest())) {
      if (!lookalike->plain.empty() && !in_word(lookalike->plain[0])) break;
      buffer_ += lookalike->plain;
      offset_ += lookalike->typographic.size();
    } else {
      buffer_ += input_[offset_++];
    }
  }
  return buffer_;
}

bool PgnLexer::read_word(PgnToken& token) {
  std::string_view word = take_word();
  if (word.empty()) {
    const Lookalike* sign = find_lookalike(rest());
    offset_ += sign != nullptr ? sign->typographic.size() : 1;
    if (sign != nullptr) {
      read_nag(sign->plain.substr(1), token);
    } else {
      fault(token, "Unexpected ", input_.substr(token.offset, 1));
    }
    return true;
  }
  if (word.back() == 'e' && rest().starts_with(".p")) {
    word.remove_suffix(1);
    offset_ += 2;
  }
  if (word.empty() || word == "ep" || word == "+" || word == "#") return false;

  const bool castles = word == "00" || word == "000";
  const bool passes = word == "--" || word == "Z0" || word == "0000";
  if (!castles && !passes && std::ranges::all_of(word, is_digit)) return false;
  token.kind = passes ? PgnToken::kNullMove : PgnToken::kMove;
  token.text = word;
  if (is_digit(word[0])) {
    if (const std::string_view result = result_of(word); !result.empty()) {
      token.kind = PgnToken::kResult;
      token.text = result;
    }
  } else if (word.size() == 1 || !is_letter(word[0]) || word == "RR" || word == "inf") {
    read_glyph(word, token);
  }
  return true;
}

void PgnLexer::read_tag(PgnToken& token) {
  take_while(is_space);
  token.tag_name = take_while(
      [](char c) { return is_letter(c) || is_digit(c) || c == '_' || c == '-' || c == '+' || c == '?'; });
  skip_filler();
  const bool curly = !rest().starts_with('"');
  if (!token.tag_name.empty() && skip_quote() && take_tag_value(curly)) {
    token.kind = PgnToken::kTag;
    token.text = buffer_;
    return;
  }
  offset_ = token.offset;
  fault(token, "A tag looks like [Name \"value\"], not ", take_while(in_line));
}

bool PgnLexer::skip_quote() {
  const Lookalike* curly = find_lookalike(rest());
  if (curly != nullptr ? curly->plain != "\"" : !rest().starts_with('"')) return false;
  offset_ += curly != nullptr ? curly->typographic.size() : 1;
  return true;
}

// Exporters often fail to escape quotes and backslashes, so only a quote before "]" ends the value.
bool PgnLexer::take_tag_value(bool curly) {
  buffer_.clear();
  while (offset_ < input_.size() && in_line(input_[offset_])) {
    buffer_ += take_while([](char c) { return c != '"' && c != '\\' && is_ascii(c) && in_line(c); });
    if (offset_ == input_.size() || !in_line(input_[offset_])) break;
    const std::size_t start = offset_;
    const char c = input_[offset_];
    if ((c == '"' || curly) && skip_quote()) {
      const std::size_t after_quote = offset_;
      take_while(is_space);
      if (rest().starts_with(']')) {
        ++offset_;
        return true;
      }
      offset_ = after_quote;
      buffer_ += input_.substr(start, offset_ - start);
      continue;
    }
    ++offset_;
    const std::string_view after = rest();
    const bool ends_line = after.starts_with("\"]") && (after.size() == 2 || is_line_end(after[2]));
    const bool escapes = c == '\\' && (after.starts_with('\\') || after.starts_with('"')) && !ends_line;
    buffer_ += escapes ? input_[offset_++] : c;
  }
  return false;
}

void PgnLexer::read_brace_comment(PgnToken& token) {
  const std::size_t end =
      offset_ < unclosed_until_ ? std::string_view::npos : find_comment_end(input_, offset_);
  if (end == std::string_view::npos || swallows_a_game(input_.substr(offset_, end - offset_))) {
    if (offset_ >= unclosed_until_)
      unclosed_until_ = end == std::string_view::npos ? end : input_.rfind('{', end);
    fault(token, "This comment is never closed: ", input_.substr(token.offset));
    return;
  }
  token.kind = PgnToken::kComment;
  token.text = trim(input_.substr(offset_, end - offset_));
  offset_ = end + 1;
}

void PgnLexer::read_nag(std::string_view number, PgnToken& token) {
  const std::optional<int> nag = parse_count(number);
  if (!nag || *nag > 255) {
    fault(token, "An annotation glyph is $0 to $255, not ",
          input_.substr(token.offset, offset_ - token.offset));
    return;
  }
  token.kind = PgnToken::kNag;
  token.nag = static_cast<std::uint8_t>(*nag);
}

}  // namespace jackdaw

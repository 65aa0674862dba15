#include "notation/fen.h"

#include <algorithm>
#include <charconv>

#include "notation/fen_link.h"
#include "notation/names.h"
#include "notation/text.h"

namespace jackdaw {
namespace {

// Links to chess sites put underscores between the fields.
bool is_separator(char c) { return is_space(c) || c == '_'; }

std::string_view next_field(std::string_view& text) {
  while (!text.empty() && is_separator(text.front())) text.remove_prefix(1);
  const std::string_view field = text.substr(0, std::ranges::find_if(text, is_separator) - text.begin());
  text.remove_prefix(field.size());
  return field;
}

std::optional<Error> read_rank(std::string_view text, int rank, Setup& setup) {
  int file = 0;
  for (const char letter : text) {
    if (letter >= '1' && letter <= '9') {
      file += letter - '0';
      continue;
    }
    const std::size_t piece = kPieceLetters.find(letter);
    if (piece == std::string_view::npos) {
      return Error{concat({"Rank ", std::to_string(rank + 1), " of the FEN, ", quote(text),
                           ", has a character that is not a piece"})};
    }
    if (file < 8) setup.board[make_square(file, rank)] = static_cast<Piece>(piece);
    ++file;
  }
  if (file == 8) return std::nullopt;
  return Error{concat({"Rank ", std::to_string(rank + 1), " of the FEN has ", std::to_string(file),
                       " squares instead of 8"})};
}

std::optional<Error> read_placement(std::string_view field, Setup& setup) {
  if (field.empty()) return Error{"The FEN is empty"};
  if (field.starts_with("http")) return Error{concat({"The link ", quote(field), " holds no FEN"})};
  const auto ranks = static_cast<int>(std::ranges::count(field, '/')) + 1;
  if (ranks != 8)
    return Error{concat({"A FEN has 8 ranks, but ", quote(field), " has ", std::to_string(ranks)})};
  for (int rank = 7; rank >= 0; --rank) {
    if (auto error = read_rank(take_field(field, '/'), rank, setup)) return error;
  }
  return std::nullopt;
}

std::optional<Error> read_turn(std::string_view field, Setup& setup) {
  if (field == "b" || field == "B") {
    setup.turn = kBlack;
  } else if (!field.empty() && field != "w" && field != "W") {
    return Error{concat({"The side to move must be w or b, not ", quote(field)})};
  }
  return std::nullopt;
}

std::optional<Error> read_castling(std::string_view field, Setup& setup) {
  if (field == "-") return std::nullopt;
  for (const char letter : field) {
    const Color color = letter >= 'a' ? kBlack : kWhite;
    const auto lower = static_cast<char>(letter | 32);
    if (lower == 'k' || lower == 'q') {
      setup.castling_rooks |= outer_rook(setup, color, lower == 'k');
    } else if (is_file_letter(lower)) {
      setup.castling_rooks |= bit(relative_square(color, make_square(lower - 'a', 0)));
    } else {
      return Error{concat({"The castling rights must be letters such as KQkq, or -, not ", quote(field)})};
    }
  }
  return std::nullopt;
}

std::optional<Error> read_en_passant(std::string_view field, Setup& setup) {
  if (field.empty() || field == "-") return std::nullopt;
  const std::optional<Square> square = parse_square_name(field);
  if (!square) return Error{concat({"The en passant field must be a square or -, not ", quote(field)})};
  setup.en_passant = *square;
  return std::nullopt;
}

std::optional<Error> read_counter(std::string_view field, std::string_view name, int& counter) {
  if (field.empty()) return std::nullopt;
  const std::optional<int> number = parse_count(field);
  if (!number) {
    return Error{concat({"The ", name, " must be a number from 0 to ", std::to_string(Position::kMaxCounter),
                         ", not ", quote(field)})};
  }
  counter = *number;
  return std::nullopt;
}

// An EPD operation is a word and its operands, and ends with a semicolon.
std::string_view without_operations(std::string_view text) {
  const std::size_t semicolon = text.find(';');
  if (semicolon == std::string_view::npos) return text;
  return text.substr(0, std::find_if(text.begin(), text.begin() + semicolon, is_letter) - text.begin());
}

// Each writer returns the end of what it wrote.
char* write_placement(const Board& position, char* out) {
  for (int rank = 7; rank >= 0; --rank) {
    int next_file = 0;
    for (const Square square : Squares(position.occupied() & rank_mask(rank))) {
      // Written in any case and kept only if there is a gap, which spares a branch that cannot be predicted.
      *out = static_cast<char>('0' + file_of(square) - next_file);
      out += file_of(square) > next_file ? 1 : 0;
      *out++ = kPieceLetters[position.piece_on(square)];
      next_file = file_of(square) + 1;
    }
    *out = static_cast<char>('8' - next_file);
    out += next_file < 8 ? 1 : 0;
    *out++ = rank > 0 ? '/' : ' ';
  }
  return out;
}

char* write_castling(const Board& position, Bitboard castling_rooks, char* out) {
  if (castling_rooks == 0) *out++ = '-';
  for (const Color color : kColors) {
    const Bitboard rooks = position.pieces(color, kRook) & relative_rank_mask(color, 0);
    for (Bitboard left = rooks & castling_rooks; left != 0; left ^= bit(highest(left))) {
      const Square rook = highest(left);
      const bool kingside = rook > position.king(color);
      const bool is_outer = rook == (kingside ? highest(rooks) : lowest(rooks));
      const int letter = !is_outer ? 'A' + file_of(rook) : kingside ? 'K' : 'Q';
      *out++ = static_cast<char>(color == kWhite ? letter : letter | 32);
    }
  }
  return out;
}

char* write_counter(int number, char* out) {
  constexpr int kMostDigits = 10;
  *out++ = ' ';
  return std::to_chars(out, out + kMostDigits, number).ptr;
}

}  // namespace

Bitboard outer_rook(const Setup& setup, Color color, bool kingside) {
  for (int step = 0; step < 8; ++step) {
    const Square square = relative_square(color, make_square(kingside ? 7 - step : step, 0));
    if (setup.board[square] == make_piece(color, kKing)) break;
    if (setup.board[square] == make_piece(color, kRook)) return bit(square);
  }
  return 0;
}

Result<Setup> parse_setup(std::string_view text) {
  if (text.size() > kMaxFenBytes) return Error{"The text is too long to be a FEN: the limit is 4,096 bytes"};
  const std::string plain = unwrap_fen(text);
  std::string_view rest = plain;
  Setup setup;
  for (const auto read : {read_placement, read_turn, read_castling, read_en_passant}) {
    if (auto error = read(next_field(rest), setup))
      return binary_fault(text).empty() ? *error : Error{std::string(binary_fault(text))};
  }
  rest = without_operations(rest);
  if (auto error = read_counter(next_field(rest), "half-move clock", setup.halfmove_clock)) return *error;
  if (auto error = read_counter(next_field(rest), "move number", setup.fullmove_number)) return *error;
  if (!trim(rest).empty())
    return Error{concat({"The FEN goes on after its sixth field: ", quote(trim(rest))})};
  // Collections of puzzles often count from 0.
  setup.fullmove_number = std::max(setup.fullmove_number, 1);
  return setup;
}

Result<Position> parse_fen(std::string_view text) {
  const Result<Setup> setup = parse_setup(text);
  return setup ? Position::from_setup(*setup) : setup.error();
}

std::string_view write_fen(const Board& position, const FenState& state, FenBuffer& buffer) {
  char* out = write_placement(position, buffer.data());
  *out++ = position.turn() == kWhite ? 'w' : 'b';
  *out++ = ' ';
  out = write_castling(position, state.castling_rooks, out);
  *out++ = ' ';
  const Square target = state.en_passant;
  if (target != kNoSquare) *out++ = file_letter(target);
  *out++ = target != kNoSquare ? rank_digit(target) : '-';
  out = write_counter(state.halfmove_clock, out);
  return {buffer.data(), write_counter(state.fullmove_number, out)};
}

bool looks_like_fen(std::string_view text) {
  const std::string plain = unwrap_fen(text.substr(0, kMaxFenBytes));
  std::string_view rest = plain;
  const std::string_view first = next_field(rest);
  // The only slashes that can open a PGN are those of a draw, or are inside a tag or comment.
  return first.contains('/') && first != "1/2-1/2" && first.find_first_of("[{;%.") == std::string_view::npos;
}

}  // namespace jackdaw

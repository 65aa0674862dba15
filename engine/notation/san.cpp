#include "notation/san.h"

#include <array>

#include "chess/movegen.h"
#include "notation/names.h"
#include "notation/text.h"
#include "notation/uci_move.h"

namespace jackdaw {
namespace {

// What the text of a move says, before a position is consulted.
struct Pattern {
  // kNoPieceType where no letter names the piece.
  PieceType piece = kNoPieceType;
  Bitboard origins = kAllSquares;
  Square to = kNoSquare;
  PieceType promotion = kNoPieceType;
};

std::string_view without_marks(std::string_view text) {
  const auto is_mark = [](char c) { return c == '+' || c == '#' || c == '!' || c == '?'; };
  while (!text.empty() && is_mark(text.back())) text.remove_suffix(1);
  if (text.ends_with("ep")) text.remove_suffix(2);
  return text;
}

// 2 for O-O, 3 for O-O-O, otherwise 0.
int castling_length(std::string_view text) {
  int letters = 0;
  for (const char c : text) {
    if (c == 'O' || c == '0' || c == 'o') {
      ++letters;
    } else if (c != '-') {
      return 0;
    }
  }
  return letters == 2 || letters == 3 ? letters : 0;
}

// Reads from the right, where the parts are least in doubt.
std::optional<Pattern> parse_pattern(std::string_view text) {
  const auto take_if = [&text](auto fits) {
    if (text.empty() || !fits(text.back())) return '\0';
    const char taken = text.back();
    text.remove_suffix(1);
    return taken;
  };
  const auto is_piece = [](char c) { return parse_piece_type(c) != kNoPieceType; };

  Pattern pattern;
  take_if([](char c) { return c == ')'; });
  if (const char letter = take_if([](char c) { return is_letter(c); })) {
    if (!is_piece(letter)) return std::nullopt;
    pattern.promotion = parse_piece_type(letter);
    take_if([](char c) { return c == '=' || c == '/' || c == '('; });
  }
  const char rank = take_if(is_rank_digit);
  // A phone's keyboard makes "E4" of "e4".
  const char file = take_if([](char c) { return is_file_letter(static_cast<char>(c | 32)); });
  if (rank == '\0' || file == '\0') return std::nullopt;
  pattern.to = make_square((file | 32) - 'a', rank - '1');
  take_if([](char c) { return c == 'x' || c == 'X' || c == '-' || c == ':'; });
  if (const char from = take_if(is_rank_digit)) pattern.origins &= rank_mask(from - '1');
  if (const char from = take_if(is_file_letter)) pattern.origins &= file_mask(from - 'a');
  if (const char letter = take_if(is_piece)) pattern.piece = parse_piece_type(letter);
  if (!text.empty()) return std::nullopt;
  return pattern;
}

Move pawn_move(const Position& position, Square from, Square to) {
  if (relative_rank(position.turn(), to) == 7) return Move::promoting(from, to, kQueen);
  return {from, to, to == position.en_passant() ? Move::kEnPassant : Move::kNormal};
}

// The squares among `origins` from which a piece of this type can legally move to `to`.
Bitboard legal_origins(const Position& position, PieceType type, Square to, Bitboard origins) {
  const Color us = position.turn();
  origins &= position.pieces(us, type);
  // Attacks are symmetric, and a pawn's are the reverse of an enemy pawn's.
  Bitboard reach = attacks(make_piece(~us, type), to, position.occupied());
  if (type == kPawn) reach |= file_mask(file_of(to));
  Bitboard legal = 0;
  for (const Square from : Squares(origins & reach)) {
    if (is_legal(position, type == kPawn ? pawn_move(position, from, to) : Move(from, to)))
      legal |= bit(from);
  }
  return legal;
}

Error illegal(const Position& position, std::string_view text) {
  return {concat({quote(text), " is not a legal move for ", side_name(position.turn())})};
}

Result<Move> find_castling(const Position& position, bool kingside, std::string_view text) {
  const Color us = position.turn();
  for (const Square rook : Squares(position.castling_rooks() & position.pieces(us))) {
    const Move move(position.king(us), rook, Move::kCastling);
    if (move.is_kingside() == kingside && is_legal(position, move)) return move;
  }
  return illegal(position, text);
}

// Where the pieces stand that the pattern could mean.
Bitboard matching_origins(const Position& position, const Pattern& pattern) {
  if (pattern.piece != kNoPieceType && pattern.piece != kPawn) {
    return legal_origins(position, pattern.piece, pattern.to, pattern.origins);
  }
  // With both squares and no letter, as in UCI, any piece may be meant.
  if (pattern.piece == kNoPieceType && !several(pattern.origins)) return pattern.origins;
  const Bitboard files = pattern.origins == kAllSquares ? file_mask(file_of(pattern.to)) : pattern.origins;
  const Bitboard pawns = legal_origins(position, kPawn, pattern.to, files);
  // A lower-case b is a file if a pawn fits, and otherwise a bishop.
  if (pawns == 0 && pattern.piece == kNoPieceType && pattern.origins == file_mask(1)) {
    return legal_origins(position, kBishop, pattern.to, kAllSquares);
  }
  return pawns;
}

// By the letter that starts a move in standard SAN.
constexpr std::array<PieceType, 256> kMoverOfLetter = [] {
  std::array<PieceType, 256> table = {};
  table.fill(kNoPieceType);
  for (char file = 'a'; file <= 'h'; ++file) table[file] = kPawn;
  for (const PieceType type : {kKnight, kBishop, kRook, kQueen, kKing}) table[upper_letter(type)] = type;
  return table;
}();

// The quick way for most moves: "e4", "exd5", "Nf3", "Nxf3+" and "Nbd7" where one piece alone is in reach.
// Else Move::none().
Move find_plain_move(const Position& position, std::string_view text) {
  const std::size_t size = text.size() - static_cast<std::size_t>(text.ends_with('+'));
  if (size < 2 || size > 4) return Move::none();
  const std::optional<Square> to = parse_square_name({text.data() + size - 2, 2});
  const PieceType type = kMoverOfLetter[static_cast<unsigned char>(text[0])];
  if (!to || type == kNoPieceType) return Move::none();

  const Color us = position.turn();
  const bool is_pawn = type == kPawn;
  Bitboard origins = position.pieces(us, type);
  if (size == 4 && text[1] != 'x') {
    if (is_pawn || !is_file_letter(text[1])) return Move::none();
    origins &= file_mask(text[1] - 'a');
  }
  if (is_pawn && size == 3) return Move::none();
  origins &= is_pawn ? file_mask(text[0] - 'a') : attacks(make_piece(us, type), *to, position.occupied());
  if (origins == 0 || several(origins)) return Move::none();
  const Move move = is_pawn ? pawn_move(position, lowest(origins), *to) : Move(lowest(origins), *to);
  return move.kind() != Move::kPromotion && is_legal(position, move) ? move : Move::none();
}

Result<Move> parse_any_san(const Position& position, std::string_view text) {
  const std::string_view bare = without_marks(text);
  if (const int length = castling_length(bare)) return find_castling(position, length == 2, text);
  const std::optional<Pattern> pattern = parse_pattern(bare);
  if (!pattern) {
    const bool odd_letter = !bare.empty() && is_letter(bare[0]) && parse_pattern(bare.substr(1));
    return Error{concat({quote(text), " is not a move",
                         odd_letter ? ": pieces are K, Q, R, B and N, and files a to h" : ""})};
  }

  const Bitboard origins = matching_origins(position, *pattern);
  if (origins == 0) return illegal(position, text);
  if (several(origins)) {
    return Error{concat({quote(text), " is ambiguous: it could be from ", make_square_name(lowest(origins)),
                         " or ", make_square_name(highest(origins))})};
  }
  Result<Move> move = find_move(position, lowest(origins), pattern->to, pattern->promotion);
  if (!move) return Error{concat({quote(text), " is not a legal move: ", move.error().message})};
  return move;
}

void append_origin(Square from, Bitboard rivals, std::string& san) {
  if (rivals == 0) return;
  const bool file_is_enough = (rivals & file_mask(file_of(from))) == 0;
  if (file_is_enough || (rivals & rank_mask(rank_of(from))) != 0) san += file_letter(from);
  if (!file_is_enough) san += rank_digit(from);
}

}  // namespace

std::string make_unmarked_san(const Board& position, Move move, Bitboard rivals) {
  if (move.kind() == Move::kCastling) return move.is_kingside() ? "O-O" : "O-O-O";
  const PieceType type = type_of(position.piece_on(move.from()));
  std::string san;
  if (type != kPawn) {
    san += upper_letter(type);
    append_origin(move.from(), rivals, san);
  }
  if (position.is_capture(move)) {
    if (type == kPawn) san += file_letter(move.from());
    san += 'x';
  }
  san += make_square_name(move.to());
  if (move.kind() == Move::kPromotion) {
    san += '=';
    san += upper_letter(move.promotion());
  }
  return san;
}

std::string make_san(const Position& position, Move move) {
  if (move == Move::null()) return "--";
  const PieceType type = type_of(position.piece_on(move.from()));
  const Bitboard rivals = type == kPawn ? 0 : legal_origins(position, type, move.to(), ~bit(move.from()));
  std::string san = make_unmarked_san(position, move, rivals);
  Position after = position;
  after.make(move);
  if (after.in_check()) san += count_legal_moves(after) == 0 ? '#' : '+';
  return san;
}

Result<Move> parse_san(const Position& position, std::string_view text) {
  const Move move = find_plain_move(position, text);
  return move ? move : parse_any_san(position, text);
}

Result<Move> parse_san_or_pass(const Position& position, std::string_view text) {
  const std::string plain = replace_lookalikes(text);
  text = trim(plain);
  return text == "--" || text == "0000" ? find_pass(position) : parse_san(position, text);
}

Result<Move> find_pass(const Position& position) {
  if (position.in_check()) return Error{"A side in check cannot pass"};
  return Move::null();
}

bool looks_like_move(std::string_view text) {
  const std::string_view bare = without_marks(text);
  return castling_length(bare) != 0 || parse_pattern(bare).has_value();
}

}  // namespace jackdaw

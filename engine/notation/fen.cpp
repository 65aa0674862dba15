#include "notation/fen.h"

#include <algorithm>
#include <charconv>

namespace jackdaw {
namespace {

constexpr std::string_view kPieceLetters = "PpNnBbRrQqKk";

std::string_view next_field(std::string_view& text) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  const std::string_view field = text.substr(0, text.find(' '));
  text.remove_prefix(field.size());
  return field;
}

Bitboard outer_rook(const Setup& setup, Color color, bool kingside) {
  for (int step = 0; step < 8; ++step) {
    const Square square = relative_square(color, make_square(kingside ? 7 - step : step, 0));
    if (setup.board[square] == make_piece(color, kKing)) break;
    if (setup.board[square] == make_piece(color, kRook)) return bit(square);
  }
  return 0;
}

}  // namespace

Result<Position> parse_fen(std::string_view text) {
  Setup setup;
  int file = 0;
  int rank = 7;
  for (const char letter : next_field(text)) {
    if (letter == '/' && file == 8 && rank > 0) {
      file = 0;
      --rank;
    } else if (letter >= '1' && letter <= '8') {
      file += letter - '0';
    } else if (const auto piece = kPieceLetters.find(letter); piece != std::string_view::npos && file < 8) {
      setup.board[make_square(file++, rank)] = static_cast<Piece>(piece);
    } else {
      return Error{"The board must have eight ranks of eight squares"};
    }
  }
  if (file != 8 || rank != 0) return Error{"The board must have eight ranks of eight squares"};
  setup.turn = next_field(text) == "b" ? kBlack : kWhite;
  for (const char letter : next_field(text)) {
    const Color color = letter >= 'a' ? kBlack : kWhite;
    const int lower = letter | 32;
    if (lower == 'k' || lower == 'q') setup.castling_rooks |= outer_rook(setup, color, lower == 'k');
    if (lower >= 'a' && lower <= 'h')
      setup.castling_rooks |= bit(relative_square(color, make_square(lower - 'a', 0)));
  }
  if (const auto field = next_field(text); field.size() == 2) {
    setup.en_passant = make_square((field[0] - 'a') & 7, (field[1] - '1') & 7);
  }
  for (int* counter : {&setup.halfmove_clock, &setup.fullmove_number}) {
    const auto field = next_field(text);
    std::from_chars(field.data(), field.data() + field.size(), *counter);
  }
  return Position::from_setup(setup);
}

std::string make_fen(const Position& position) {
  const Setup setup = position.to_setup();
  std::string fen;
  for (int rank = 7; rank >= 0; --rank) {
    for (int file = 0; file < 8; ++file) {
      const Piece piece = position.piece_on(make_square(file, rank));
      if (piece != kNoPiece) {
        fen += kPieceLetters[piece];
      } else if (file > 0 && fen.back() <= '8') {
        ++fen.back();
      } else {
        fen += '1';
      }
    }
    fen += rank > 0 ? '/' : ' ';
  }
  fen += position.turn() == kWhite ? "w " : "b ";
  for (const Color color : kColors) {
    for (int file = 7; file >= 0; --file) {
      const Square rook = relative_square(color, make_square(file, 0));
      if (!contains(position.castling_rooks(), rook)) continue;
      const bool kingside = rook > position.king(color);
      const int letter = outer_rook(setup, color, kingside) != bit(rook) ? 'A' + file : kingside ? 'K' : 'Q';
      fen += static_cast<char>(letter + 32 * color);
    }
  }
  fen += position.castling_rooks() == 0 ? "- " : " ";
  if (position.en_passant() == kNoSquare) {
    fen += '-';
  } else {
    fen += static_cast<char>('a' + file_of(position.en_passant()));
    fen += static_cast<char>('1' + rank_of(position.en_passant()));
  }
  return fen + ' ' + std::to_string(position.halfmove_clock()) + ' ' +
         std::to_string(position.fullmove_number());
}

}  // namespace jackdaw

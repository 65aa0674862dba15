#include "chess/position.h"

#include "chess/validation.h"

namespace jackdaw {

Result<Position> Position::from_setup(const Setup& setup) {
  Position position;
  for (const Square square : Squares(kAllSquares)) {
    if (setup.board[square] == kNoPiece) continue;
    position.put(setup.board[square], square);
    position.toggle_key(setup.board[square], square);
  }
  if (auto error = check_material(position)) return *error;
  if (auto error = check_counters(setup)) return *error;

  position.turn_ = setup.turn;
  if (setup.turn == kBlack) position.state_.key ^= kZobrist.black_to_move;
  position.game_ply_ = 2 * (setup.fullmove_number - 1) + setup.turn;
  position.state_.halfmove_clock = setup.halfmove_clock;
  position.find_checks_and_pins();
  if (auto error = check_checks(position)) return *error;

  position.state_.castling_rooks = usable_castling_rooks(position, setup.castling_rooks);
  for (const Square rook : Squares(position.castling_rooks())) {
    position.state_.key ^= kZobrist.castling_rook[rook];
  }
  if (follows_double_step(position, setup.en_passant)) position.offer_en_passant(setup.en_passant);
  return position;
}

Position Position::start() { return *from_setup(chess960_start(kStandardStartNumber)); }

Setup Position::to_setup() const {
  Setup setup;
  setup.board = board_;
  setup.turn = turn_;
  setup.castling_rooks = castling_rooks();
  setup.en_passant = en_passant();
  setup.halfmove_clock = halfmove_clock();
  setup.fullmove_number = fullmove_number();
  return setup;
}

bool Position::has_chess960_castling() const {
  for (const Square rook : Squares(castling_rooks())) {
    const bool in_corner = file_of(rook) == 0 || file_of(rook) == 7;
    if (!in_corner || file_of(king(color_of(board_[rook]))) != 4) return true;
  }
  return false;
}

inline void Position::toggle_key(Piece piece, Square square) {
  const Key key = kZobrist.piece[piece][square];
  const Key if_pawn = type_of(piece) == kPawn ? key : 0;
  state_.key ^= key;
  state_.pawn_key ^= if_pawn;
  state_.non_pawn_keys[color_of(piece)] ^= key ^ if_pawn;
}

inline void Position::revoke_castling(Bitboard rooks) {
  for (const Square rook : Squares(state_.castling_rooks & rooks)) state_.key ^= kZobrist.castling_rook[rook];
  state_.castling_rooks &= ~rooks;
}

inline void Position::offer_en_passant(Square target) {
  if ((pawn_attacks(~turn_, target) & pieces(turn_, kPawn)) == 0 || en_passant_capturers(target) == 0) return;
  state_.en_passant = target;
  state_.key ^= kZobrist.en_passant_file[file_of(target)];
}

inline void Position::pass_turn() {
  if (state_.en_passant != kNoSquare) {
    state_.key ^= kZobrist.en_passant_file[file_of(state_.en_passant)];
    state_.en_passant = kNoSquare;
  }
  state_.key ^= kZobrist.black_to_move;
  turn_ = ~turn_;
  ++game_ply_;
}

inline void Position::find_checks_and_pins() {
  const KingThreats threats = king_threats();
  state_.checkers = threats.checkers;
  state_.pinned = threats.pinned;
}

Position::Undo Position::make(Move move) {
  const Undo undo = state_;
  const Color us = turn_;
  const Square from = move.from();
  const Piece mover = board_[from];
  const Piece captured = victim(move);
  const auto take_off = [this](Piece piece, Square square) {
    lift(piece, square);
    toggle_key(piece, square);
  };
  const auto set_down = [this](Piece piece, Square square) {
    put(piece, square);
    toggle_key(piece, square);
  };

  take_off(mover, from);
  if (captured != kNoPiece) take_off(captured, move.victim_square());
  if (move.kind() == Move::kCastling) [[unlikely]] {
    take_off(make_piece(us, kRook), move.to());
    set_down(make_piece(us, kRook), move.castled_rook());
    set_down(mover, move.castled_king());
  } else {
    set_down(move.kind() == Move::kPromotion ? make_piece(us, move.promotion()) : mover, move.to());
  }

  const bool is_pawn = type_of(mover) == kPawn;
  state_.captured = captured;
  state_.halfmove_clock = is_pawn || captured != kNoPiece ? 0 : state_.halfmove_clock + 1;
  revoke_castling(bit(from) | bit(move.to()) | (type_of(mover) == kKing ? relative_rank_mask(us, 0) : 0));
  pass_turn();
  if (is_pawn && (from ^ move.to()) == 16) offer_en_passant(offset(from, pawn_step(us)));
  find_checks_and_pins();
  return undo;
}

void Position::unmake(Move move, const Undo& undo) {
  turn_ = ~turn_;
  --game_ply_;
  if (move.kind() == Move::kCastling) [[unlikely]] {
    lift(make_piece(turn_, kKing), move.castled_king());
    lift(make_piece(turn_, kRook), move.castled_rook());
    put(make_piece(turn_, kKing), move.from());
    put(make_piece(turn_, kRook), move.to());
  } else {
    const Piece arrived = board_[move.to()];
    lift(arrived, move.to());
    put(move.kind() == Move::kPromotion ? make_piece(turn_, kPawn) : arrived, move.from());
    if (state_.captured != kNoPiece) put(state_.captured, move.victim_square());
  }
  state_ = undo;
}

Position::Undo Position::make_null() {
  const Undo undo = state_;
  state_.captured = kNoPiece;
  ++state_.halfmove_clock;
  pass_turn();
  find_checks_and_pins();
  return undo;
}

void Position::unmake_null(const Undo& undo) {
  turn_ = ~turn_;
  --game_ply_;
  state_ = undo;
}

}  // namespace jackdaw

#include "arcane/rules/position.h"

#include "arcane/rules/moves.h"
#include "arcane/rules/validation.h"
#include "chess/random.h"
#include "chess/validation.h"

namespace jackdaw::arcane {
namespace {

// Scrambling a whole word of facts is as quick as keeping a key for each, and cannot go stale.
enum class Facts : std::uint8_t { kTotemsAndCrowns = 1, kPortals, kFrozen, kThawing, kCard, kTurn };

constexpr Key hash(Facts facts, std::uint64_t word) {
  return Random(word ^ Random(static_cast<std::uint64_t>(facts)).next()).next();
}

// Arcane has no Chess960 castling.
Bitboard standard_castling_rooks(const Board& board, Bitboard claimed) {
  Bitboard corners = 0;
  for (const Color color : kColors) {
    if (board.king(color) != relative_square(color, kE1)) continue;
    corners |= bit(relative_square(color, kA1)) | bit(relative_square(color, kH1));
  }
  return usable_castling_rooks(board, claimed & corners);
}

}  // namespace

Result<Position> Position::from_setup(const Setup& setup, const Deal& deal) {
  Position position(deal);
  Undo& state = position.state_;
  for (const Square square : Squares(kAllSquares)) {
    const Piece piece = setup.chess.board[square];
    if (piece == kNoPiece) continue;
    position.put(piece, square);
    position.toggle_key(piece, square);
  }
  position.turn_ = setup.chess.turn;
  if (auto error = check_setup(position, setup, deal)) return *error;

  state.magic = setup.magic;
  state.ply = static_cast<std::uint16_t>(2 * (setup.chess.fullmove_number - 1) + setup.chess.turn);
  state.halfmove_clock = setup.chess.halfmove_clock;
  state.castling_rooks = standard_castling_rooks(position, setup.chess.castling_rooks);
  for (const Square rook : Squares(state.castling_rooks)) state.castling_key ^= kZobrist.castling_rook[rook];
  position.hash_hands();
  const Square skipped = setup.chess.en_passant;
  position.begin_turn(follows_double_step(position, skipped) ? skipped : kNoSquare, setup.magic.drafting);
  return position;
}

Setup Position::to_setup() const {
  Setup setup;
  setup.chess.board = board_;
  setup.chess.turn = turn_;
  setup.chess.castling_rooks = castling_rooks();
  setup.chess.en_passant = en_passant();
  setup.chess.halfmove_clock = halfmove_clock();
  setup.chess.fullmove_number = fullmove_number();
  setup.magic = state_.magic;
  return setup;
}

void Position::unmake(Action /*action*/, const Undo& undo) {
  for (int index = state_.change_count; index-- > 0;) {
    const Change change = state_.changes[index];
    change.added ? lift(change.piece, change.square) : put(change.piece, change.square);
  }
  state_ = undo;
  turn_ = static_cast<Color>(ply() & 1);
}

Bitboard Position::begin_turn(Square skipped, bool draft_is_due) {
  const KingThreats threats = king_threats();
  state_.checkers = threats.checkers;
  state_.pinned = threats.pinned;
  const bool threatened = skipped != kNoSquare && (pawn_attacks(~turn_, skipped) & pieces(turn_, kPawn)) != 0;
  const Bitboard capturers = threatened ? en_passant_capturers(skipped) : 0;
  state_.en_passant = capturers != 0 ? skipped : kNoSquare;

  Magic& magic = state_.magic;
  Bitboard thawed = 0;
  if (magic.off || in_check() || !has_move(*this)) {
    magic.off = true;
    thawed = frozen() & pieces(turn_);
    magic.timers.freezes.thaw(thawed);
  }
  if ((capturers & ~frozen()) == 0) state_.en_passant = kNoSquare;
  magic.drafting = draft_is_due && (!magic.off || has_move(*this));
  combine_keys();
  return thawed;
}

// A sum, so that the order of the cards does not count and duplicates do.
void Position::hash_hands() {
  state_.hands_key = 0;
  for (const Color color : kColors) {
    for (const Card card : hand(color)) state_.hands_key += hash(Facts::kCard, 2 * card + color);
  }
}

void Position::combine_keys() {
  const Magic& magic = state_.magic;
  const auto totems = std::bit_cast<std::uint32_t>(magic.totems);
  const auto crowns = std::bit_cast<std::uint32_t>(magic.timers.crowns);
  Key key = pawn_key() ^ non_pawn_key(kWhite) ^ non_pawn_key(kBlack) ^ state_.castling_key ^
            hash(Facts::kTotemsAndCrowns, std::uint64_t{totems} << 32 | crowns);
  if (turn_ == kBlack) key ^= kZobrist.black_to_move;
  if (en_passant() != kNoSquare) key ^= kZobrist.en_passant_file[file_of(en_passant())];
  if (portals() != 0) key ^= hash(Facts::kPortals, portals());
  if (frozen() != 0) {
    key ^= hash(Facts::kFrozen, freezes().lasting(2)) ^
           hash(Facts::kThawing, frozen() ^ freezes().lasting(2) ^ freezes().lasting(3));
  }
  state_.repetition_key = key;

  const std::uint32_t phase = (magic.drafting ? 1 : 0) + (magic.off ? 2 : 0);
  const std::uint32_t timing =
      ply() | phase << 12 | cooldown(kWhite) << 14 | cooldown(kBlack) << 18 | deal_->table().version << 22;
  state_.key = key ^ state_.hands_key ^ hash(Facts::kTurn, std::uint64_t{deal_->number()} << 32 | timing);
}

}  // namespace jackdaw::arcane

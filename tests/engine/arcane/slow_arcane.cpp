#include "arcane/slow_arcane.h"

#include <algorithm>
#include <set>

#include "chess/slow_rules.h"

namespace jackdaw::arcane::reference {
namespace {

int distance(Square one, Square other) {
  return std::max(std::abs(file_of(one) - file_of(other)), std::abs(rank_of(one) - rank_of(other)));
}

bool belongs(Cell cell, Color color) { return cell.piece != kNoPiece && color_of(cell.piece) == color; }

bool is_one_of(Cell cell, std::initializer_list<PieceType> types) {
  return std::ranges::contains(types, type_of(cell.piece));
}

bool is_officer(Cell cell) { return is_one_of(cell, {kKnight, kBishop, kRook, kQueen}); }

Bitboard occupancy(const Cells& cells) {
  Bitboard occupied = 0;
  for (int square = 0; square < 64; ++square) occupied |= Bitboard{cells[square].piece != kNoPiece} << square;
  return occupied;
}

Square find(const Cells& cells, Piece piece) {
  const auto found = std::ranges::find_if(cells, [piece](Cell cell) { return cell.piece == piece; });
  return static_cast<Square>(found - cells.begin());
}

bool is_attacked(const Cells& cells, Square target, Color attacker) {
  const Bitboard occupied = occupancy(cells);
  for (const Square from : Squares(occupied)) {
    if (belongs(cells[from], attacker) && slow::reaches(cells[from].piece, from, target, occupied))
      return true;
  }
  return false;
}

bool is_checked(const Cells& cells, Color color) {
  return is_attacked(cells, find(cells, make_piece(color, kKing)), ~color);
}

Cell pick_up(Cells& cells, Square square) {
  Cell cell = std::exchange(cells[square], {});
  cell.may_castle = false;
  if (type_of(cell.piece) != kKing) return cell;
  for (Cell& other : cells) other.may_castle = other.may_castle && !belongs(other, color_of(cell.piece));
  return cell;
}

void discard(std::vector<Card>& hand, Card card) {
  const auto oldest = std::ranges::find(hand, card);
  if (oldest != hand.end()) hand.erase(oldest);
}

}  // namespace

Model::Model(const Position& position)
    : deal(&position.deal()),
      us(position.turn()),
      ply(position.ply()),
      quiet_plies(position.halfmove_clock()),
      en_passant(position.en_passant()),
      portals(position.portals()),
      drafting(position.is_drafting()),
      plain(position.magic_is_off()) {
  for (const Square square : Squares(kAllSquares)) {
    cells[square] = {position.piece_on(square), static_cast<std::int8_t>(position.freezes().turns(square)), 0,
                     contains(position.castling_rooks(), square)};
  }
  for (const Color color : kColors) {
    totems[color] = position.totem(color);
    hands[color].assign(position.hand(color).begin(), position.hand(color).end());
    cooldowns[color] = position.cooldown(color);
    if (const Crown crown = position.crown(color))
      cells[crown.square].crown = static_cast<std::int8_t>(crown.turns);
  }
}

bool Model::in_check() const { return is_checked(cells, us); }

bool Model::repeats(const Model& other) const {
  return us == other.us && en_passant == other.en_passant && portals == other.portals &&
         totems == other.totems && cells == other.cells;
}

bool Model::in_aura(Color owner, Card kind, Square square) const {
  return totems[owner].card == kind && distance(totems[owner].square, square) <= deal->row(kind).reach;
}

bool Model::can_reach(Square from, Square to, Bitboard occupied) const {
  const Cell mover = cells[from];
  const bool is_empty = cells[to].piece == kNoPiece;
  if (from == to || belongs(cells[to], us)) return false;
  const bool attacks = slow::reaches(mover.piece, from, to, occupied);
  if (type_of(mover.piece) == kPawn) {
    if (attacks) return !is_empty || to == en_passant;
    const Square ahead = offset(from, pawn_step(us));
    return is_empty && cells[ahead].piece == kNoPiece &&
           (to == ahead || (relative_rank(us, from) == 1 && to == offset(ahead, pawn_step(us))));
  }
  if (plain) return attacks;
  if (in_aura(us, kBoostTotem, from) && is_one_of(mover, {kKnight, kBishop, kRook}) && is_empty &&
      distance(from, to) == 1) {
    return true;
  }
  const bool slowed = in_aura(~us, kSlowingTotem, from) && is_one_of(mover, {kBishop, kRook, kQueen});
  return attacks && (!slowed || distance(from, to) <= deal->table().slowed_range);
}

bool Model::can_castle(Square king, Square rook) const {
  if (!belongs(cells[rook], us) || !cells[rook].may_castle || cells[rook].frozen > 0) return false;
  const int step = rook > king ? 1 : -1;
  for (Square square = offset(king, step); square != rook; square = offset(square, step)) {
    if (cells[square].piece != kNoPiece) return false;
  }
  return !is_attacked(cells, king, ~us) && !is_attacked(cells, offset(king, step), ~us) &&
         !is_attacked(cells, offset(king, 2 * step), ~us);
}

Move Model::move_between(Square from, Square to) const {
  if (type_of(cells[from].piece) != kPawn) return {from, to};
  if (relative_rank(us, to) == 7) return Move::promoting(from, to, kQueen);
  return {from, to, to == en_passant ? Move::kEnPassant : Move::kNormal};
}

Square Model::make_move(Move move, Cells& board) const {
  Square arrival = move.to();
  if (!plain && is_officer(board[move.from()]) && contains(portals, arrival)) {
    const Square twin = lowest(portals & ~bit(arrival));
    if (board[twin].piece == kNoPiece) arrival = twin;
  }
  Cell mover = pick_up(board, move.from());
  const Cell other = pick_up(board, move.victim_square());
  if (move.kind() == Move::kPromotion) mover.piece = make_piece(us, move.promotion());
  if (move.kind() == Move::kCastling) {
    board[move.castled_rook()] = other;
    arrival = move.castled_king();
  }
  board[arrival] = mover;
  return arrival;
}

std::vector<Action> Model::moves(bool first_only) const {
  std::vector<Action> found;
  const Bitboard occupied = occupancy(cells);
  for (const Square from : Squares(occupied)) {
    if (!belongs(cells[from], us) || cells[from].frozen > 0) continue;
    for (const Square to : Squares(kAllSquares)) {
      if (type_of(cells[from].piece) == kKing && can_castle(from, to))
        found.emplace_back(Move(from, to, Move::kCastling));
      if (!can_reach(from, to, occupied)) continue;
      const Move move = move_between(from, to);
      Cells after = cells;
      make_move(move, after);
      if (is_checked(after, us)) continue;
      found.emplace_back(move);
      if (first_only) return found;
      if (move.kind() != Move::kPromotion) continue;
      for (const PieceType type : {kKnight, kBishop, kRook})
        found.emplace_back(Move::promoting(from, to, type));
    }
  }
  return found;
}

bool Model::pay(Card card, Square payer, Cells& board) const {
  const SideEffect effect = deal->side_effect(card);
  if (effect == SideEffect::kNone || effect == SideEffect::kClockGift) return payer == kNoSquare;
  if (payer == kNoSquare || !belongs(board[payer], us)) return false;
  if (effect == SideEffect::kFreezeOwn) {
    if (!is_officer(board[payer]) || board[payer].frozen > 0) return false;
    board[payer].frozen = static_cast<std::int8_t>(deal->table().own_freeze_turns);
    return true;
  }
  const bool fits = effect == SideEffect::kSacrificePawn    ? is_one_of(board[payer], {kPawn})
                    : effect == SideEffect::kSacrificeMinor ? is_one_of(board[payer], {kKnight, kBishop})
                                                            : is_one_of(board[payer], {kRook});
  if (fits) board[payer] = {};
  return fits;
}

bool Model::allows(Card card, Square first, Square second, const Cells& board) const {
  const CardRow& row = deal->row(card);
  const auto is_open = [&](Square square, RankSet zone) {
    return board[square].piece == kNoPiece && !contains(portals, square) && totems[kWhite].square != square &&
           totems[kBlack].square != square && (zone >> relative_rank(us, square) & 1) != 0;
  };
  const auto fits = [&](Square square, Color color) {
    return belongs(board[square], color) && (row.pieces >> type_of(board[square].piece) & 1) != 0;
  };
  const auto is_free = [&](Square square) { return fits(square, us) && board[square].frozen == 0; };
  const auto freezes = [&](Square square) { return fits(square, ~us) && board[square].frozen < row.turns; };
  const auto own = [&] { return std::ranges::count_if(board, [&](Cell cell) { return belongs(cell, us); }); };

  switch (card) {
    case kSummonPawn:
      return is_open(first, row.zone) && own() < deal->table().pawn_summoning_limit;
    case kSummonKnight:
      return is_open(first, row.zone) && own() < kMaxPieces;
    case kSummonQueen:
      return is_open(first, row.zone) && own() < kMaxPieces &&
             find(board, make_piece(us, kQueen)) == kNoSquare;
    case kSidestep:
      return is_free(first) && is_open(second, row.zone) && distance(first, second) == 1 &&
             (rank_of(first) == rank_of(second) || second == offset(first, -pawn_step(us)));
    case kTeleport:
      return is_free(first) && is_open(second, row.zone);
    case kSwap:
      return first < second && is_free(first) && is_free(second) && board[first].piece != board[second].piece;
    case kCrown:
    case kReforge:
      return is_free(first);
    case kFreeze:
      return freezes(first);
    case kBlizzard:
      for (const Square square : Squares(first == kA1 ? kAllSquares : 0)) {
        if (freezes(square)) return true;
      }
      return false;
    case kBanish:
      return fits(first, ~us);
    case kPortals:
      return is_open(first, row.zone) && is_open(second, deal->table().twin_portal_zone);
    default:
      return is_open(first, row.zone);
  }
}

// What a spell does to the pieces.
void Model::work(Card card, Square first, Square second, Cells& board) const {
  const auto turns = static_cast<std::int8_t>(deal->row(card).turns);
  if (card == kSummonPawn) board[first] = {make_piece(us, kPawn)};
  if (card == kSummonKnight) board[first] = {make_piece(us, kKnight)};
  if (card == kSummonQueen) board[first] = {make_piece(us, kQueen)};
  if (card == kReforge) board[first] = {make_piece(us, kRook)};
  if (card == kCrown) board[first] = {make_piece(us, kQueen), 0, turns};
  if (card == kBanish) board[first] = {};
  if (card == kFreeze) board[first].frozen = turns;
  if (card == kSidestep || card == kTeleport || card == kSwap) {
    const Cell moved = pick_up(board, first);
    board[first] = pick_up(board, second);
    board[second] = moved;
  }
  if (card != kBlizzard) return;
  for (Cell& cell : board) {
    if (belongs(cell, ~us) && (deal->row(card).pieces >> type_of(cell.piece) & 1) != 0) {
      cell.frozen = std::max(cell.frozen, turns);
    }
  }
}

void Model::add_casts(Card card, Square payer, std::vector<Action>& found) const {
  Cells paid = cells;
  if (!pay(card, payer, paid)) return;
  const bool names_two = card == kSidestep || card == kTeleport || card == kSwap || card == kPortals;
  for (const Square first : Squares(kAllSquares)) {
    for (const Square second : Squares(names_two ? kAllSquares : bit(first))) {
      if (!allows(card, first, second, paid)) continue;
      Cells after = paid;
      work(card, first, second, after);
      if (!is_checked(after, kWhite) && !is_checked(after, kBlack))
        found.push_back(Action::cast(card, first, second, payer));
    }
  }
}

int Model::due_offer() const {
  const CardTable& table = deal->table();
  const int turn = ply / 2 + 1;
  const int since = turn - table.second_draft_turn;
  if (turn == table.first_draft_turn[us]) return 0;
  return turn <= 200 && since >= 0 && since % table.draft_interval == 0 ? 1 + since / table.draft_interval
                                                                        : -1;
}

std::vector<Action> Model::drafts() const {
  std::set<std::uint32_t> distinct;
  for (const Card one : deal->offer(due_offer())) {
    for (const Card other : deal->offer(due_offer())) {
      if (one == other) continue;
      std::vector<Card> pool = hands[us];
      pool.insert(pool.end(), {one, other});
      for (std::size_t first = 0; first < pool.size(); ++first) {
        for (std::size_t second = 0; second < pool.size(); ++second) {
          const Action::CardPair discards = {pool.size() > 5 ? pool[first] : kNoCard,
                                             pool.size() > 6 ? pool[second] : kNoCard};
          if (first != second) distinct.insert(Action::draft({one, other}, discards).bits());
        }
      }
    }
  }
  std::vector<Action> found;
  for (const std::uint32_t bits : distinct) found.push_back(Action::from_bits(bits));
  return found;
}

std::vector<Action> Model::actions() const {
  if (drafting) return drafts();
  std::vector<Action> found = moves(false);
  const auto is_crowned = [this](Cell cell) { return belongs(cell, us) && cell.crown > 0; };
  if (plain || cooldowns[us] > 0 || std::ranges::any_of(cells, is_crowned)) return found;
  for (const Card card : std::set(hands[us].begin(), hands[us].end())) {
    for (int payer = 0; payer <= kNoSquare; ++payer) add_casts(card, static_cast<Square>(payer), found);
  }
  return found;
}

void Model::meet_totem(Square arrival, Cell victim, Square victim_square, Bitboard& newly_frozen) {
  Totem& totem = totems[~us];
  if (totem.square == arrival) totem = {};
  if (!belongs(victim, ~us)) return;
  if (in_aura(~us, kFrostTotem, victim_square) && type_of(cells[arrival].piece) != kKing) {
    cells[arrival].frozen = static_cast<std::int8_t>(deal->row(kFrostTotem).turns);
    newly_frozen |= bit(arrival);
  }
  if (totem.card != kResurrectionTotem || cells[totem.square].piece != kNoPiece) return;
  Cells with_copy = cells;
  with_copy[totem.square] = {victim.crown > 0 ? make_piece(~us, kPawn) : victim.piece};
  if (is_checked(with_copy, us)) return;
  cells = with_copy;
  totem = {};
}

void Model::count_down(Bitboard newly_frozen, bool has_cast) {
  if (!has_cast && cooldowns[us] > 0) --cooldowns[us];
  for (const Square square : Squares(kAllSquares)) {
    Cell& cell = cells[square];
    if (!belongs(cell, us)) continue;
    if (cell.frozen > 0 && !contains(newly_frozen, square)) --cell.frozen;
    if (has_cast || cell.crown == 0 || --cell.crown > 0) continue;
    const Cell queen = cell;
    const int rank = relative_rank(us, square) + 1;
    cell = rank >= 2 && rank <= 5 ? Cell{make_piece(us, kPawn), queen.frozen} : Cell{};
    if (is_checked(cells, us)) cell = {queen.piece, queen.frozen, 1};
  }
}

void Model::begin_turn() {
  us = ~us;
  ++ply;
  plain = false;
  if (in_check() || !has_move()) {
    plain = true;
    for (Cell& cell : cells) {
      if (belongs(cell, us)) cell.frozen = 0;
    }
  }
  drafting = due_offer() >= 0 && has_move();
  if (en_passant == kNoSquare) return;
  const std::vector<Action> found = moves(false);
  const auto takes = [](Action action) { return action.move().kind() == Move::kEnPassant; };
  if (std::ranges::none_of(found, takes)) en_passant = kNoSquare;
}

void Model::play(Action action) {
  if (action.is_draft()) {
    for (const Card card : deal->offer(due_offer())) {
      if (card == action.picks()[0] || card == action.picks()[1]) hands[us].push_back(card);
    }
    for (const Card card : action.discards()) discard(hands[us], card);
    drafting = false;
    return;
  }
  Bitboard newly_frozen = 0;
  en_passant = kNoSquare;
  ++quiet_plies;
  if (action.is_cast()) {
    const Card card = action.card();
    pay(card, action.payer(), cells);
    work(card, action.first(), action.second(), cells);
    if (action.payer() != kNoSquare) newly_frozen = bit(action.payer());
    if (card == kPortals) portals = bit(action.first()) | bit(action.second());
    if (is_totem(card)) totems[us] = {card, action.first()};
    discard(hands[us], card);
    cooldowns[us] = deal->row(card).cooldown;
  } else if (action != Action::null()) {
    const Move move = action.move();
    const Cell victim = cells[move.victim_square()];
    const bool is_pawn = type_of(cells[move.from()].piece) == kPawn;
    if (is_pawn || belongs(victim, ~us)) quiet_plies = 0;
    if (is_pawn && distance(move.from(), move.to()) == 2) en_passant = offset(move.from(), pawn_step(us));
    meet_totem(make_move(move, cells), victim, move.victim_square(), newly_frozen);
  }
  count_down(newly_frozen, action.is_cast());
  begin_turn();
}

}  // namespace jackdaw::arcane::reference

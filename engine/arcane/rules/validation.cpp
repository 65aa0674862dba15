#include "arcane/rules/validation.h"

#include "chess/validation.h"

namespace jackdaw::arcane {
namespace {

std::optional<Error> check_side(const Board& board, const Magic& magic, const Deal& deal, Color color) {
  if (auto error = check_king_and_pawns(board, color)) return error;
  if (count(board.pieces(color)) > kMaxPieces) return about(color, "has more than 20 pieces");
  if (magic.hands[color].size() > kHandLimit) return about(color, "holds more than 5 cards");
  if (magic.timers.cooldowns[color] > kMaxCooldown)
    return about(color, "has a cooldown of more than 15 turns");

  if (const Crown crown = magic.timers.crowns[color]) {
    if (!contains(board.pieces(color, kQueen), crown.square)) return about(color, "has a crown on no queen");
    if (crown.turns < 1 || crown.turns > kMaxTimerTurns)
      return about(color, "has a crown of other than 1 to 3 turns");
  }
  if (const Totem totem = magic.totems[color]) {
    if (!is_totem(totem.card)) return about(color, "has a totem of no known kind");
    if (!contains(deal.zone(color, totem.card), totem.square))
      return about(color, "has a totem outside its home zone");
    if (contains(board.pieces(~color), totem.square)) return about(color, "has a totem under an enemy piece");
    if (contains(magic.portals, totem.square) || totem.square == magic.totems[~color].square) {
      return about(color, "has a totem on a portal or another totem");
    }
  }
  return std::nullopt;
}

std::optional<Error> check_turn(const Setup& setup, const Deal& deal) {
  if (auto error = check_counters(setup.chess)) return error;
  const int ply = 2 * (setup.chess.fullmove_number - 1) + setup.chess.turn;
  if (ply > 2 * kLastTurn) return Error{"No game goes on after turn 200"};
  if (setup.magic.drafting && deal.offer_at(ply) == Deal::kNoOffer) {
    return about(setup.chess.turn, "has no draft on this turn");
  }
  return std::nullopt;
}

}  // namespace

std::optional<Error> check_setup(const Board& board, const Setup& setup, const Deal& deal) {
  const Magic& magic = setup.magic;
  for (const Color color : kColors) {
    if (auto error = check_side(board, magic, deal, color)) return error;
  }
  if (auto error = check_waiting_king(board)) return error;
  if ((magic.timers.freezes.squares() & (~board.occupied() | board.pieces(kKing))) != 0) {
    return Error{"A frozen square must hold a piece other than a king"};
  }
  if (magic.portals != 0 && count(magic.portals) != 2) return Error{"Portals come in a pair"};
  return check_turn(setup, deal);
}

}  // namespace jackdaw::arcane

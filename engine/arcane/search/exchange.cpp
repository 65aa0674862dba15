#include "arcane/search/exchange.h"

namespace jackdaw::arcane {
namespace {

bool would_resurrect(const Position& position, Color owner) {
  const Totem totem = position.totem(owner);
  return totem.card == kResurrectionTotem && !contains(position.occupied(), totem.square);
}

}  // namespace

Score material_gain(const Position& position, Action action) {
  if (action.is_move()) return jackdaw::material_gain(position, action.move());
  switch (action.card()) {
    case kSummonPawn:
    case kSummonKnight:
    case kSummonQueen:
      return kExchangeValues[piece_made_by(action.card())];
    case kBanish:
    case kFreeze:
      return exchange_value(position, action.first());
    case kBlizzard:
      return kExchangeValues[kRook];
    case kCrown:
    case kReforge:
    case kResurrectionTotem:
      return kExchangeValues[kKnight];
    default:
      return 0;
  }
}

bool exchange_gains(const Position& position, Action action, Score threshold) {
  const Move move = action.move();
  const Color us = position.turn();
  Score gain = jackdaw::material_gain(position, move);
  // The victim comes back, but the totem is spent.
  if (position.is_capture(move) && would_resurrect(position, ~us)) {
    threshold += exchange_value(position, move.victim_square()) - kExchangeValues[kKnight];
  }
  // So does the piece that is taken in return.
  if (would_resurrect(position, us) && gain - kExchangeValues[kKnight] >= threshold) return true;
  if (position.travels(move)) {
    const Bitboard attackers =
        position.attackers_to(position.twin(move.to()), position.occupied() ^ bit(move.from()));
    if ((attackers & position.pieces(~us) & ~(position.frozen() | bit(move.to()))) != 0)
      gain -= exchange_value(position, move.from());
    return gain >= threshold;
  }
  // A crowned queen is a pawn on borrowed time, so losing it costs little.
  if (position.crown(us).square == move.from()) return gain - kExchangeValues[kPawn] >= threshold;
  return jackdaw::exchange_gains(position, move, threshold, position.pinned(), position.frozen());
}

}  // namespace jackdaw::arcane

#include "arcane/game/obstacle.h"

#include <utility>

#include "arcane/rules/casts.h"

namespace jackdaw::arcane {
namespace {

struct Wording {
  std::string_view id;
  std::string_view cause;
};

constexpr Wording kWordings[] = {
    {"", ""},
    {"not-your-turn", "it is the other side's turn"},
    {"drafting", "the draft comes first"},
    {"in-check", "no card can be cast in check"},
    {"must-move", "a side whose pieces have thawed for want of a move must move"},
    {"cooldown", "the last card's cooldown has not ended"},
    {"crowned-queen", "a side with a crowned queen cannot cast"},
    {"cannot-pay", "no piece can pay for the card"},
    {"too-many-pieces", "the side has too many pieces to summon another"},
    {"has-queen", "the side has a queen already"},
    {"no-target", "the card has no legal target"},
};

bool has_cast(const Position& position, Card card) {
  ActionList casts;
  for_each_payer(position, card, [&](Square payer) {
    if (casts.empty()) generate_casts(position, card, payer, casts);
  });
  return !casts.empty();
}

}  // namespace

Obstacle find_obstacle(const Position& position, Color holder, Card card) {
  if (holder != position.turn()) return Obstacle::kNotYourTurn;
  if (position.is_drafting()) return Obstacle::kDrafting;
  if (position.in_check()) return Obstacle::kInCheck;
  if (position.magic_is_off()) return Obstacle::kMustMove;
  if (position.cooldown(holder) > 0) return Obstacle::kCooldown;
  if (position.crown(holder)) return Obstacle::kCrownedQueen;
  if (has_cast(position, card)) return Obstacle::kNone;

  if (needs_payer(position.deal().side_effect(card)) && payers(position, holder, card) == 0) {
    return Obstacle::kCannotPay;
  }
  if (is_summons(card) && !has_room_to_summon(position, card)) return Obstacle::kTooManyPieces;
  if (card == kSummonQueen && position.pieces(holder, kQueen) != 0) return Obstacle::kHasQueen;
  return Obstacle::kNoTarget;
}

std::string_view obstacle_id(Obstacle obstacle) { return kWordings[std::to_underlying(obstacle)].id; }

std::string_view explain(Obstacle obstacle) { return kWordings[std::to_underlying(obstacle)].cause; }

}  // namespace jackdaw::arcane

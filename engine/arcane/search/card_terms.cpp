#include "arcane/search/card_terms.h"

#include <algorithm>

#include "arcane/rules/moves.h"
#include "arcane/search/hand_worth.h"
#include "arcane/search/reach.h"

namespace jackdaw::arcane {
namespace {

// In 64ths: what is left of a card's worth after so many turns, in which newer cards arrive.
constexpr std::array<int, 14> kWorthAfterWaiting = {64, 56, 48, 41, 35, 29, 24, 19, 15, 11, 8, 5, 3, 1};
constexpr int kLongestCooldownThatCounts = 6;

// Finds the terms of one side.
class Survey {
 public:
  Survey(const Position& position, Color side, const ByColor<Reach>& reach, Findings& findings)
      : position_(position),
        side_(side),
        is_to_move_(side == position.turn()),
        own_(reach[side]),
        enemy_(reach[~side]),
        findings_(findings) {}

  // The network knows what pieces are worth in chess, but here they also pay for spells.
  void material() {
    const Bitboard own = position_.pieces(side_);
    const int crowned = position_.crown(side_) ? 1 : 0;
    note(kExtraPawn, count(own & position_.pieces(kPawn)) + crowned);
    note(kExtraMinor, count(own & minors(position_)));
    note(kExtraRook, count(own & position_.pieces(kRook)));
    note(kExtraQueen, count(own & position_.pieces(kQueen)) - crowned);
  }

  // A side casts its best card first, and each of the others has to wait out the cooldowns before it.
  void hand(const Weights& weights) {
    RatedHand cards(position_, side_, weights);
    cards.add_all(position_.hand(side_));
    if (!is_to_move_) add_pending_picks(cards, weights);

    const int delay = std::max<int>(position_.cooldown(side_), position_.crown(side_).turns);
    note(kCooldownTurn, std::min(delay, kLongestCooldownThatCounts));
    auto wait = static_cast<std::size_t>(delay);
    CardSet usable;
    for (int index = 0; index < std::min(cards.size(), kHandLimit); ++index) {
      const RatedCard& rated = cards[index];
      if (rated.prospect != kIdle) usable.add(rated.card);
      if (wait >= kWorthAfterWaiting.size()) continue;
      note_64ths(card_term(rated.card, rated.prospect), kWorthAfterWaiting[wait]);
      if (rated.prospect != kIdle) wait += position_.deal().row(rated.card).cooldown + 1;
    }
    if (delay <= 1 && !usable.empty()) threats(usable, delay == 0 && is_to_move_);
  }

  void totem() {
    const Totem totem = position_.totem(side_);
    if (totem.card == kBoostTotem) {
      note(kOwnBoostTotem, 1);
      note(kBoostedPiece, count(boosted_pieces(position_, side_)));
    } else if (totem.card == kSlowingTotem) {
      note(kOwnSlowingTotem, 1);
      note(kSlowedEnemy, count(slowed_pieces(position_, ~side_)));
    } else if (totem.card == kFrostTotem) {
      note(kOwnFrostTotem, 1);
      note(kPieceInFrost, count(position_.aura(side_, kFrostTotem) & position_.pieces(side_)));
    } else if (totem.card == kResurrectionTotem) {
      note(kOwnResurrectionTotem, 1);
      note(kResurrectionForQueen, position_.pieces(side_, kQueen) != 0 ? 1 : 0);
      // The enemy can spend it on a pawn, or destroy it.
      const Bitboard targets = position_.pieces(side_, kPawn) | bit(totem.square);
      note(kResurrectionAtRisk, (targets & enemy_.all()) != 0 ? 1 : 0);
    }
  }

  void freezes() {
    const Freezes& freezes = position_.freezes();
    const auto turns = [&](Bitboard kind) {
      const Bitboard own = kind & position_.pieces(side_);
      return count(own & freezes.lasting(1)) + count(own & freezes.lasting(2));
    };
    note(kFrozenPawnTurn, turns(position_.pieces(kPawn)));
    note(kFrozenMinorTurn, turns(minors(position_)));
    note(kFrozenRookTurn, turns(position_.pieces(kRook)));
    note(kFrozenQueenTurn, turns(position_.pieces(kQueen)));

    const Bitboard prey = freezes.squares() & position_.pieces(~side_);
    const Bitboard quarry = is_to_move_ ? prey : prey & freezes.lasting(2);
    const int prize = own_.best_prize(position_, prey, enemy_);
    // The quiescence search takes what the side to move can take at once.
    if (!is_to_move_) note(kFrozenPrey, prize);
    note(kFrozenQuarry, std::max(own_.best_slow_prize(position_, quarry, enemy_) - prize, 0));
  }

  // The network sees the board as it would be if the crown ended now.
  void crown() {
    const Crown crown = position_.crown(side_);
    note(kCrownTurn, crown.turns);
    note(kCrownAwayFromHome, contains(kHomeZones[side_], crown.square) ? 0 : 1);
    const Bitboard targets = attacks(make_piece(side_, kQueen), crown.square, position_.occupied());
    note(kCrownPrey, count(targets & officers(position_, ~side_)));
  }

  void portals() {
    for (const Square entry : Squares(position_.portals() & own_.of_officers() & ~position_.pieces(side_))) {
      const Square exit = position_.twin(entry);
      if (contains(position_.occupied() | enemy_.of(kPawn), exit)) continue;
      note(kPortalEntry, 1);
      note(kPortalNearKing, contains(area_around(position_.king(~side_), 3), exit) ? 1 : 0);
    }
  }

 private:
  void note_64ths(Term term, int amount) { findings_.push_back({term, is_to_move_ ? amount : -amount}); }
  void note(Term term, int times) {
    if (times != 0) note_64ths(term, times * Finding::kOnce);
  }

  // The side to move has just drafted, and would seem two cards ahead until this side has too.
  void add_pending_picks(RatedHand& cards, const Weights& weights) const {
    const Deal& deal = position_.deal();
    const int offer = deal.offer_at(position_.ply() + 1);
    if (offer == Deal::kNoOffer || offer != deal.offer_at(position_.ply())) return;
    RatedHand offered(position_, side_, weights);
    offered.add_all(deal.offer(offer));
    for (int index = 0; index < kPicks; ++index) cards.add(offered[index].card);
  }

  // What the cards that are ready, or nearly, could do. "At hand" is in this very turn.
  void threats(CardSet cards, bool is_at_hand) {
    const Bitboard theirs = officers(position_, ~side_);
    const auto prize = [&](Card card, Bitboard targets) {
      return position_.deal().row(card).turns > 1 ? own_.best_slow_prize(position_, targets, enemy_)
                                                  : own_.best_prize(position_, targets, enemy_);
    };
    note(kCastAtHand, is_at_hand ? 1 : 0);
    if (cards.contains(kFreeze)) {
      note(is_at_hand ? kFreezeThreatAtHand : kFreezeThreat,
           prize(kFreeze, theirs & ~position_.pieces(kQueen)));
    }
    if (cards.contains(kBlizzard)) {
      note(is_at_hand ? kBlizzardThreatAtHand : kBlizzardThreat, std::max(prize(kBlizzard, theirs) - 2, 0));
    }
    if (cards.contains(kCrown)) note(kCrownThreat, count(theirs & ~enemy_.all()));
    if (cards.contains(kCrown) || cards.contains(kSummonKnight) || cards.contains(kTeleport)) {
      // The squares beside their king that only the king defends.
      note(kAmbushOfKing, count(enemy_.of(kKing) & own_.all() & ~(enemy_.of(kPawn) | enemy_.of_officers())));
    }
  }

  const Position& position_;
  const Color side_;
  const bool is_to_move_;
  const Reach& own_;
  const Reach& enemy_;
  Findings& findings_;
};

}  // namespace

Findings find_card_terms(const Position& position, const Weights& weights) {
  const ByColor<Reach> reach = {Reach(position, kWhite), Reach(position, kBlack)};
  Findings findings;
  for (const Color side : kColors) {
    Survey survey(position, side, reach, findings);
    survey.material();
    survey.hand(weights);
    survey.totem();
    if (position.frozen() != 0) survey.freezes();
    if (position.crown(side)) survey.crown();
    survey.portals();
  }
  return findings;
}

}  // namespace jackdaw::arcane

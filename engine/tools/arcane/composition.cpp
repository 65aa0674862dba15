#include "tools/arcane/composition.h"

#include "arcane/search/reach.h"

namespace jackdaw::arcane {
namespace {

// In pawns. With a greater lead, the attacker would win without a mate.
constexpr int kMostLead = 3;
constexpr int kMostPrize = 2;
constexpr int kFewestPieces = 14;
constexpr std::uint32_t kEditsPerRemoval = 6;

Square random_square(Bitboard squares, Random& random) {
  for (auto skips = random.below(count(squares)); skips > 0; --skips) squares &= squares - 1;
  return lowest(squares);
}

bool is_calm(const Position& position) {
  const ByColor<Reach> reach = {Reach(position, kWhite), Reach(position, kBlack)};
  const auto prize = [&](Color side) {
    return reach[side].best_prize(position, position.pieces(~side), reach[~side]);
  };
  return std::max(prize(kWhite), prize(kBlack)) <= kMostPrize;
}

}  // namespace

std::optional<Composition> Composition::of(const Position& source) {
  const Deal& deal = source.deal();
  const int last_offer = deal.next_offer(source.turn(), source.fullmove_number()) - 1;
  if (last_offer < 1) return std::nullopt;
  Setup setup = source.to_setup();
  setup.chess.fullmove_number = deal.draft_turn(source.turn(), last_offer) + 1;
  setup.chess.halfmove_clock = 0;
  setup.chess.en_passant = kNoSquare;
  setup.magic = {.timers = {}, .portals = source.portals(), .totems = setup.magic.totems};
  return from_setup(setup, deal);
}

std::optional<Composition> Composition::edited(Random& random) const {
  const Position& position = attacking_;
  const Square from = random_square(position.occupied() ^ position.pieces(position.turn(), kKing), random);
  // Pawns and the king shift by one step, so that the position still looks like one from a game.
  const bool is_slow = contains(position.pieces(kPawn) | position.pieces(kKing), from);
  const Bitboard near =
      is_slow ? area_around(from, 1) : area_around(position.king(~position.turn()), kMaxReach);
  const Bitboard open = near & ~position.occupied();

  Setup setup = position.to_setup();
  setup.chess.board[from] = kNoPiece;
  if (open != 0 && random.below(kEditsPerRemoval) != 0)
    setup.chess.board[random_square(open, random)] = position.piece_on(from);
  return from_setup(setup, position.deal());
}

std::optional<Composition> Composition::from_setup(Setup setup, const Deal& deal) {
  const Color attacker = setup.chess.turn;
  const Result<Position> attacking = Position::from_setup(setup, deal);
  setup.chess.turn = ~attacker;
  const Result<Position> defending = Position::from_setup(setup, deal);
  if (!attacking || !defending || !is_calm(*attacking) || count(attacking->occupied()) < kFewestPieces ||
      pawn_units(*attacking, attacker) > pawn_units(*attacking, ~attacker) + kMostLead) {
    return std::nullopt;
  }
  return Composition(*attacking, *defending);
}

}  // namespace jackdaw::arcane

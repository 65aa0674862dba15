#include "tools/training/self_play.h"

#include <cstdlib>
#include <vector>

#include "chess/material.h"
#include "search/static_exchange.h"

namespace jackdaw {
namespace {

constexpr int kNodesPerMove = 100;
constexpr int kChess960OneIn = 8;
constexpr int kMaxPlies = 300;
constexpr int kMaxQuietPlies = 30;
// Such quick games would be decided before the ending, and close positions are the ones that matter. So
// blunders are taken back, and pieces are traded away by decree.
constexpr Score kBlundered = hundredths_of_pawn(220);
constexpr int kTakeBacks = 12;
constexpr std::size_t kPliesTakenBack = 3;
constexpr int kTradeOneIn = 14;
constexpr int kFewestToTrade = 13;
// Most games end once they are decided or nearly bare. Some go on, to teach winning.
constexpr Score kDecided = hundredths_of_pawn(550);
constexpr int kNearlyBare = 7;
constexpr int kPlayOutOneIn = 8;

Square any_square(Bitboard set, Random& random) {
  for (std::uint32_t skipped = random.below(count(set)); skipped > 0; --skipped) set &= set - 1;
  return lowest(set);
}

SearchRoot random_start(std::span<const Position> openings, Random& random) {
  const bool is_named = random.one_in(2);
  const int number = random.one_in(kChess960OneIn) ? static_cast<int>(random.below(kChess960StartCount))
                                                   : kStandardStartNumber;
  SearchRoot root(is_named ? openings[random.below(openings.size())]
                           : *Position::from_setup(chess960_start(number)));
  for (std::uint32_t plies = is_named ? 1 + random.below(3) : 4 + random.below(7); plies > 0; --plies) {
    const MoveList moves = legal_moves(root.position);
    if (moves.empty()) break;
    const Move move = moves[random.below(moves.size())];
    if (exchange_gains(root.position, move, -kExchangeValues[kPawn])) root.play(move);
  }
  return root;
}

// Takes a piece from each side, of the same worth, if that leaves a legal position.
void trade_a_pair(SearchRoot& root, Random& random) {
  const Position& position = root.position;
  const Square white = any_square(position.pieces(kWhite), random);
  const Bitboard minors = position.pieces(kKnight) | position.pieces(kBishop);
  const Bitboard alike =
      contains(minors, white) ? minors : position.pieces(type_of(position.piece_on(white)));
  const Bitboard partners = alike & position.pieces(kBlack) & ~position.pieces(kKing);
  if (partners == 0) return;
  Setup setup = position.to_setup();
  setup.board[white] = setup.board[any_square(partners, random)] = kNoPiece;
  setup.halfmove_clock = 0;
  if (const Result<Position> traded = Position::from_setup(setup)) root = SearchRoot(*traded);
}

}  // namespace

void play_quick_game(Engine& engine, std::span<const Position> openings, Random& random) {
  const bool plays_out = random.one_in(kPlayOutOneIn);
  int take_backs = plays_out ? 0 : kTakeBacks;
  SearchLimits limits;
  limits.soft_nodes = kNodesPerMove;
  std::vector<SearchRoot> line = {random_start(openings, random)};
  for (int ply = 0; ply < kMaxPlies; ++ply) {
    SearchRoot root = line.back();
    const SearchReport report = engine.search(root, limits);
    if (report.lines.empty()) return;
    const Score lead = std::abs(report.lines[0].score);
    // The hash table remembers the blunder, so the game takes another course.
    if (lead > kBlundered && take_backs > 0 && line.size() > kPliesTakenBack) {
      --take_backs;
      line.erase(line.end() - kPliesTakenBack, line.end());
      continue;
    }
    if (lead > kDecided && !plays_out) return;

    root.play(report.best_move());
    const int pieces = count(root.position.occupied());
    if (root.position.halfmove_clock() >= kMaxQuietPlies || is_insufficient_material(root.position)) return;
    if (pieces <= kNearlyBare && random.one_in(plays_out ? 30 : 6)) return;
    if (pieces >= kFewestToTrade && random.one_in(kTradeOneIn)) trade_a_pair(root, random);
    line.push_back(root);
  }
}

}  // namespace jackdaw

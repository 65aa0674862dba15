#include <memory>
#include <set>
#include <tuple>

#include "notation/samples.h"
#include "search/chess_variant.h"
#include "search/hash_table.h"
#include "search/picker_stages.h"
#include "search/static_exchange.h"
#include "search/time_budget.h"

namespace jackdaw::samples {
namespace {

TEST(StaticExchange, FindsWhatACaptureNets) {
  const auto& worth = kExchangeValues;
  const std::tuple<const char*, const char*, Score> cases[] = {
      {"4k3/8/8/3p4/8/8/8/3RK3 w", "Rxd5", worth[kPawn]},
      {"4k3/8/4p3/3p4/8/8/8/3RK3 w", "Rxd5", worth[kPawn] - worth[kRook]},
      // The rook behind joins in.
      {"3rk3/8/8/3p4/8/8/3R4/3RK3 w", "Rxd5", worth[kPawn]},
      // The king cannot take a guarded piece.
      {"8/8/4k3/3p4/8/8/3R4/3RK3 w", "Rxd5", worth[kPawn]},
      {"4k3/2p5/8/3pP3/8/8/8/4K3 w - d6", "exd6", 0},
      {"4k3/8/2p5/8/8/2N5/8/4K3 w", "Nd5", -worth[kKnight]},
      {"7r/P3k3/8/8/8/8/8/4K3 w", "a8=Q", -worth[kPawn]},
  };
  for (const auto& [fen, san, net] : cases) {
    const Position position = position_of(fen);
    EXPECT_TRUE(exchange_gains(position, move_of(position, san), net)) << fen;
    EXPECT_FALSE(exchange_gains(position, move_of(position, san), net + 1)) << fen;
  }
}

TEST(Threats, AMoveThatTheySpareLosesNothing) {
  for_random_positions(30, [](const Position& position) {
    const Threats threats(position);
    for (const Move move : legal_moves(position)) {
      // En passant can uncover an attack through the square of the pawn that it takes.
      if (!threats.spares(move) || move.kind() == Move::kEnPassant) continue;
      EXPECT_TRUE(exchange_gains(position, move, material_gain(position, move))) << make_fen(position);
    }
  });
}

TEST(MovePicker, GivesEachLegalMoveOnceAndTheHashMoveFirst) {
  const auto history = std::make_unique<MoveHistory>();
  Random random(3);
  Move killer = Move::none();
  for_random_positions(30, [&](const Position& position) {
    const Move hash_move = random_move(position, random);
    const Threats threats(position);
    const QuietHistory quiets =
        history->for_quiets(position, threats.attacked, {kNoArrival, kNoArrival, kNoArrival});
    MovePicker<ChessVariant> picker(position, *history, quiets, threats, hash_move, killer, {});
    std::multiset<int> given;
    std::multiset<int> legal;
    while (const Move move = picker.next()) {
      EXPECT_EQ(given.empty(), move == hash_move);
      given.insert(move.bits());
    }
    for (const Move move : legal_moves(position)) legal.insert(move.bits());
    EXPECT_EQ(given, legal) << make_fen(position);
    // Some are legal in later positions, some are captures there, and some belong to the other side.
    if (random.below(3) == 0) killer = random_move(position, random);
  });
}

TEST(HashTable, KeepsAnEntryWithItsMateCountedFromThePosition) {
  HashTable table;
  ASSERT_TRUE(table.resize(1));
  const Key key = 0x123456789abcdef0;
  table.store(key, 4, {0xfedcba98, mate_in(9), -123, 17, Bound::kLower, true});
  const HashEntry entry = table.probe(key, 6);
  EXPECT_EQ(entry.action, 0xfedcba98);
  EXPECT_EQ(entry.score, mate_in(11));
  EXPECT_EQ(entry.evaluation, -123);
  EXPECT_EQ(entry.depth, 17);
  EXPECT_EQ(entry.bound, Bound::kLower);
  EXPECT_TRUE(entry.was_pv);
  EXPECT_EQ(table.probe(key + 1, 6).bound, Bound::kNone);
  table.clear();
  EXPECT_EQ(table.probe(key, 6).bound, Bound::kNone);
}

TEST(HashTable, ADeepEntryOutlastsShallowOnes) {
  HashTable table;
  ASSERT_TRUE(table.resize(1));
  table.store(1, 0, {7, 50, 0, 20, Bound::kExact, false});
  for (Key key = 1; key < 30; ++key) table.store(key, 0, {9, 10, 0, 2, Bound::kUpper, false});
  EXPECT_EQ(table.probe(1, 0).depth, 20);
  EXPECT_EQ(table.probe(29, 0).depth, 2);
}

TEST(HashTable, KeepsItsEntriesWhenMoreOfItComesIntoUse) {
  HashTable table;
  ASSERT_TRUE(table.resize(16));
  const auto for_keys = [](auto action) {
    Random random(5);
    for (std::uint32_t number = 1; number <= 2000; ++number) action(random.next(), number);
  };
  table.begin_search(1000);
  for_keys(
      [&](Key key, std::uint32_t number) { table.store(key, 0, {number, 1, 2, 3, Bound::kExact, false}); });
  for (const std::uint64_t nodes : {std::uint64_t{500'000}, SearchLimits::kNoNodeLimit}) {
    table.begin_search(nodes);
    for_keys([&](Key key, std::uint32_t number) { EXPECT_EQ(table.probe(key, 0).action, number); });
  }
  table.clear();
  table.begin_search(SearchLimits::kNoNodeLimit);
  for_keys([&](Key key, std::uint32_t /*number*/) { EXPECT_EQ(table.probe(key, 0).bound, Bound::kNone); });
}

TEST(TimeBudget, NeverPlansToUseUpTheClock) {
  for (const std::int64_t remaining : {1, 15, 100, 2000, 600'000}) {
    for (const std::int64_t increment : {0, 20, 30'000}) {
      for (const int moves_to_go : {0, 1, 40}) {
        SearchLimits limits;
        limits.clock = {remaining, increment, moves_to_go};
        const TimeBudget budget(limits);
        EXPECT_LE(budget.soft_ms(), budget.hard_ms());
        EXPECT_LE(budget.hard_ms(), std::max<std::int64_t>(0, remaining - limits.overhead_ms));
      }
    }
  }
}

}  // namespace
}  // namespace jackdaw::samples

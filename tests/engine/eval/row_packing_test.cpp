#include "eval/row_packing.h"

#include <gtest/gtest.h>

#include "chess/random.h"

namespace jackdaw::rows {
namespace {

using Table = std::vector<std::vector<std::int8_t>>;

// Rows of every kind: empty, copied, like the last, coarse, and as wild as can be.
Table random_table(Random& random) {
  const std::size_t columns = 1 + random.below(200);
  Table table(1 + random.below(30), std::vector<std::int8_t>(columns));
  std::vector<std::int8_t> last(columns);
  for (auto& row : table) {
    const int share = static_cast<int>(random.below(3)) - 1;
    const int noise = random.one_in(4) ? 0 : 1 << random.below(9);
    const int step = random.one_in(2) ? 1 : 1 + static_cast<int>(random.below(8));
    std::ranges::transform(last, row.begin(), [&](std::int8_t earlier) {
      const int weight = share * earlier + static_cast<int>(random.below(2 * noise + 1)) - noise;
      return static_cast<std::int8_t>(std::clamp(weight, -127, 127) / step * step);
    });
    last = row;
  }
  return table;
}

std::vector<std::uint8_t> packed(const Table& table) {
  std::vector<std::uint8_t> bytes;
  pack(std::vector<ConstRow>(table.begin(), table.end()), bytes);
  return bytes;
}

bool unpack_into(Table& table, std::span<const std::uint8_t> bytes) {
  ByteReader reader = {bytes};
  return unpack(reader, std::vector<Row>(table.begin(), table.end())) && reader.ended_exactly();
}

TEST(RowPacking, GivesBackWhatWasPacked) {
  Random random(11);
  for (int trial = 0; trial < 20; ++trial) {
    const Table table = random_table(random);
    Table copy(table.size(), std::vector<std::int8_t>(table[0].size(), 1));
    ASSERT_TRUE(unpack_into(copy, packed(table))) << trial;
    ASSERT_EQ(copy, table) << trial;
  }
}

TEST(RowPacking, RefusesWhatIsCutShortOrPointsNowhere) {
  Random random(12);
  Table table = random_table(random);
  const std::vector<std::uint8_t> bytes = packed(table);
  EXPECT_FALSE(unpack_into(table, std::span(bytes).first(bytes.size() - 1)));

  const auto accepts_with = [&](std::size_t place, std::uint8_t value) {
    std::vector<std::uint8_t> changed = bytes;
    changed[place] = value;
    return unpack_into(table, changed);
  };
  EXPECT_FALSE(accepts_with(1, 255));
  EXPECT_FALSE(accepts_with(sizeof(Frequencies) + offsetof(Recipe, distances), 1));
  EXPECT_FALSE(accepts_with(sizeof(Frequencies) + offsetof(Recipe, step), 0));
}

}  // namespace
}  // namespace jackdaw::rows

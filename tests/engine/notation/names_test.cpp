#include "notation/names.h"

#include <gtest/gtest.h>

#include "notation/text.h"

namespace jackdaw {
namespace {

TEST(Names, EverySquareReadsBack) {
  for (int index = 0; index < kSquareCount; ++index) {
    const auto square = static_cast<Square>(index);
    EXPECT_EQ(parse_square_name(make_square_name(square)), square);
  }
  for (const char* text : {"", "e", "e9", "i1", "E2", "e22"}) EXPECT_FALSE(parse_square_name(text)) << text;
}

TEST(Text, QuotingCutsLongTextBetweenCharacters) {
  EXPECT_EQ(quote("a\nb"), "\"a b\"");
  EXPECT_EQ(quote(std::string(39, 'a') + "éé"), "\"" + std::string(39, 'a') + "...\"");
}

}  // namespace
}  // namespace jackdaw

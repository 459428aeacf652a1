#include "region/support/intern_table.h"

#include <gtest/gtest.h>

#include <string>

namespace smtroid::testing {
namespace {

TEST(InternTable, KeepsIdsAndAddressesAsItGrowsAndACopyGrowsByItself) {
  constexpr std::size_t kCount = 3000;
  InternTable<ItemId, std::string, std::hash<std::string>> table;
  const std::string* first = &table[table.add("0")];
  for (std::size_t at = 0; at < 2 * kCount; ++at)
    ASSERT_EQ(indexOf(table.add(std::to_string(at % kCount))), at % kCount);
  auto copy = table;
  auto moved = std::move(table);
  EXPECT_EQ(&moved[ItemId{0}], first);
  EXPECT_EQ(indexOf(copy.add("new")), kCount);
  EXPECT_EQ(indexOf(copy.add("77")), 77U);
  EXPECT_EQ(indexOf(moved.add("2999")), 2999U);
  EXPECT_EQ(moved.size(), kCount);
}

}  // namespace
}  // namespace smtroid::testing

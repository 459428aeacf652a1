// Which of several sufficient sets a remedy comes down to.
#include "solver/explain/candidates.h"

#include <gtest/gtest.h>

namespace smtroid::testing {
namespace {

const ItemId kBeam = idAt<ItemId>(0);
const ItemId kPack = idAt<ItemId>(1);

/// The beam does the work of ten packs.
Additions leastToDeal(int damage, const Additions& candidates) {
  return shrink(candidates, [&](const Additions& some) {
    int dealt = 0;
    for (const Addition& one : some)
      dealt += one.count * (std::get<ItemId>(one.what) == kBeam ? 10 : 1);
    return dealt >= damage;
  });
}

TEST(ShrinkingCandidates, KeepsEquipmentThatSavesManyPacks) {
  EXPECT_EQ(leastToDeal(12, {{kBeam, 1}, {kPack, 20}}), (Additions{{kBeam, 1}, {kPack, 2}}));
}

TEST(ShrinkingCandidates, PrefersTheEarlier) {
  EXPECT_EQ(leastToDeal(10, {{kPack, 20}, {kBeam, 1}}), (Additions{{kPack, 10}}));
  EXPECT_EQ(leastToDeal(10, {{kBeam, 1}, {kPack, 20}}), (Additions{{kBeam, 1}}));
}

TEST(ShrinkingCandidates, NeverComesDownToNothing) {
  EXPECT_EQ(leastToDeal(0, {{kBeam, 1}, {kPack, 20}}), (Additions{{kBeam, 1}}));
}

}  // namespace
}  // namespace smtroid::testing

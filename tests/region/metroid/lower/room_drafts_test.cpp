#include <gtest/gtest.h>

#include "region/game.h"
#include "region/io/data_sources.h"
#include "tests/support/paths.h"

namespace smtroid::testing {
namespace {

void expectTheSameWorldOnAnyCores(const std::string& data) {
  const auto worldOn = [&](unsigned jobs) {
    return loadGame(openAll({data}), jobs)->prepare({}).world;
  };
  const auto one = worldOn(1);
  const auto many = worldOn(4);
  ASSERT_EQ(one->requirements.size(), many->requirements.size());
  for (const RequirementId id : one->requirements.ids())
    ASSERT_TRUE(one->requirements[id] == many->requirements[id]) << indexOf(id);
  EXPECT_TRUE(std::ranges::equal(one->edges(), many->edges(), [](const Edge& a, const Edge& b) {
    return a.from == b.from && a.to == b.to && a.requirement == b.requirement && a.step == b.step;
  }));
}

TEST(RoomDrafts, GiveTheSameDemoOnAnyCores) {
  expectTheSameWorldOnAnyCores(std::string(kDemoData));
}

TEST(RoomDrafts, GiveTheSameGameOnAnyCores) {
  REQUIRE_GAME_DATA();
  expectTheSameWorldOnAnyCores(gameDataPath("sm-current"));
}

}  // namespace
}  // namespace smtroid::testing

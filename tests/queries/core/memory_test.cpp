// A checker remembers proofs, compiled requirements and routes. None of it may show in an answer.
#include <gtest/gtest.h>

#include "queries/checker.h"
#include "queries/result.h"
#include "tests/region/ocarina/realm.h"
#include "tests/support/asking.h"
#include "tests/support/paths.h"
#include "tests/support/random_world.h"

namespace smtroid::testing {
namespace {

TEST(Memory, LeavesEveryResultOfRandomWorldsAsItIs) {
  for (std::uint32_t seed = 0; seed < 12; ++seed) {
    const RandomWorld world = RandomWorld::generate(seed);
    const std::vector folders = {DataFolder::of("random", world.files())};
    Checker seasoned(folders);
    for (const Json& query : world.queries) ask(seasoned, query);
    for (const Json& query : world.queries) {
      Checker fresh(folders);
      ASSERT_EQ(ask(seasoned, query), ask(fresh, query)) << "seed " << seed << ": " << query;
    }
  }
}

TEST(Memory, KeepsNoLocationAvailableOnceItsItemIsGone) {
  Checker checker({std::string(kDemoData)});
  const Json modest = {{"ask", "available"}, {"items", {"Morph"}}};
  const Json before = ask(checker, modest);
  EXPECT_GT(ask(checker, R"({"ask": "available", "items": "all"})")["locations"].size(),
            before["locations"].size());
  EXPECT_EQ(ask(checker, modest), before);
}

TEST(Memory, SharesAWorldBetweenTheFindsOfARaceButNotBetweenSettings) {
  Checker seasoned({realm::kFolder});
  const Json log = readUserJson(realm::kLog);
  std::set<std::shared_ptr<const World>> worlds;
  for (const char* bridge : {"open", "medallions"}) {
    Json query = {{"ask", "go-mode"}, {"seed", {{"settings", {{"bridge", bridge}}}}}};
    const std::size_t before = worlds.size();
    for (const char* location : {"Village Well", "Village Stall", "Village Roof", "Hut Chest"}) {
      query["collected"].push_back(location);
      query["seed"]["found"][location] = log["locations"][location];
      Checker fresh({realm::kFolder});
      ASSERT_EQ(ask(seasoned, query), ask(fresh, query)) << query;
      worlds.insert(seasoned.ask({query}).question.scenario.world);
    }
    EXPECT_THAT(worlds.size() - before, ::testing::AnyOf(1U, 2U));
  }
}

}  // namespace
}  // namespace smtroid::testing

// Holds `audit` and `diff`, which lower a room at a time, to the answers about whole random worlds.
#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <set>

#include "queries/checker.h"
#include "tests/support/asking.h"
#include "tests/support/lone_room.h"
#include "tests/support/random_world.h"

namespace smtroid::testing {
namespace {

constexpr std::uint32_t kWorlds = 30;

std::string write(const ScratchFolder& folder, const std::string& name, const RandomWorld& world) {
  for (const auto& [path, text] : world.files()) folder.write(name + "/" + path, text);
  return folder.path(name);
}

TEST(AuditOfRandomWorlds, NoRouteRunsADeadStratInARoomThatItHasEntered) {
  std::size_t deadStrats = 0;
  std::size_t steps = 0;
  for (std::uint32_t seed = 0; seed < kWorlds; ++seed) {
    const RandomWorld world = RandomWorld::generate(seed);
    const ScratchFolder folder;
    const std::string data = write(folder, "data", world);
    std::set<Json> dead;
    for (const Json& finding :
         findingsOf({"audit", "--data", data, "--only", "dead-strat,error"})) {
      dead.insert(
          Json::array({finding["room"], finding["link"][0], finding["link"][1], finding["strat"]}));
    }
    deadStrats += dead.size();
    Checker checker(std::vector{data});
    for (const Json& query : world.queries) {
      const Json route = ask(checker, query).value("route", Json::array());
      bool entered = false;
      for (const Json& step : route) {
        entered = entered || step["room"] != route[0]["room"];
        if (!entered) continue;
        ++steps;
        EXPECT_FALSE(
            dead.contains(Json::array({step["room"], step["from"], step["to"], step["strat"]})))
            << "seed " << seed << ": " << step;
      }
    }
  }
  EXPECT_GT(deadStrats, 5U);
  EXPECT_GT(steps, 100U);
}

/// Drops or reverses the requirements of a few strats.
RandomWorld mutated(RandomWorld world, std::uint32_t seed) {
  std::mt19937 random(seed);
  for (Json& room : world.rooms) {
    for (Json& strat : room["strats"]) {
      Json& needs = strat["requires"];
      if (needs.empty() || random() % 8 != 0) continue;
      if (seed % 2 == 0) {
        needs.erase(random() % needs.size());
      } else {
        std::reverse(needs.begin(), needs.end());
      }
    }
  }
  return world;
}

TEST(DiffOfRandomWorlds, AnAnswerTurnsOnlyTheWayThatSomeLinkHasChanged) {
  std::size_t turned = 0;
  for (std::uint32_t seed = 0; seed < kWorlds; ++seed) {
    const RandomWorld world = RandomWorld::generate(seed);
    const ScratchFolder folder;
    const std::string before = write(folder, "old", world);
    const std::string after = write(folder, "new", mutated(world, seed));
    std::set<Json> changes;
    for (const Json& finding : findingsOf({"diff", before, after, "--only", "diff"})) {
      changes.insert(finding["change"]);
    }
    Checker oldChecker(std::vector{before});
    Checker newChecker(std::vector{after});
    for (const Json& query : world.queries) {
      const Json now = ask(newChecker, query)["verdict"];
      if (now == ask(oldChecker, query)["verdict"]) continue;
      ++turned;
      EXPECT_TRUE(changes.contains("both") || changes.contains(now == "yes" ? "easier" : "harder"))
          << "seed " << seed << ": " << query;
    }
  }
  EXPECT_GT(turned, 0U);
}

}  // namespace
}  // namespace smtroid::testing

// A few of the random questions that the benchmark asks by the thousand.
#include <gtest/gtest.h>

#include <algorithm>
#include <set>

#include "queries/checker.h"
#include "queries/result.h"
#include "src/formats/json/result_json.h"
#include "tests/support/asking.h"
#include "tests/support/paths.h"
#include "tests/support/samples.h"

namespace smtroid::testing {
namespace {

class RandomInventories : public ::testing::TestWithParam<const char*> {};

TEST_P(RandomInventories, AreAllSettled) {
  REQUIRE_GAME_DATA(GetParam());
  Checker& checker = realGame(GetParam());
  for (unsigned seed = 0; seed < 18; ++seed) {
    const Json result = ask(checker, randomInventoryQuery(checker.game(), seed));
    EXPECT_NE(result["verdict"], "unknown")
        << "seed " << seed << ": " << result.value("reason", "");
    EXPECT_TRUE(result["locations"].size() == 100 || result.contains("proof")) << "seed " << seed;
  }
}

INSTANTIATE_TEST_SUITE_P(DataSets, RandomInventories, ::testing::Values("sm-current", "sm-v0.10"));

/// Traps that the closure does not see, far from any refill, and questions about very many cases.
TEST(HardQuestions, GetAYesOrANo) {
  REQUIRE_SHARED();
  const QueryFile file = QueryFile::read(sharedPath("cases/slow/queries.json"));
  for (const Query& query : file.queries) {
    const Result result = realGame().ask(query);
    EXPECT_NE(result.verdict(), Verdict::Unknown) << query.origin << ": " << result.reason();
    EXPECT_TRUE(!result.expectation || result.expectation->held) << query.origin;
  }
}

/// That place takes a playthrough with Varia Suit and no Energy Tank.
TEST(HardQuestions, AreSettledWhereTanksAreInTheWay) {
  REQUIRE_GAME_DATA("sm-current");
  Json query = {{"ask", "reach"},
                {"from", "Landing Site/Ship"},
                {"to", "Mother Brain Room/Standing on Top Left of Mother Brain Tank"},
                {"pickups", true}};
  EXPECT_EQ(ask(realGame(), query)["verdict"], "yes");
  query["avoid"] = {"Varia Suit Room"};
  EXPECT_EQ(ask(realGame(), query)["verdict"], "no");
}

/// The way home takes Morph Ball and Gravity Suit, which lie far beyond a one-way step.
TEST(HardQuestions, WhatGetsHomeFromOneLocationServesForAll) {
  REQUIRE_GAME_DATA("sm-current");
  const Json result = ask(realGame(), Json::parse(R"({
    "ask": "available", "from": "Maridia Health Refill Room/Left Door", "skill": "expert+",
    "items": {"Charge": 1, "ETank": 7, "Grapple": 1, "HiJump": 1, "Missile": 25, "PowerBomb": 6,
              "ReserveTank": 3, "Super": 6, "Varia": 1, "Wave": 1, "XRayScope": 1},
    "return": true, "pickups": true})"));
  EXPECT_EQ(result["verdict"], "yes") << result.value("reason", "");
  EXPECT_EQ(result["locations"].size(), 100U);
}

TEST(GoModeInMidRun, AsksForLittleMoreThanTheSevenPickupsThatDo) {
  REQUIRE_SHARED();
  const QueryFile file = QueryFile::read(sharedPath("cases/player/mid-run.json"));
  const Json result = resultToJson(realGame().ask(file.queries.front()), {});
  int pickups = 0;
  for (const int count : result["missing"][0]["items"]) pickups += count;
  EXPECT_GT(pickups, 0);
  EXPECT_LE(pickups, 10);
}

class RandomOddStarts : public ::testing::Test {
 protected:
  void expectSettledAndAgreeing(Checker& checker, unsigned seeds) {
    checker_ = &checker;
    const std::vector<std::string> tiers = checker.game().tiers();
    for (unsigned seed = 0; seed < seeds; ++seed) {
      const Json query = randomOddStartQuery(checker.game(), seed);
      const Json result = settled(query);
      // A better player can also get into more traps.
      if (query["ask"] == "softlocks") continue;
      if (query["ask"] == "available") expectReachAgrees(result, query);
      Json easier = query;
      if (easier.erase("resources") == 0)
        easier["skill"] = tiers[std::min(seed % tiers.size() + 1, tiers.size() - 1)];
      expectNothingLost(result, easier);
    }
  }

 private:
  Json settled(const Json& query) const {
    Json result = ask(*checker_, query);
    EXPECT_NE(result["verdict"], "unknown") << query << ": " << result.value("reason", "");
    return result;
  }

  static Words reachableIn(const Json& result) {
    Words names = result["locations"];
    std::ranges::sort(names);
    return names;
  }

  /// `easier` asks the same of a player who is better off.
  void expectNothingLost(const Json& result, const Json& easier) const {
    const Json after = settled(easier);
    if (easier["ask"] == "available")
      EXPECT_TRUE(std::ranges::includes(reachableIn(after), reachableIn(result))) << easier;
    else
      EXPECT_TRUE(result["verdict"] == "no" || after["verdict"] == "yes") << easier;
  }

  /// On one location that is listed, and one that is not.
  void expectReachAgrees(const Json& result, Json query) const {
    query["ask"] = "reach";
    const Words reachable = reachableIn(result);
    const Scenario scenario = checker_->game().prepare({query["skill"], {}, {}, {}});
    std::set<bool> tried;
    for (const LocationId id : scenario.world->locations.ids()) {
      query["to"] = scenario.world->nameOf(id);
      const bool listed = std::ranges::binary_search(reachable, query["to"].get<std::string>());
      if (!tried.insert(listed).second) continue;
      EXPECT_EQ(settled(query)["verdict"], listed ? "yes" : "no") << query;
    }
  }

  Checker* checker_ = nullptr;
};

TEST_F(RandomOddStarts, AreSettledAndAgreeInTheDemo) {
  expectSettledAndAgreeing(checkerFor({std::string(kDemoData)}), 200);
}

TEST_F(RandomOddStarts, AreSettledAndAgreeInTheRealGame) {
  REQUIRE_GAME_DATA();
  expectSettledAndAgreeing(realGame(), 24);
}

// A prize behind a boss, a door that opens into a dead end, two proofs of dozens of layers, a goal
// that the only way out shuts, and a place that must be visited before a whole playthrough.
TEST(HardOddStarts, AreSettled) {
  REQUIRE_GAME_DATA();
  for (const unsigned seed : {37U, 153U, 241U, 257U, 13'569U, 16'036U}) {
    const Json result = ask(realGame(), randomOddStartQuery(realGame().game(), seed));
    EXPECT_NE(result["verdict"], "unknown") << seed << ": " << result.value("reason", "");
  }
}

TEST(RandomShuffles, EachGetARouteOrAProof) {
  REQUIRE_GAME_DATA();
  int routes = 0;
  int proofs = 0;
  for (unsigned seed = 0; seed < 12; ++seed) {
    const Json result = ask(realGame(), randomShuffleQuery(realGame().game(), seed));
    EXPECT_NE(result["verdict"], "unknown")
        << "seed " << seed << ": " << result.value("reason", "");
    routes += result.contains("route") ? 1 : 0;
    proofs += result.contains("proof") ? 1 : 0;
  }
  EXPECT_GT(routes, 0);
  EXPECT_GT(proofs, 0);
  EXPECT_EQ(routes + proofs, 12);
}

}  // namespace
}  // namespace smtroid::testing

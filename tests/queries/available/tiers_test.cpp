// `available` with `tiers`, and its text.
#include <gmock/gmock.h>

#include "queries/checker.h"
#include "tests/support/asking.h"
#include "tests/support/paths.h"

namespace smtroid::testing {
namespace {

/// Asks at each tier in turn.
Json lowestByAsking(Checker& checker, Json query) {
  nlohmann::json lowest = nlohmann::json::object();
  for (const std::string& tier : checker.game().tiers()) {
    query["skill"] = tier;
    const Json result = ask(checker, query);
    for (const Json& location : result["locations"]) lowest.emplace(asString(location), tier);
  }
  return lowest;
}

void expectLowest(Checker& checker, Json query) {
  query["ask"] = "available";
  const nlohmann::json expected = lowestByAsking(checker, query);
  query["tiers"] = true;
  const Json result = ask(checker, query);
  EXPECT_EQ(nlohmann::json(result["tiers"]), expected);
  EXPECT_GT(std::set<nlohmann::json>(expected.begin(), expected.end()).size(), 1U);
}

TEST(LowestTiers, AreWhatAskingAtEachTierGives) {
  expectLowest(
      checkerFor({sourcePath("demo/world")}),
      Json::parse(R"({"items": ["Morph", "Bombs", "Super", "PowerBomb"], "return": true})"));
}

TEST(LowestTiers, AreSoOnTheRealGame) {
  REQUIRE_GAME_DATA();
  expectLowest(
      realGame(),
      Json::parse(R"({"from": "Landing Site/Ship", "items": ["Morph", "Bombs", "Missile"]})"));
}

TEST(LowestTiers, AreTheSeedsOrAllInOcarinaOfTime) {
  const Json result =
      ask(checkerFor({kKingdom}),
          Json{{"ask", "available"},
               {"tiers", true},
               {"seed", sourcePath("tests/region/ocarina/seeds/kingdom_log.json")}});
  for (const Json& location : result["locations"])
    EXPECT_EQ(result["tiers"][asString(location)], "seed");
  EXPECT_FALSE(result["locations"].empty());
}

TEST(AvailableText, IsGroupedByArea) {
  EXPECT_THAT(run({"available", "--items", "Morph,Bombs,Missile"}).out,
              ::testing::ContainsRegex("\n  Caverns\n(    [^\n]*\n)+  Surface\n    "));
}

}  // namespace
}  // namespace smtroid::testing

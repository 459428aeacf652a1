// `--engine smt` at its edges. tests/queries/random_worlds_test.cpp holds it to the truth.
#include <gmock/gmock.h>

#include "tests/support/asking.h"
#include "tests/support/paths.h"

namespace smtroid::testing {
namespace {

Json byZ3(std::vector<std::string> words) {
  words.insert(words.end(), {"--engine", "smt", "--format", "json"});
  return parseUserJson(run(words).out)["results"][0];
}

TEST(SmtEngine, ANoRestsOnZ3sOwnInvariant) {
  const Json result = byZ3({"beat", "--data", kSavedWorld});
  EXPECT_EQ(result["verdict"], "no");
  EXPECT_EQ(result["proof"]["invariant"]["form"], "formulas");
}

TEST(SmtEngine, AvailableRestsOnZ3Too) {
  const Json result = byZ3({"available", "--routes", "--data", kSavedWorld});
  EXPECT_EQ(result["locations"], Json::array({"Porch/Item"}));
  EXPECT_EQ(result["routes"]["Porch/Item"].back()["strat"], "Reach Item");
  EXPECT_EQ(result["proof"]["invariant"]["form"], "formulas");
}

TEST(SmtEngine, ProvesANoForAWholeRangeOfInventories) {
  const Json result = byZ3(
      {"needs", "Cellar/Item", "--vary", "Morph,Grapple,ETank:2", "--expect",
       R"([{"Morph": 1, "Grapple": 1}, {"Morph": 1, "ETank": 1}, {"ETank": 1, "Grapple": 1}, {"ETank": 2}])",
       "--data", kSavedWorld});
  EXPECT_EQ(result["expectHeld"], true) << result["sets"];
  EXPECT_EQ(result["complete"], true);
}

TEST(SmtEngine, NeitherUsesNorRulesOutWhatIsNotModelled) {
  Json rooms = readUserJson(kSavedWorld + "/region/rooms.json");
  rooms["rooms"][0]["strats"].push_back(
      parseUserJson(R"({"link": [1, 2], "name": "New", "requires": [{"teleport": 1}]})"));
  const ScratchFolder overlay;
  overlay.write("region/rooms.json", rooms.dump());
  const auto verdictWith = [&](const std::string& items) {
    return byZ3({"reach", "Cellar/Ledge", "--items", items, "--data", kSavedWorld, "--data",
                 overlay.path()})["verdict"];
  };
  EXPECT_EQ(verdictWith("Morph"), "yes");
  EXPECT_EQ(verdictWith("Grapple"), "unknown");
}

TEST(SmtEngine, TheWholeGameIsUnknown) {
  REQUIRE_GAME_DATA();
  const Json result = byZ3({"beat", "--timeout", "1", "--data", gameDataPath()});
  EXPECT_EQ(result["verdict"], "unknown");
  EXPECT_THAT(asString(result["reason"]), ::testing::HasSubstr("time limit"));
}

}  // namespace
}  // namespace smtroid::testing

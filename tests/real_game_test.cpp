// The whole of Super Metroid, as the README asks about it.
#include <gmock/gmock.h>

#include "tests/support/asking.h"
#include "tests/support/paths.h"

namespace smtroid::testing {
namespace {

namespace fs = std::filesystem;

TEST(RealGame, IsBeatenFromCeresInUnderTwoThousandSteps) {
  REQUIRE_GAME_DATA();
  for (const char* skill : {"all", "hard"}) {
    const Json result = ask(realGame(), Json{{"ask", "beat"}, {"skill", skill}});
    ASSERT_EQ(result["verdict"], "yes") << skill;
    const Json& route = result["route"];
    EXPECT_LT(route.size(), 2000U) << skill;
    EXPECT_EQ(route.front()["room"], "Ceres Elevator Room") << skill;
    EXPECT_EQ(route.back()["room"], "Landing Site") << skill;
    EXPECT_EQ(route.back()["sets"], Json::array({"f_BeatSuperMetroid"})) << skill;
  }
}

TEST(RealGame, CannotBeBeatenAtBasicAndZ3SaysSo) {
  REQUIRE_GAME_DATA();
  const Json result = ask(realGame(), R"({"ask": "beat", "skill": "basic"})");
  ASSERT_EQ(result["verdict"], "no");
  EXPECT_GT(result["proof"]["obligations"], 100);
}

// The only way up from Blue Brinstar is Pit Room's left door. Its lock has no `lock` condition, so
// it is shut from the start, and its one unlock strat needs Missiles and Morph.
TEST(RealGame, PitRoomsLeftLockBarsTheWayBackFromTheFirstItems) {
  for (const char* dataSet : {"sm-current", "sm-v0.10"}) {
    REQUIRE_GAME_DATA(dataSet);
    for (const char* trip : {R"({"to": "First Missile Room/Item", "items": ["Morph"]})",
                             R"({"to": "Morph Ball Room/Right Item"})"}) {
      Json query = {{"ask", "reach"}, {"from", "Landing Site/Ship"}, {"return", true}};
      query.update(parseUserJson(trip));
      EXPECT_EQ(ask(realGame(dataSet), query)["verdict"], "no") << dataSet << trip;
      query["seed"] = parseUserJson(R"({"doors": [{"at": [12, 1], "color": "blue"}]})");
      EXPECT_EQ(ask(realGame(dataSet), query)["verdict"], "yes") << dataSet << trip;
    }
  }
}

TEST(RealGame, TheExamplesGiveTheirExpectedAnswers) {
  REQUIRE_GAME_DATA();
  std::vector<std::string> words = {"check", "--data",    gameDataPath(), "--format",
                                    "json",  "--timeout", "900"};
  for (const auto& entry : fs::directory_iterator(sourcePath("examples"))) {
    if (entry.path().extension() != ".json") continue;
    EXPECT_EQ(readUserJson(entry.path())["data"], Json::array({"../../sm-json-data"}));
    words.push_back(entry.path().string());
  }
  const auto ran = run(words);
  EXPECT_EQ(ran.status, 0) << ran.errors;
  const Json results = Json::parse(ran.out)["results"];
  EXPECT_GT(results.size(), 10U);
  for (const Json& result : results) {
    EXPECT_TRUE(result.value("expectHeld", false))
        << result["name"] << ": " << result.value("difference", "it expects nothing");
  }
}

}  // namespace
}  // namespace smtroid::testing

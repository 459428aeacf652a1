// A route is one that a person would follow.
#include <gmock/gmock.h>

#include <algorithm>

#include "queries/checker.h"
#include "queries/result.h"
#include "tests/support/asking.h"
#include "tests/support/paths.h"
#include "tests/support/two_rooms.h"

namespace smtroid::testing {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::Not;

Words stratsOf(const Json& result) {
  Words strats;
  for (const Json& step : result["route"]) strats.push_back(asString(step["strat"]));
  return strats;
}

std::size_t visitsTo(const Json& route, const std::string& room) {
  std::size_t visits = 0;
  for (std::size_t at = 0; at < route.size(); ++at) {
    const bool enters = at == 0 || route[at]["room"] != route[at - 1]["room"];
    if (enters && (room.empty() || route[at]["room"] == room)) ++visits;
  }
  return visits;
}

TEST(SaneRoutes, TakeTheStratOfTheLowerTierEvenIfItCostsMore) {
  const Json result = askTwoRooms(Json::parse(R"({"requires": ["canMockball"], "items": ["Morph"],
      "a": {"strats": [{"name": "Wade", "link": [2, 3], "requires": [{"thornHits": 1}]}]}})"));
  EXPECT_THAT(stratsOf(result), Contains("Wade"));
}

TEST(SaneRoutes, RefillOnTheWayOnlyWhenEnergyIsLow) {
  Json row = Json::parse(R"({"requires": [], "a": {"strats": [
      {"name": "Rest", "link": [2, 2], "requires": [{"refill": ["Energy"]}]}]}})");
  EXPECT_THAT(stratsOf(askTwoRooms(row)), Not(Contains("Rest")));
  row["resources"]["energy"] = 1;
  EXPECT_THAT(stratsOf(askTwoRooms(row)), Contains("Rest"));
}

TEST(SpareEnergy, BindsDamageButNotADrain) {
  const auto verdict = [](const char* need, int spare) {
    return askTwoRooms({{"requires", Json::array({Json::parse(need)})},
                        {"skill", {{"spareEnergy", spare}}}})["verdict"];
  };
  EXPECT_EQ(verdict(R"({"spikeHits": 1})", 38), "yes");
  EXPECT_EQ(verdict(R"({"spikeHits": 1})", 39), "no");
  EXPECT_EQ(verdict(R"({"resourceAtMost": [{"type": "RegularEnergy", "count": 1}]})", 50), "yes");
}

TEST(SpareEnergy, IsAFlagAndIsSavedWithTheQuery) {
  const auto ran = run({"beat", "--skill", "basic", "--spare-energy", "5", "--format", "json"});
  const Json skill = Json::parse(ran.out)["results"][0]["query"]["skill"];
  EXPECT_EQ(skill["spareEnergy"], 5);
  EXPECT_EQ(skill["base"], "basic");
  EXPECT_THAT(run({"beat", "--skill", "basic", "--spare-energy", "5"}).out,
              HasSubstr("basic, spareEnergy 5"));
}

TEST(SaneRoutes, ListNoEmptyLocation) {
  const auto ran = run({"beat", "--skill", "basic", "--seed",
                        R"({"placement": {"Supply Closet/Grate Item": "Nothing"}})"});
  EXPECT_THAT(ran.out, HasSubstr("Pickups and bosses"));
  EXPECT_THAT(ran.out, Not(HasSubstr("Nothing")));
}

/// No stretch that leaves its room and comes back to the same state can be left out.
void expectNoIdleTrip(const Evidence& win) {
  const World& world = *win.problem.world;
  const auto& steps = win.route()->steps();
  for (std::size_t first = 0; first < steps.size(); ++first) {
    bool left = false;
    for (std::size_t last = first; last < steps.size() && steps[last].gains.empty(); ++last) {
      const VertexId to = world.edges()[steps[last].edge].to;
      left = left || !world.vertices[to].standing;
      if (!left || to != world.edges()[steps[first].edge].from) continue;
      Route shorter = win.route()->edges();
      shorter.erase(shorter.begin() + static_cast<std::ptrdiff_t>(first),
                    shorter.begin() + static_cast<std::ptrdiff_t>(last + 1));
      EXPECT_FALSE(tryReplay(win.problem, shorter)) << world.nameOf(to);
    }
  }
}

TEST(SaneRoutes, TheRealGameIsBeatenWithNoIdleTripAndLittleTimeNearDeath) {
  REQUIRE_GAME_DATA();
  const Json query = {{"ask", "beat"}, {"skill", "hard"}};
  expectNoIdleTrip(std::get<GoalAnswer>(realGame().ask({query}).answer).evidence);
  const Json route = ask(realGame(), query)["route"];
  EXPECT_LT(visitsTo(route, ""), 320U);
  const auto nearDeath = [](const Json& step) { return step["after"]["energy"] == 1; };
  EXPECT_LT(std::count_if(route.begin(), route.end(), nearDeath), 50);
}

TEST(SaneRoutes, PlayersSeedsEnterTourianOnce) {
  REQUIRE_SHARED();
  for (const char* seed : {"cases/player/race-seed.json", "cases/player/tournament-seed.json"}) {
    const Json result =
        ask(realGame(), Json{{"ask", "beat"}, {"skill", "hard"}, {"seed", sharedPath(seed)}});
    EXPECT_EQ(visitsTo(result["route"], "Tourian First Room"), 1U) << seed;
  }
}

TEST(PlaythroughText, FitsTwoScreensUnlessEveryStepIsAskedFor) {
  REQUIRE_GAME_DATA();
  Words words = {"beat", "--skill", "hard", "--data", gameDataPath()};
  const std::string brief = run(words).out;
  EXPECT_LT(std::ranges::count(brief, '\n'), 100);
  EXPECT_THAT(brief,
              ::testing::ContainsRegex("Mother Brain +Mother Brain Room.*Tricks.*--verbose"));
  EXPECT_THAT(brief, Not(HasSubstr("f_Defeated")));
  words.emplace_back("--verbose");
  EXPECT_THAT(run(words).out, HasSubstr("defeats Kraid"));
}

}  // namespace
}  // namespace smtroid::testing

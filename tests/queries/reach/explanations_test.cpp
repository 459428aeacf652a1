// `blocked`, `missing` and `spheres`.
#include <gmock/gmock.h>

#include "queries/checker.h"
#include "queries/result.h"
#include "queries/search/answers.h"
#include "tests/support/asking.h"
#include "tests/support/paths.h"
#include "tests/support/random_world.h"

namespace smtroid::testing {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;

Checker& demo() { return checkerFor({sourcePath("demo/world")}); }

std::vector<std::string> column(const Json& list, const std::string& key) {
  std::vector<std::string> values;
  for (const Json& entry : list) values.push_back(asString(entry[key]));
  return values;
}

/// The sphere, counted from 1, in which the item first lies; 0 for none.
std::size_t sphereOf(const Json& result, const std::string& item) {
  for (std::size_t at = 0; at < result["spheres"].size(); ++at) {
    if (std::ranges::count(column(result["spheres"][at], "item"), item) > 0) return at + 1;
  }
  return 0;
}

const char* const kFurnace = R"({"ask": "reach", "from": "Pump Station/Recharger",
    "to": "Furnace Walk/Right Door", "items": ["ETank"], "skill": "basic"})";

TEST(WhyNot, OffersATankOrASuitAndNamesTheStrat) {
  const Json result = ask(demo(), kFurnace);
  EXPECT_THAT(column(result["missing"], "text"), Contains("Varia"));
  EXPECT_THAT(column(result["missing"], "text"), Contains("3 more Energy Tanks"));
  EXPECT_THAT(asString(result["whyNot"]), HasSubstr("Varia, or 3 more Energy Tanks"));
  EXPECT_EQ(result["blocked"][0]["room"], "Furnace Walk");
  EXPECT_EQ(result["blocked"][0]["lacks"], Json::array({"Varia"}));
}

TEST(WhyNot, OffersATrick) {
  const Json result = ask(demo(), R"({"ask": "reach", "from": "Pump Station/Recharger",
      "to": "Pump Station/Top Right Door", "skill": "medium"})");
  EXPECT_THAT(column(result["missing"], "text"), Contains("the notable Pump Station/Piston Climb"));
}

TEST(WhyNot, CountsPacksAndStartingLevels) {
  Json query = Json::parse(R"({"ask": "reach", "from": "Warden's Hall/Left Door",
      "to": "f_DefeatedWarden", "items": {"Missile": 1}, "skill": "basic"})");
  EXPECT_THAT(column(ask(demo(), query)["missing"], "text"), Contains("2 more Missile packs"));
  query["items"]["Missile"] = 3;
  query["resources"]["missiles"] = 11;
  EXPECT_EQ(ask(demo(), query)["missing"][0]["resources"], Json::parse(R"({"missiles": 4})"));
}

TEST(WhyNot, ExplainsTheWayBack) {
  const Json result =
      ask(demo(), R"({"ask": "reach", "to": "Sinkhole/Item", "return": true, "skill": "basic"})");
  EXPECT_THAT(column(result["missing"], "text"), Contains("HiJump"));
  EXPECT_EQ(result["blocked"][0]["room"], "Sinkhole");
}

TEST(WhyNot, SaysWhenNothingWouldDo) {
  const Json lock = ask(demo(), R"({"ask": "unlock", "lock": "Service Hatch Lock"})");
  EXPECT_EQ(lock["missing"], Json::array());
  EXPECT_THAT(asString(lock["whyNot"]), HasSubstr("nothing would do"));

  const Json avoided =
      ask(demo(), R"({"ask": "reach", "to": "Antenna Hut/Item", "avoid": ["Antenna Hut"]})");
  EXPECT_THAT(asString(avoided["whyNot"]), HasSubstr("avoided"));
  EXPECT_EQ(avoided["blocked"], Json::array());
}

TEST(WhyNot, OffersPickupsLastWherePickingUpWouldDo) {
  const Json result = ask(demo(), R"({"ask": "reach", "to": "Supply Closet/Tunnel Item"})");
  EXPECT_EQ(result["missing"].front()["items"], Json::parse(R"({"Morph": 1})"));
  EXPECT_EQ(result["missing"].back()["pickups"], true);
  EXPECT_THAT(asString(result["whyNot"]), HasSubstr("--pickups"));
  EXPECT_EQ(result["blocked"].back()["fix"], result["missing"].size() - 1);
  EXPECT_EQ(result["blocked"].back()["strat"], "Roll Through");
}

TEST(WhyNot, ASeedThatCannotBeBeatenSaysWhatLiesBehind) {
  const Json result = ask(demo(), R"({"ask": "beat", "skill": "basic", "seed": {"placement":
      {"Antenna Hut/Item": "Missile", "Supply Closet/Tunnel Item": "Morph"}}})");
  EXPECT_EQ(result["missing"][0]["items"], Json::parse(R"({"Morph": 1})"));
  EXPECT_EQ(result["blocked"][0]["lacks"], Json::array({"Morph"}));
  EXPECT_THAT(column(result["behind"], "item"), Contains("Morph"));
}

TEST(WhyNot, IsLeftOutOfInnerLoops) {
  Json query = Json::parse(kFurnace);
  query["certify"] = false;
  const Json result = ask(demo(), query);
  EXPECT_EQ(result["verdict"], "no");
  EXPECT_FALSE(result.contains("missing"));
}

TEST(WhyNot, RunningOutOfTimeOnlyCutsItShort) {
  const Result result = demo().ask({Json::parse(kFurnace)});
  const auto& answer = std::get<GoalAnswer>(result.answer);
  Effort spent{Deadline(0)};
  const auto asked = std::get<GoalQuestion>(result.asked);
  const WhyNot why = explainNo(result.question, asked, answer.evidence,
                               findRemedies(answer.evidence.problem, {}, spent.deadline), spent);
  EXPECT_TRUE(why.cutShort);
  EXPECT_FALSE(why.hopeless);
  EXPECT_TRUE(why.missing.empty());
}

/// As a user would follow the advice. Null where that takes more than `items` and `flags`.
Json following(Json query, const Json& advice) {
  if (advice.contains("with") || advice.contains("resources")) return nullptr;
  if (advice.contains("pickups")) query["pickups"] = true;
  const Json more = advice.value("items", Json::object());
  for (const auto& item : more.items()) {
    for (int count = item.value(); count > 0; --count) query["items"].push_back(item.key());
  }
  for (const Json& flag : advice.value("flags", Json::array())) query["flags"].push_back(flag);
  return query;
}

/// Holds each wall to its definition, and returns how many there are.
std::size_t countTrueWalls(const Result& result) {
  const auto* answer = std::get_if<GoalAnswer>(&result.answer);
  if (answer == nullptr || !answer->whyNot) return 0;
  for (const Wall& wall : answer->whyNot->blocked) {
    const auto& steps = answer->whyNot->missing.at(wall.fix).evidence.route()->steps();
    const World& world = result.question.world();
    EXPECT_EQ(world.edges()[steps.at(wall.position).edge].step, wall.step);
    // What the player lacks for it, less the fix, they lack however they have got there.
    Route upToIt;
    for (const ReplayedStep& step : std::span(steps).first(wall.position + 1)) {
      if (result.question.start.allows(world.edges()[step.edge].step)) upToIt.push_back(step.edge);
    }
    EXPECT_FALSE(tryReplay(result.question.start, upToIt)) << world.steps[wall.step].name;
    EXPECT_FALSE(wall.lacks.empty());
  }
  return answer->whyNot->blocked.size();
}

TEST(WhyNot, EachWallIsAStepOfItsFixThatThePlayerCannotTake) {
  std::size_t walls = 0;
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    SCOPED_TRACE(seed);
    const RandomWorld world = RandomWorld::generate(seed);
    Checker checker(std::vector{DataFolder::of("random", world.files())}, {900});
    for (const Json& query : world.queries) walls += countTrueWalls(checker.ask({query}));
  }
  EXPECT_GE(walls, 20U);
}

TEST(WhyNot, TheRealGameNamesTheWallsThatAWinHasToPass) {
  REQUIRE_GAME_DATA();
  const auto roomsOf = [](const char* query) {
    const Result result = realGame().ask({Json::parse(query)});
    EXPECT_GT(countTrueWalls(result), 0U);
    std::vector<std::string> rooms;
    for (const Wall& wall : std::get<GoalAnswer>(result.answer).whyNot->blocked) {
      const World& world = result.question.world();
      const Step& step = world.steps[wall.step];
      rooms.push_back(world.rooms[step.room].name + "/" + std::to_string(step.from));
    }
    return rooms;
  };
  const auto basic = roomsOf(R"({"ask": "beat", "skill": "basic"})");
  EXPECT_THAT(basic.front(), ::testing::ContainsRegex("^(Early Supers|Spore Spawn)"));
  EXPECT_THAT(basic.at(1), HasSubstr("Colosseum"));
  EXPECT_EQ(roomsOf(R"({"ask": "reach", "from": "Landing Site/Ship", "return": true,
                          "to": "First Missile Room/Item", "items": ["Morph"]})")
                .front(),
            "Pit Room/1");
}

TEST(WhyNot, TheRealGameOffersATechBesideItemsAndPickups) {
  REQUIRE_GAME_DATA();
  EXPECT_THAT(column(ask(realGame(), R"({"ask": "beat", "skill": "medium"})")["missing"], "text"),
              ::testing::IsSupersetOf({"canDodgeWhileShooting", "SpeedBooster"}));
  const Json morph = ask(realGame(), R"({"ask": "reach", "from": "Landing Site/Ship",
      "to": "Morph Ball Room/Right Item", "return": true})");
  EXPECT_EQ(morph["missing"].back()["pickups"], true);
}

TEST(WhyNot, FollowingTheAdviceTurnsTheAnswerInRandomWorlds) {
  int followed = 0;
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    const RandomWorld world = RandomWorld::generate(seed);
    Checker checker(std::vector{DataFolder::of("random", world.files())}, {900});
    for (const Json& query : world.queries) {
      const Json missing = ask(checker, query).value("missing", Json::array());
      for (const Json& advice : missing) {
        const Json helped = following(query, advice);
        if (helped.is_null()) continue;
        ++followed;
        EXPECT_EQ(ask(checker, helped)["verdict"], "yes") << "seed " << seed << ": " << helped;
      }
    }
  }
  EXPECT_GE(followed, 20);
}

TEST(Spheres, ATrapWaitsUntilThereIsAWayBack) {
  const Json result = ask(demo(), R"({"ask": "beat", "skill": "basic"})");
  EXPECT_EQ(column(result["spheres"][0], "location"), std::vector<std::string>{"Antenna Hut/Item"});
  EXPECT_EQ(sphereOf(result, "Bombs"), 3);
  EXPECT_EQ(sphereOf(result, "ETank"), sphereOf(result, "HiJump") + 1);
}

TEST(Spheres, AnItemThatOpensItsOwnWayBackCounts) {
  const Json result = ask(demo(), R"({"ask": "beat", "skill": "basic", "seed": {"placement":
      {"Sinkhole/Item": "HiJump", "Boot Locker/Item": "ETank"}}})");
  EXPECT_EQ(sphereOf(result, "HiJump"), 1);
}

TEST(Spheres, TheRealGameGoesOnPastCeres) {
  REQUIRE_GAME_DATA();
  const Json result = ask(realGame(), R"({"ask": "beat", "skill": "hard"})");
  EXPECT_EQ(sphereOf(result, "Morph"), 1);
  EXPECT_EQ(sphereOf(result, "Missile"), 2);
  EXPECT_EQ(sphereOf(result, "Bombs"), 3);
  std::size_t locations = 0;
  for (const Json& sphere : result["spheres"]) locations += sphere.size();
  EXPECT_GE(locations, 95);
}

TEST(WhyNot, TheRealGameAsksForASuitOrTanksInTheHeat) {
  REQUIRE_GAME_DATA();
  const Json result = ask(realGame(), R"({"ask": "reach", "from": "Landing Site/Ship",
      "to": "Speed Booster Room/Item", "skill": "hard",
      "items": {"Morph": 1, "Bombs": 1, "Missile": 3, "Super": 1, "HiJump": 1, "ETank": 1}})");
  EXPECT_THAT(asString(result["whyNot"]),
              ::testing::StartsWith("Varia, or Gravity, or 6 more Energy Tanks"));
  EXPECT_EQ(result["blocked"][0]["room"], "Cathedral");
}

}  // namespace
}  // namespace smtroid::testing

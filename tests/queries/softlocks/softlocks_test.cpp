// `softlocks`: its places, its fatal pickups and flags, and the evidence for each.
#include <gmock/gmock.h>

#include "queries/checker.h"
#include "tests/support/asking.h"
#include "tests/support/exhaustive.h"
#include "tests/support/paths.h"
#include "tests/support/random_world.h"
#include "tests/support/two_rooms.h"

namespace smtroid::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

// The pit has two floors and no way out, and the chute is a second trap. The exit is shut for good
// by the alarm, or by holding the idol.
constexpr const char* kTomb = R"({"id": 1, "name": "Tomb", "area": "Test",
  "nodes": [
    {"id": 1, "name": "Hall", "nodeType": "junction", "nodeSubType": "junction"},
    {"id": 2, "name": "Pit", "nodeType": "junction", "nodeSubType": "junction"},
    {"id": 3, "name": "Pit Floor", "nodeType": "junction", "nodeSubType": "junction"},
    {"id": 4, "name": "Chute", "nodeType": "junction", "nodeSubType": "junction"},
    {"id": 5, "name": "Idol", "nodeType": "item", "nodeSubType": "visible", "nodeItem": "Morph"},
    {"id": 6, "name": "Exit", "nodeType": "junction", "nodeSubType": "junction"},
    {"id": 7, "name": "Outside", "nodeType": "junction", "nodeSubType": "junction"}],
  "strats": [
    {"link": [1, 2], "name": "Fall", "requires": []},
    {"link": [2, 3], "name": "Fall Further", "requires": []},
    {"link": [3, 1], "name": "Jump Out", "requires": ["HiJump"]},
    {"link": [1, 4], "name": "Slide", "requires": []},
    {"link": [4, 1], "name": "Climb", "requires": ["HiJump"]},
    {"link": [1, 5], "name": "Walk", "requires": []},
    {"link": [5, 1], "name": "Walk", "requires": []},
    {"link": [1, 1], "name": "Trip the Alarm", "requires": [], "setsFlags": ["f_Alarm"]},
    {"link": [1, 6], "name": "Sneak", "requires": [{"not": "f_Alarm"}, {"not": "Morph"}]},
    {"link": [6, 1], "name": "Walk", "requires": []},
    {"link": [6, 7], "name": "Escape", "requires": [], "setsFlags": ["f_Escaped"]},
    {"link": [7, 1], "name": "Climb In", "requires": ["HiJump"]}]})";

constexpr const char* kTombItems = R"({"startingRoom": "Tomb", "startingNode": 1,
  "startingResources": [{"resource": "regularEnergy", "maxAmount": 99}],
  "upgradeItems": [{"name": "Morph"}, {"name": "HiJump"}], "gameFlags": ["f_Alarm", "f_Escaped"]})";

Checker loadFiles(const std::map<std::string, std::string>& files, Engine engine) {
  return Checker(std::vector{DataFolder::of("test", files)}, {900, 1, nullptr, engine});
}

TEST(RunningOut, ListsWhereAmmoIsTheWayOutAndSaysHowMuch) {
  Json row = Json::parse(R"({"ask": "softlocks", "items": ["PowerBomb"], "to": "A/Start",
      "requires": [], "leave": {"requires": ["never"]}, "a": {"strats": [
      {"link": [3, 2], "requires": [{"ammo": {"type": "PowerBomb", "count": 2}}]}]}})");
  EXPECT_EQ(askTwoRooms(row)["places"], Json::array());
  row["lose"] = {"missiles"};
  EXPECT_EQ(askTwoRooms(row)["places"], Json::array());
  row["lose"] = {"power bombs"};
  const Json result = askTwoRooms(row);
  EXPECT_EQ(result["places"], Json::array({"A/Goal"}));
  EXPECT_EQ(result["traps"][0]["places"][0]["getsOutWith"], Json::parse(R"({"powerBombs": 2})"));
}

TEST(RunningOut, OfPowerBombsTrapsThePlayerInMissionImpossibleRoom) {
  REQUIRE_GAME_DATA();
  const auto ran =
      run({"softlocks", "--data", gameDataPath(), "--from", "Landing Site/Ship", "--skill",
           "medium", "--items", "Morph,Missile,Super,PowerBomb", "--lose", "powerBombs"});
  EXPECT_THAT(ran.out,
              ::testing::ContainsRegex(
                  "stuck at Mission Impossible Room/[^\n]*\n +gets out with power bombs 1"));
}

class Softlocks : public ::testing::TestWithParam<Engine> {
 protected:
  Json askTomb(const char* keys) {
    Json query = Json::parse(keys);
    query["ask"] = "softlocks";
    return ask(tomb_, query);
  }

 private:
  Checker tomb_ = loadFiles({{"items.json", kTombItems}, {"region/tomb.json", kTomb}}, GetParam());
};

TEST_P(Softlocks, AreGroupedByTheirOneWayStep) {
  const Json result = askTomb("{}");
  EXPECT_EQ(result["verdict"], "yes");
  EXPECT_EQ(result["places"], Json({"Tomb/Pit", "Tomb/Pit Floor", "Tomb/Chute", "Tomb/Outside"}));
  EXPECT_FALSE(result.contains("fatal"));
  ASSERT_EQ(result["traps"].size(), 3);
  EXPECT_EQ(result["traps"][1]["step"]["strat"], "Slide");
  const Json& pit = result["traps"][0];
  EXPECT_EQ(pit["step"]["strat"], "Fall");
  ASSERT_EQ(pit["places"].size(), 2);
  EXPECT_EQ(pit["places"][1]["name"], "Tomb/Pit Floor");
  EXPECT_EQ(pit["places"][1]["route"].back()["strat"], "Fall Further");
  EXPECT_TRUE(pit["places"][1]["proof"].contains("checkedBy"));
}

TEST_P(Softlocks, ANoHasAProofEvenWhereEveryPlaceIsReached) {
  const Json result = askTomb(R"({"items": ["HiJump"]})");
  EXPECT_EQ(result["verdict"], "no");
  EXPECT_EQ(result["places"], Json::array());
  EXPECT_TRUE(result.contains("proof"));
}

TEST_P(Softlocks, ToReplacesTheStartAndListsWhatIsFatal) {
  const Json result = askTomb(R"({"to": "Tomb/Outside", "pickups": true})");
  EXPECT_EQ(result["places"], Json({"Tomb/Pit", "Tomb/Pit Floor", "Tomb/Chute"}));
  EXPECT_THAT(asStrings(result["fatal"]), ::testing::UnorderedElementsAre("f_Alarm", "Tomb/Idol"));
  EXPECT_EQ(askTomb(R"({"to": "Tomb/Outside"})")["fatal"], Json::array({"f_Alarm"}));
}

TEST_P(Softlocks, AFlagOnceSetNeedNotBeSetAgain) {
  const Json result = askTomb(R"({"to": "f_Escaped"})");
  EXPECT_EQ(result["verdict"], "yes");
  // The alarm can be tripped after the escape only by one who can climb in again.
  EXPECT_EQ(result["places"], Json({"Tomb/Pit", "Tomb/Pit Floor", "Tomb/Chute"}));
  EXPECT_EQ(result["fatal"], Json::array({"f_Alarm"}));
  EXPECT_EQ(askTomb(R"({"to": "f_Escaped", "items": ["HiJump"]})")["fatal"], Json::array());
}

TEST_P(Softlocks, TakingTheGoalIsNotFatal) {
  EXPECT_EQ(askTomb(R"({"to": "Tomb/Idol", "pickups": true, "items": ["HiJump"]})")["fatal"],
            Json::array());
}

TEST_P(Softlocks, AGoalOutOfReachIsLostFromTheStart) {
  const Json result = askTomb(R"({"to": "Tomb/Exit", "flags": ["f_Alarm"]})");
  EXPECT_EQ(result["places"].size(), 5);
  ASSERT_EQ(result["traps"].size(), 1);
  EXPECT_TRUE(result["traps"][0]["step"].is_null());
}

TEST_P(Softlocks, WithoutCertifyThereIsNoProof) {
  const Json result = askTomb(R"({"certify": false})");
  EXPECT_EQ(result["places"].size(), 4);
  EXPECT_THAT(result.dump(), Not(HasSubstr("checkedBy")));
}

INSTANTIATE_TEST_SUITE_P(Engines, Softlocks, ::testing::Values(Engine::Auto, Engine::Smt));

TEST(SoftlocksText, NamesTheTrapAndKeepsSpoilers) {
  const auto shown = [](const char* spoilers) {
    return run({"softlocks", "--data", "builtin:demo", "--spoilers", spoilers}).out;
  };
  EXPECT_THAT(shown("all"), AllOf(HasSubstr("stuck at Sinkhole/Item"), HasSubstr(": Drop")));
  EXPECT_THAT(shown("places"), AllOf(HasSubstr("stuck at Sinkhole/Item"), Not(HasSubstr("Drop"))));
  EXPECT_THAT(shown("none"), Not(HasSubstr("Sinkhole")));
}

/// By the definition: one can stand there, and not also return. Item nodes are left out, since
/// `reach` asks more of them than standing.
TEST(SoftlocksOnRandomWorlds, AgreeWithAnExhaustiveSearch) {
  int stuck = 0;
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    const RandomWorld world = RandomWorld::generate(seed);
    // Every other pair of worlds gets the methods for large worlds.
    const LargeWorld large = seed % 4 < 2 ? LargeWorld() : LargeWorld{0, 0, 0, 1};
    Checker checker(std::vector{DataFolder::of("random", world.files())},
                    {.timeoutSeconds = 900, .largeWorld = large});
    const bool pickups = seed % 2 == 0;
    const Json result = ask(checker, Json{{"ask", "softlocks"}, {"pickups", pickups}});
    ASSERT_NE(result["verdict"], "unknown") << "seed " << seed;
    const std::vector<std::string> places = asStrings(result["places"]);
    for (const Json& room : world.rooms) {
      for (const Json& node : room["nodes"]) {
        if (node["nodeType"] == "item") continue;
        const std::string name = asString(room["name"]) + "/" + asString(node["name"]);
        const auto can = [&](Json query) {
          query.update({{"ask", "reach"}, {"to", name}, {"pickups", pickups}});
          return answerExhaustively(checker, query)["verdict"] == "yes";
        };
        const bool lost = can({{"return", false}}) && !can({{"return", true}});
        stuck += lost ? 1 : 0;
        EXPECT_EQ(std::ranges::count(places, name), lost ? 1 : 0)
            << "seed " << seed << ": " << name;
      }
    }
  }
  EXPECT_GE(stuck, 10);
}

}  // namespace
}  // namespace smtroid::testing

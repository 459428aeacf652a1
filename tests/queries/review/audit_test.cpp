// Each rule of `audit`, on a fault and on the nearest thing to it that is none.
#include <gmock/gmock.h>

#include <ostream>

#include "tests/support/asking.h"
#include "tests/support/lone_room.h"

namespace smtroid::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::UnorderedElementsAreArray;

struct AuditRow {
  const char* name;
  std::vector<std::string> expected;
  const char* strats;
  const char* patch = "{}";
};

std::ostream& operator<<(std::ostream& out, const AuditRow& row) { return out << row.name; }

constexpr const char* kHeated = R"({"roomEnvironments": [{"heated": true}]})";
constexpr const char* kCrawler = R"({"enemies": [{"enemyName": "Crawler", "homeNodes": [1]}]})";
constexpr const char* kSleeper =
    R"({"enemies": [{"enemyName": "Crawler", "homeNodes": [1], "spawn": ["f_Awake"]}]})";

const std::vector<AuditRow> kAuditRows = {
    {"Clean", {}, ""},
    {"SuitUsedTwice",
     {"dead-strat error X"},
     R"({"link": [1, 2], "name": "X", "requires": ["h_spark", "Morph", {"useFlashSuit": {}}]})"},
    {"SuitRegainedBetween",
     {"free-suit warning X"},
     R"({"link": [1, 2], "name": "X",
         "requires": ["h_spark", {"gainFlashSuit": {}}, {"useFlashSuit": {}}]})"},
    {"SuitLostOnEveryWayThere",
     {"dead-strat error X"},
     R"({"link": [3, 2], "name": "X", "requires": ["h_spark"]})"},
    {"SuitKeptOnOneWayThere",
     {},
     R"({"link": [3, 2], "name": "X", "requires": ["h_spark"]},
        {"link": [2, 3], "name": "Y", "requires": [], "flashSuitChecked": true})"},
    {"ObstacleInAFreshRoom",
     {"dead-strat error X"},
     R"({"link": [1, 2], "name": "X", "entranceCondition": {"comeInNormally": {}},
         "requires": [{"obstaclesCleared": ["A"]}]})"},
    {"ObstacleClearedBeyondReturn",
     {"dead-strat error X"},
     R"({"link": [1, 2], "name": "X", "requires": [{"obstaclesCleared": ["A"]}]})"},
    {"ObstacleClearedWithAWayBack",
     {},
     R"({"link": [1, 2], "name": "X", "requires": [{"obstaclesCleared": ["A"]}]},
        {"link": [3, 1], "name": "Y", "requires": []})"},
    {"FlagThatTheWayThereRulesOut",
     {"dead-strat error X"},
     R"({"link": [1, 3], "name": "Y", "requires": [{"not": "f_Awake"}], "clearsObstacles": ["A"]},
        {"link": [3, 2], "name": "X", "requires": ["f_Awake"]})",
     R"({"strats": []})"},
    {"FlagSetOnTheWay",
     {},
     R"({"link": [1, 3], "name": "Y", "requires": [{"not": "f_Awake"}], "clearsObstacles": ["A"],
         "setsFlags": ["f_Awake"]},
        {"link": [3, 2], "name": "X", "requires": ["f_Awake"]})",
     R"({"strats": []})"},
    {"EntranceAtAJunction",
     {"dead-strat error X"},
     R"({"link": [3, 2], "name": "X", "entranceCondition": {"comeInNormally": {}}, "requires": []})"},
    {"ExitAtAJunction",
     {"dead-strat error X"},
     R"({"link": [1, 3], "name": "X", "exitCondition": {"leaveNormally": {}}, "requires": []})"},
    {"ChargeRunsOutAcrossStrats",
     {"dead-strat error X"},
     R"({"link": [1, 3], "name": "Y", "endsWithShineCharge": true, "requires": [
          {"canShineCharge": {"usedTiles": 20, "openEnd": 1}}, {"shineChargeFrames": 100}]},
        {"link": [3, 2], "name": "X", "startsWithShineCharge": true,
         "requires": [{"shineChargeFrames": 81}]},
        {"link": [3, 1], "name": "Z", "startsWithShineCharge": true,
         "requires": [{"shineChargeFrames": 80}]})"},
    {"SparkWithNoCharge",
     {"dead-strat warning X", "unpaid-spark warning X"},
     R"({"link": [1, 2], "name": "X", "requires": [{"shinespark": {"frames": 20}}]})"},
    {"SparkWithNoChargeInOneArm",
     {"unpaid-spark warning X"},
     R"({"link": [1, 2], "name": "X", "requires": [{"or": ["HiJump", {"shinespark": {"frames": 20}}]}]})"},
    {"ChargeInOnlyOneArm",
     {"unpaid-spark warning X"},
     R"({"link": [1, 2], "name": "X", "requires": [{"or": ["HiJump", "h_spark"]},
                                                   {"shinespark": {"frames": 20}}]})"},
    {"ChargeInEveryArm",
     {},
     R"({"link": [1, 2], "name": "X", "requires": [
          {"or": [{"canShineCharge": {"usedTiles": 20, "openEnd": 1}}, "h_spark"]},
          {"shinespark": {"frames": 20}}]})"},
    {"LeavesWithASparkThatOneArmLacks",
     {"unpaid-spark warning X"},
     R"({"link": [2, 2], "name": "X", "exitCondition": {"leaveWithSpark": {}},
         "requires": ["h_spark", {"or": ["HiJump", {"shinespark": {"frames": 20}}]}]})"},
    {"BlueSuitWithNoSpark",
     {"free-suit warning X"},
     R"({"link": [1, 2], "name": "X", "blueSuitChecked": true,
         "requires": [{"canShineCharge": {"usedTiles": 20, "openEnd": 1}}, {"gainBlueSuit": {}}]})"},
    {"BlueSuitFromASpark",
     {},
     R"({"link": [1, 2], "name": "X", "blueSuitChecked": true, "requires": [
          {"canShineCharge": {"usedTiles": 20, "openEnd": 1}}, {"gainBlueSuit": {}},
          {"shinespark": {"frames": 0}}]})"},
    {"RModeOutlastsItsTrigger",
     {"stale-obstacle warning X"},
     R"({"link": [1, 1], "name": "Y", "entranceCondition": {"comeInWithRMode": {}}, "requires": [],
         "clearsObstacles": ["A"]},
        {"link": [1, 2], "name": "X", "requires": [
          {"obstaclesCleared": ["A"]}, {"refill": ["ReserveEnergy"]}, {"autoReserveTrigger": {}}]})",
     R"({"strats": []})"},
    {"RModeEndsWithItsTrigger",
     {},
     R"({"link": [1, 1], "name": "Y", "entranceCondition": {"comeInWithRMode": {}}, "requires": [],
         "clearsObstacles": ["A"]},
        {"link": [1, 2], "name": "X", "resetsObstacles": ["A"], "requires": [
          {"obstaclesCleared": ["A"]}, {"refill": ["ReserveEnergy"]}, {"autoReserveTrigger": {}}]})",
     R"({"strats": []})"},
    {"ResetThatKeepsAnObstacleAndRefillsNothing",
     {"stale-obstacle warning X"},
     R"({"link": [3, 1], "name": "Y", "requires": []},
        {"link": [1, 2], "name": "X", "requires": [{"resetRoom": {"nodes": [1]}}]})"},
    {"ExitThatOpensNoDoor",
     {"unopenable-door warning X"},
     R"({"link": [1, 2], "name": "X", "requires": [], "exitCondition": {"leaveNormally": {}}})"},
    {"ExitThatSaysSo",
     {},
     R"({"link": [1, 2], "name": "X", "requires": [], "exitCondition": {"leaveNormally": {}},
         "unlocksDoors": [{"types": ["ammo"], "requires": ["never"]}]})"},
    {"SilentOnTheToilet",
     {"unstated-toilet warning X"},
     R"({"link": [1, 2], "name": "X", "requires": [], "entranceCondition": {"comeInWithRMode": {}}},
        {"link": [1, 2], "name": "Y", "requires": [],
         "entranceCondition": {"comeInNormally": {}, "comesThroughToilet": "any"}})",
     R"({"strats": [], "obstacles": [], "nodes": [{"id": 2, "nodeType": "junction"},
          {"id": 1, "nodeType": "door", "nodeSubType": "blue", "doorOrientation": "up"}]})"},
    {"CheaperArmThatAsksForNothing",
     {"dead-branch warning X"},
     R"({"link": [1, 2], "name": "X", "requires": [
          {"or": [{"thornHits": 3}, {"and": [{"thornHits": 2}]}]}]})"},
    {"CheaperArmThatAsksForAnItem",
     {},
     R"({"link": [1, 2], "name": "X", "requires": [
          {"or": [{"thornHits": 3}, {"and": ["HiJump", {"thornHits": 2}]}]}]})"},
    {"FightThatRemovesItsEnemy",
     {},
     R"({"link": [1, 1], "name": "X", "requires": ["canFarmWhileShooting"], "setsFlags": ["f_Awake"]})",
     R"({"enemies": [{"enemyName": "Crawler", "homeNodes": [1], "stopSpawn": ["f_Awake"]}]})"},
    {"HelperThatWaivesItsItem",
     {"missing-item warning X"},
     R"({"link": [1, 2], "name": "X", "requires": ["h_hotHiJump"]})"},
    {"ItemAskedForBesideTheHelper",
     {},
     R"({"link": [1, 2], "name": "X", "requires": ["HiJump", "h_hotHiJump"]})"},
    {"HelperThatOnlyAsksForATech",
     {"missing-heat warning X"},
     R"({"link": [1, 2], "name": "X", "requires": ["h_hurry"]})",
     kHeated},
    {"FarmingAnEnemyThatSleeps",
     {"absent-enemy warning X"},
     R"({"link": [1, 2], "name": "X", "requires": ["canFarmWhileShooting"]})",
     kSleeper},
    {"ReservesSpentByTheEntrance",
     {"dead-strat error X"},
     R"({"link": [1, 2], "name": "X", "entranceCondition": {"comeInWithRMode": {}},
         "requires": [{"autoReserveTrigger": {}}]})"},
    {"DoorFacesTheWrongWay",
     {"dead-strat warning X"},
     R"({"link": [1, 2], "name": "X", "entranceCondition": {"comeInWithSpaceJumpBelow": {}},
         "requires": []})"},
    {"TurnedOffOnPurpose",
     {},
     R"({"link": [1, 2], "name": "X", "requires": ["never"]},
        {"link": [2, 1], "name": "Y", "requires": ["h_patched", {"or": ["Morph", "never"]}]})"},
    {"NestedArm",
     {"dead-branch error X"},
     R"({"link": [1, 2], "name": "X", "requires": [
          {"or": ["Morph", {"and": ["f_Awake", {"or": ["HiJump", {"not": "f_Awake"}]}]}]}]})"},
    {"LoopThatOnlyCosts",
     {"no-effect warning X"},
     R"({"link": [1, 1], "name": "X", "requires": [{"thornHits": 2}]})"},
    {"LoopThatGivesBackWhatItTook",
     {"no-effect warning X", "free-suit warning X"},
     R"({"link": [1, 1], "name": "X", "requires": ["h_spark", {"gainFlashSuit": {}}],
         "flashSuitChecked": true})"},
    {"LoopThatLosesItsGain",
     {"no-effect warning X", "free-suit warning X"},
     R"({"link": [1, 1], "name": "X", "requires": [{"gainFlashSuit": {}}]})"},
    {"LoopThatGainsFromNothing",
     {"free-suit warning X"},
     R"({"link": [1, 1], "name": "X", "requires": [{"gainFlashSuit": {}}],
         "flashSuitChecked": true})"},
    {"CopyInOtherWords",
     {"dominated-strat warning Y"},
     R"({"link": [1, 2], "name": "X", "requires": ["h_rollUp"]},
        {"link": [1, 2], "name": "Y", "requires": ["HiJump", "Morph"]})"},
    {"NotableThatGatesNothing",
     {"dominated-strat note X", "dominated-strat warning Y"},
     R"({"link": [1, 2], "name": "X", "requires": [{"notable": "Leap"}, "h_rollUp"]},
        {"link": [1, 2], "name": "Y", "requires": ["Morph"]})"},
    {"TechThatGatesNothing",
     {"dominated-strat note X", "dominated-strat warning Y"},
     R"({"link": [1, 2], "name": "X", "requires": ["canTrickyJump", "Morph"]},
        {"link": [1, 2], "name": "Y", "requires": ["Morph"]})"},
    {"NotableThatSavesEnergy",
     {},
     R"({"link": [1, 2], "name": "X", "requires": [{"notable": "Leap"}, {"thornHits": 1}]},
        {"link": [1, 2], "name": "Y", "requires": [{"thornHits": 2}]})"},
    {"NotableThatHasALongerRunway",
     {},
     R"({"link": [1, 2], "name": "X", "requires": [{"notable": "Leap"},
          {"getBlueSpeed": {"usedTiles": 25, "openEnd": 1}}]},
        {"link": [1, 2], "name": "Y",
         "requires": [{"getBlueSpeed": {"usedTiles": 15, "openEnd": 1}}]})"},
    {"FarmWithNoReset",
     {"free-refill warning X"},
     R"({"link": [1, 1], "name": "X", "requires": [{"cycleFrames": 100}],
         "farmCycleDrops": [{"enemy": "Crawler", "count": 1}]})",
     kCrawler},
    {"RefillWithNoEnd",
     {"free-refill warning X"},
     R"({"link": [1, 1], "name": "X", "requires": [{"refill": ["Energy"]}]})",
     kCrawler},
    {"RefillOnceAVisit",
     {},
     R"({"link": [1, 1], "name": "X", "clearsObstacles": ["A"],
         "requires": [{"obstaclesNotCleared": ["A"]}, {"refill": ["Energy"]}]})",
     kCrawler},
    {"ResetThatKeepsAnObstacle",
     {"free-refill warning X"},
     R"({"link": [3, 1], "name": "Y", "requires": []},
        {"link": [1, 1], "name": "X",
         "requires": [{"resetRoom": {"nodes": [1]}}, {"refill": ["Energy"]}]})",
     kCrawler},
    {"ResetWhereTheObstacleCannotBeCleared",
     {},
     R"({"link": [1, 1], "name": "X",
         "requires": [{"resetRoom": {"nodes": [1]}}, {"refill": ["Energy"]}]})",
     kCrawler},
    {"FrozenEnemyThatSleeps",
     {"absent-enemy warning X"},
     R"({"link": [1, 2], "name": "X", "requires": [{"or": ["HiJump", "canUseFrozenEnemies"]}]})",
     kSleeper},
    {"FrozenEnemyWokenOnTheWay",
     {},
     R"({"link": [1, 3], "name": "Y", "requires": ["f_Awake"], "clearsObstacles": ["A"]},
        {"link": [3, 2], "name": "X", "requires": ["canUseFrozenEnemies"]})",
     R"({"strats": [],
         "enemies": [{"enemyName": "Crawler", "homeNodes": [1], "spawn": ["f_Awake"]}]})"},
    {"OneArmWithoutHeat",
     {"missing-heat warning X"},
     R"({"link": [1, 2], "name": "X", "requires": [{"or": ["Morph", {"heatFrames": 50}]}]})",
     kHeated},
    {"HeatOrASuit",
     {},
     R"({"link": [1, 2], "name": "X", "requires": [{"or": ["Varia", {"heatFrames": 50}]}]})",
     kHeated},
    {"TestOfAJunction",
     {"door-reference error X"},
     R"({"link": [1, 2], "name": "X", "requires": [{"doorUnlockedAtNode": 3}]})"},
    {"UnlockOfTheOtherDoor",
     {"door-reference warning X"},
     R"({"link": [3, 1], "name": "X", "requires": [{"doorUnlockedAtNode": 2}],
         "unlocksDoors": [{"types": ["ammo"], "requires": []}]})"},
    {"TestThatTheExitImplies",
     {"door-reference warning X", "unopenable-door warning X"},
     R"({"link": [1, 2], "name": "X", "requires": [{"doorUnlockedAtNode": 2}],
         "exitCondition": {"leaveNormally": {}}})"},
    {"SeveralDanglingNamesAndADeadStrat",
     {"dangling-reference error X", "dangling-reference error X", "dangling-reference error Y",
      "dangling-reference error", "dead-strat error W"},
     R"({"link": [1, 2], "name": "X", "requires": ["Morf", {"notable": "Jump"}]},
        {"link": [1, 2], "name": "Y", "requires": [], "clearsObstacles": ["B"]},
        {"link": [1, 9], "name": "Z", "requires": []},
        {"link": [2, 1], "name": "W", "requires": ["h_spark", "h_spark"]})"},
    {"WrongTypeAndUnknownKey",
     {"malformed error X", "unknown-key warning Y"},
     R"({"link": [1, 2], "name": "X", "requires": [{"heatFrames": true}]},
        {"link": [2, 1], "name": "Y", "requires": [], "clearObstacles": ["A"]})"},
    {"SameId",
     {"duplicate-name error"},
     R"({"id": 5, "link": [1, 2], "name": "X", "requires": []},
        {"id": 5, "link": [2, 1], "name": "Y", "requires": []})"},
    {"EnvironmentsThatOverlapAndLeaveAGap",
     {"environment error", "environment error"},
     "",
     R"({"roomEnvironments": [{"heated": true, "entranceNodes": [1]},
                              {"heated": false, "entranceNodes": [1]}]})"},
    {"HomeAndBetween",
     {"exclusive-keys error"},
     "",
     R"({"enemies": [{"enemyName": "Crawler", "homeNodes": [1], "betweenNodes": [1, 2]}]})"},
    {"LinkWithNoStrat",
     {"empty-link warning"},
     "",
     R"({"links": [{"from": 1, "to": [{"id": 2}, {"id": 3}]}, {"from": 3, "to": [{"id": 3}]}]})"},
    {"ObstacleThatNothingClears",
     {"obstacle-never-cleared error", "dead-strat error X"},
     R"({"link": [1, 2], "name": "X", "requires": [{"obstaclesCleared": ["B"]}]})",
     R"({"obstacles": [{"id": "A"}, {"id": "B"}]})"},
    {"LocksThatNothingOpens",
     {"lock-never-opened error", "duplicate-name error"},
     "",
     R"({"strats": [], "obstacles": [], "nodes": [{"id": 1, "nodeType": "door", "locks": [
          {"name": "Gray", "lockType": "gameFlag", "unlockStrats": [{"requires": ["never"]}]},
          {"name": "Gray", "lockType": "permanent"}]}]})"},
};

class AuditRule : public ::testing::TestWithParam<AuditRow> {};

TEST_P(AuditRule, FindsJustThatWithAndWithoutShortcuts) {
  const ScratchFolder folder;
  const std::string data = writeLoneRoom(folder, "data", GetParam().strats, GetParam().patch);
  for (const char* engine : {"auto", "smt"}) {
    const Json result = Json::parse(
        run({"audit", "--data", data, "--engine", engine, "--format", "json"}).out)["results"][0];
    // Only a part that could not be read may be left unsettled.
    if (result["verdict"] == "unknown") {
      EXPECT_EQ(result["reason"], "Hall: what could not be read was not audited");
    }
    const Json& findings = result["findings"];
    EXPECT_THAT(outlinesOf(findings), UnorderedElementsAreArray(GetParam().expected))
        << engine << findings.dump(1);
  }
}

INSTANTIATE_TEST_SUITE_P(Rows, AuditRule, ::testing::ValuesIn(kAuditRows),
                         ::testing::PrintToStringParamName());

TEST(AuditEvidence, TheConflictHoldsOnlyWhatIsToBlame) {
  const ScratchFolder folder;
  const Json findings = findingsOf({"audit", "--data", writeLoneRoom(folder, "data", R"(
      {"link": [1, 2], "name": "X", "requires": [
        "Morph", "h_spark", {"and": [{"thornHits": 1}, {"useFlashSuit": {}}]}, "HiJump"]})")});
  ASSERT_EQ(findings.size(), 1U);
  const Json& conflict = findings[0]["conflict"];
  ASSERT_EQ(conflict.size(), 2U);
  EXPECT_EQ(conflict[0]["requirement"], R"("h_spark")");
  EXPECT_EQ(conflict[1]["requirement"], R"({"useFlashSuit": {}})");
  EXPECT_GT(conflict[1]["line"], conflict[0]["line"]);
  EXPECT_GT(conflict[0]["line"], findings[0]["line"]);
  EXPECT_GT(findings[0]["proof"]["obligations"], 0);
}

TEST(AuditEvidence, TheRouteShowsHowTheObstacleComesToBeCleared) {
  const ScratchFolder folder;
  const Json findings = findingsOf({"audit", "--data", writeLoneRoom(folder, "data", R"(
      {"link": [3, 1], "name": "Back", "requires": []},
      {"link": [1, 1], "name": "Farm",
       "requires": [{"resetRoom": {"nodes": [1]}}, {"refill": ["Energy"]}]})")});
  ASSERT_EQ(findings.size(), 1U);
  std::vector<std::string> strats;
  for (const Json& step : findings[0]["route"]) {
    if (!step["implicit"]) strats.push_back(step["strat"]);
  }
  EXPECT_THAT(strats, ElementsAre("Climb", "Break", "Back", "Farm"));
}

TEST(AuditOfSiblings, IsANoteThatMustBeAskedFor) {
  const ScratchFolder folder;
  const std::string data = writeLoneRoom(folder, "data", R"(
      {"link": [1, 2], "name": "X", "requires": [{"thornHits": 3}]},
      {"link": [1, 2], "name": "Y", "requires": ["h_rollUp"]},
      {"link": [1, 2], "name": "Z", "requires": ["Morph", {"thornHits": 1}]},
      {"link": [2, 1], "name": "W", "requires": [
        {"or": ["h_rollUp", {"and": ["Morph", "Ice"]}, "canTrickyJump"]}]})");
  EXPECT_THAT(findingsOf({"audit", "--data", data}), IsEmpty());
  EXPECT_THAT(outlinesOf(findingsOf({"audit", "--data", data, "--only", "sibling-requirement"})),
              ElementsAre("sibling-requirement note X", "sibling-requirement note W"));
}

TEST(AuditForASkill, LeavesOutWhatIsBeyondItAndNotesWhatThatCutsOff) {
  const ScratchFolder folder;
  const std::string data = writeLoneRoom(folder, "data", R"(
      {"link": [1, 3], "name": "Y", "requires": ["canTrickyJump"], "clearsObstacles": ["A"]},
      {"link": [3, 2], "name": "X", "requires": []},
      {"link": [1, 2], "name": "Z", "requires": [{"or": ["Morph", "canTrickyJump"]}]},
      {"link": [2, 1], "name": "W", "requires": ["canTrickyJump", "h_spark", "h_spark"]})",
                                         R"({"strats": []})");
  const auto with = [&](const char* skill) {
    return outlinesOf(findingsOf({"audit", "--data", data, "--skill", skill}));
  };
  EXPECT_THAT(with("all"), ElementsAre("dead-strat error W"));
  EXPECT_THAT(with(R"({"base": "all", "without": ["canTrickyJump"]})"),
              ElementsAre("obstacle-never-cleared note", "dead-strat note X"));
  EXPECT_THAT(run({"audit", "--data", data, "--skill", "basik"}).errors, HasSubstr("basic"));
}

TEST(AuditOfAnOverlay, ForgetsTheFaultsOfTheRoomThatItReplaces) {
  const ScratchFolder folder;
  const std::string broken =
      writeLoneRoom(folder, "broken", R"({"link": [1, 2], "name": "X", "requires": ["Morf"]})");
  EXPECT_THAT(findingsOf({"audit", "--data", broken, "--data", writeLoneRoom(folder, "fix", "")}),
              IsEmpty());
}

TEST(AuditOfAWholeWorld, TheDemoIsClean) {
  EXPECT_THAT(findingsOf({"audit", "--data", "builtin:demo"}), IsEmpty());
}

TEST(AuditOfAWholeWorld, FindsAFlagNeverSetAndAConnectionToNoRoom) {
  const ScratchFolder folder;
  const std::string data =
      writeLoneRoom(folder, "data", R"({"link": [1, 2], "name": "X", "requires": ["f_Awake"]})");
  Json items = readUserJson(data + "/items.json");
  items.update({{"startingRoom", "Hall"}, {"startingNode", 1}});
  folder.write("data/items.json", items.dump());
  folder.write("data/connection/doors.json", R"({"connections": [
      {"nodes": [{"roomid": 1, "nodeid": 2}, {"roomid": 7, "nodeid": 1}]}]})");
  EXPECT_THAT(outlinesOf(findingsOf({"audit", "--data", data})),
              ElementsAre("dangling-reference error", "flag-never-set warning"));
}

TEST(AuditOfAWholeWorld, ACycleOfHelpersIsAFindingThatLeavesTheRestUnknown) {
  const ScratchFolder folder;
  const std::string data = writeLoneRoom(folder, "data", "");
  folder.write("data/helpers.json", R"({"helperCategories": [
      {"helpers": [{"name": "h_loop", "requires": ["h_loop"]}]}]})");
  const auto ran = run({"audit", "--data", data});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.out, HasSubstr("helpers.json:2: error: [malformed]"));
  EXPECT_THAT(ran.out, HasSubstr("Not settled: every room"));
}

}  // namespace
}  // namespace smtroid::testing

// A fault in the data spoils only the part that holds it: there is a warning, no route uses the
// part, and a no that it could overturn is unknown.
#include <gmock/gmock.h>

#include <cstdlib>

#include "queries/checker.h"
#include "region/support/error.h"
#include "tests/support/asking.h"
#include "tests/support/paths.h"
#include "tests/support/two_rooms.h"

namespace smtroid::testing {
namespace {

using ::testing::Contains;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::ThrowsMessage;

Words warningsOf(const Json& row) { return Checker(twoRooms(row), {900, 1}).game().warnings(); }

std::string verdictWith(Json row, const char* changes) {
  row.merge_patch(Json::parse(changes));
  return askTwoRooms(row)["verdict"];
}

/// Each has a fault on the only way from B's door to B/Goal.
const std::vector<std::pair<const char*, const char*>> kFaultsInB = {
    {R"({"enter": {"requires": ["caneMockball"]}})", "did you mean \"canMockball\""},
    {R"({"enter": {"requires": null}})", "\"requires\" is missing"},
    {R"({"enter": {"link": [1, 9]}})", "the room has no node 9"},
    {R"({"enter": {"setsFlags": ["f_Nothing"]}})", "unknown flag"},
    {R"({"enter": {"notable": 3}})", "expected true or false"},
    {R"({"enter": {"requires": [{"canShineCharge": {"usedTiles": -3}}]}})", "-3 must not be"},
    {R"({"enter": {"requires": [{"getBlueSpeed": {"usedTiles": 30, "openEnd": 3}}]}})",
     "at most 2"},
    {R"({"entrance": {"comeInRunning": {"minTiles": -1}}, "b": {"door": {"useImplicitComeInNormally": false}}})",
     "-1 must not be"},
    {R"({"b": {"door": {"locks": [{"name": "No Type"}]}}})", "\"lockType\" is missing"},
    {R"({"b": {"door": {"nodeType": null}}})", "\"nodeType\" is missing"},
    {R"({"b": {"door": {"id": "one"}}})", "expected a number"},
    {R"({"b": {"nodes": [{"id": 1, "nodeType": "junction"}]}})", "two nodes have the id 1"},
    {R"({"b": {"roomEnvironments": [{"heated": "yes"}]}})", "expected true or false"},
    {R"({"b": {"obstacles": [{"name": "No Id"}]}})", "\"id\" is missing"},
};

TEST(DataFaults, SpoilOnlyThePartThatHoldsThem) {
  for (const auto& [text, cause] : kFaultsInB) {
    SCOPED_TRACE(text);
    const Json row = Json::parse(text);
    EXPECT_THAT(warningsOf(row),
                Contains(::testing::AllOf(ContainsRegex("b\\.json:[0-9]+"), HasSubstr(cause))));
    EXPECT_EQ(verdictWith(row, "{}"), "unknown");
    EXPECT_EQ(verdictWith(row, R"({"to": "A/Door"})"), "yes");
    EXPECT_EQ(verdictWith(row, R"({"leave": {"requires": ["never"]}})"), "no");
  }
}

TEST(DataFaults, InOneArmLeaveTheOtherUsable) {
  const Json row = Json::parse(R"({"requires": [{"or": ["caneMockball", "HiJump"]}]})");
  EXPECT_EQ(verdictWith(row, R"({"items": ["HiJump"]})"), "yes");
  EXPECT_EQ(verdictWith(row, "{}"), "unknown");
  EXPECT_EQ(verdictWith(row, R"({"to": "A/Item"})"), "no");
}

TEST(DataFaults, InAnEnemyGroupPutItsDropsInDoubt) {
  const Json row = Json::parse(R"({
      "requires": [{"heatFramesWithEnergyDrops": {"frames": 40, "drops": [{"enemy": "Ember", "count": 5}]}}],
      "a": {"enemies": [{"enemyName": "Ember", "quantity": -1, "homeNodes": [2]}]}})");
  EXPECT_THAT(warningsOf(row), Contains(HasSubstr("-1 must not be negative")));
  EXPECT_EQ(verdictWith(row, "{}"), "yes");
  EXPECT_EQ(verdictWith(row, R"({"to": {"at": "A/Goal", "resources": {"energy": 99}}})"),
            "unknown");
}

TEST(DataFaults, InAScenarioPutTheFightInDoubt) {
  EXPECT_EQ(verdictWith(Json::object(), R"({
      "requires": [{"enemyKill": {"enemies": [["Botwoon 2"]]}}], "items": ["Charge"],
      "files": {"enemies/bosses/scenarios.json": {"scenarios": [{"boss": "Botwoon 2", "bossDodgeRate": 100}]}}})"),
            "unknown");
}

TEST(DataFaults, InAConnectionPutBothRoomsInDoubt) {
  const Json row = Json::parse(R"({"b": {"door": {"id": 7}}, "enter": {"link": [7, 2]}})");
  EXPECT_THAT(warningsOf(row), Contains(HasSubstr("room \"B\" has no node 1")));
  EXPECT_EQ(verdictWith(row, "{}"), "unknown");
  EXPECT_EQ(verdictWith(row, R"({"from": "B/Door", "to": "A/Door"})"), "unknown");
}

TEST(DataFaults, ARoomWithNoIdLeavesItsNeighboursDoorsInDoubt) {
  std::vector<DataFolder> folders =
      twoRooms(Json::parse(R"({"b": {"id": null}, "requires": ["never"]})"));
  // In an overlay, it could be meant to replace any room.
  EXPECT_THAT(
      [&] {
        Checker(folders, {900, 1});
      },
      ThrowsMessage<InputError>(HasSubstr("\"id\" is missing")));
  folders.front().files.merge(folders.back().files);
  folders.pop_back();
  Checker checker(folders, {900, 1});
  EXPECT_THAT(checker.game().warnings(), Contains(HasSubstr("\"id\" is missing")));
  EXPECT_EQ(ask(checker, R"({"ask": "reach", "from": "A/Start", "to": "A/Goal"})")["verdict"],
            "unknown");
  EXPECT_EQ(ask(checker, R"({"ask": "reach", "from": "A/Item", "to": "A/Goal"})")["verdict"], "no");
}

TEST(DataFaults, ARoomThatIsReplacedIsNotRead) {
  const Json row = Json::parse(R"({
      "enter": {"requires": ["caneMockball", {"heatFrames": 1e9}]},
      "files": {"region/other.json": {"id": 2, "name": "B", "strats": [{"link": [1, 2], "requires": []}],
          "nodes": [{"id": 1, "nodeType": "door"}, {"id": 2, "name": "Goal", "nodeType": "junction"}]}}})");
  EXPECT_THAT(warningsOf(row), IsEmpty());
  EXPECT_EQ(verdictWith(row, "{}"), "yes");
}

TEST(DataFaults, AreNamedByDiffAndKeepAuditFromPassingTheRoom) {
  const ScratchFolder overlay;
  overlay.write("region/a.json", R"({"id": 900, "name": "Annex",
      "nodes": [{"id": 1, "name": "Door", "nodeType": "door"}],
      "strats": [{"link": [1, 1], "name": "Wait", "requires": ["caneMockball"]}]})");
  const std::string demo(kDemoData);
  const auto audited =
      run({"audit", "--data", demo, "--data", overlay.path(), "--only", "dead-strat"});
  EXPECT_EQ(audited.status, 3);
  EXPECT_THAT(audited.out, HasSubstr("Annex: what could not be read was not audited"));
  EXPECT_THAT(run({"diff", demo, overlay.path(), "--ignore", "locations"}).errors,
              ContainsRegex("warning: .*a\\.json:3.*caneMockball"));
}

TEST(OlderData, HasStratsThatBypassALock) {
  const Json row = Json::parse(R"({"to": "B/Goal", "a": {"door": {"locks": [{
      "name": "Shut", "lockType": "gameFlag", "unlockStrats": [{"name": "Open", "requires": ["Bombs"]}],
      "bypassStrats": [{"name": "Clip", "requires": ["HiJump"]}]}]}}})");
  EXPECT_THAT(warningsOf(row), IsEmpty());
  EXPECT_EQ(verdictWith(row, "{}"), "no");
  EXPECT_EQ(verdictWith(row, R"({"items": ["Bombs"]})"), "yes");
  EXPECT_EQ(verdictWith(row, R"({"items": ["HiJump"]})"), "yes");
}

TEST(OlderData, HasOneListForATechAndSpellsGrayItsOwnWay) {
  const Json row = Json::parse(R"({
      "requires": ["canVault"], "items": ["Bombs", "HiJump"], "a": {"door": {"nodeSubType": "grey"}},
      "files": {"helpers.json": {"helperCategories": []},
                "tech.json": {"techCategories": [{"techs": [{"name": "canHop", "requires": ["Bombs"],
                    "extensionTechs": [{"name": "canVault", "requires": ["canHop", "HiJump"]}]}]}]}}})");
  EXPECT_THAT(warningsOf(row), IsEmpty());
  EXPECT_EQ(verdictWith(row, "{}"), "yes");
  EXPECT_EQ(verdictWith(row, R"({"to": "B/Goal"})"), "yes");
  EXPECT_EQ(verdictWith(row, R"({"items": ["Bombs"]})"), "no");
  EXPECT_EQ(verdictWith(row, R"({"items": ["HiJump"]})"), "no");
  EXPECT_EQ(verdictWith(row, R"({"items": [], "requires": [{"tech": "canVault"}]})"), "yes");
  EXPECT_EQ(
      verdictWith(row, R"({"skill": {"without": ["canHop"]}, "requires": [{"tech": "canVault"}]})"),
      "no");
}

TEST(OlderData, IsRefusedFromBeforeHelpersHadCategories) {
  EXPECT_THAT([] { warningsOf(Json::parse(R"({"files": {"helpers.json": {"helpers": []}}})")); },
              ThrowsMessage<InputError>(ContainsRegex("predates what smtroid reads.*July 2023")));
}

TEST(OlderData, OfEachYearCanBeBeaten) {
  REQUIRE_HISTORY("SMTROID_HISTORY");
  const std::string history = std::getenv("SMTROID_HISTORY");
  for (const char* revision : {"1c53b0688", "1ffdd5aeb", "4447b6dc5", "9688de2b0", "v0.15.0"}) {
    Checker checker({history + "@" + revision}, {900, 1});
    EXPECT_EQ(ask(checker, R"({"ask": "beat", "skill": "all"})")["verdict"], "yes") << revision;
  }
  EXPECT_THAT(run({"beat", "--data", history + "@v0.9.0"}).errors, HasSubstr("predates"));
}

}  // namespace
}  // namespace smtroid::testing

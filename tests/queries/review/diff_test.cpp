#include <gmock/gmock.h>

#include <ostream>

#include "tests/support/asking.h"
#include "tests/support/lone_room.h"

namespace smtroid::testing {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

/// Each side is the rest of a strat on the link from 1 to 2.
struct DiffRow {
  const char* name;
  /// Empty for no finding.
  std::string change;
  std::string before;
  std::string after;
};

std::ostream& operator<<(std::ostream& out, const DiffRow& row) { return out << row.name; }

std::string strat(const std::string& rest) {
  return R"({"link": [1, 2], "name": "X", )" + rest + "}";
}

std::string leaving(int tiles) {
  return R"("requires": [], "exitCondition": {"leaveWithRunway": {"openEnd": 1, "length": )" +
         std::to_string(tiles) + "}}";
}

std::string running(int tiles) {
  return R"("requires": [], "entranceCondition": {"comeInRunning": {"speedBooster": "any",
            "minTiles": )" +
         std::to_string(tiles) + "}}";
}

const std::vector<DiffRow> kDiffRows = {
    {"Note", "", R"("requires": ["Morph"])", R"("requires": ["Morph"], "note": "Roll.")"},
    {"HelperWrittenOut", "", R"("requires": ["h_rollUp"])", R"("requires": ["Morph", "HiJump"])"},
    {"Distributed", "equivalent", R"("requires": ["Morph", {"or": ["Ice", {"thornHits": 1}]}])",
     R"("requires": [{"or": [{"and": [{"thornHits": 1}, "Morph"]}, {"and": ["Morph", "Ice"]}]}])"},
    {"SplitIntoTwoStrats", "equivalent", R"("requires": [{"or": ["Ice", {"spikeHits": 1}]}])",
     R"("requires": ["Ice"]}, {"link": [1, 2], "name": "Y", "requires": [{"spikeHits": 1}])"},
    {"ItemDropped", "easier", R"("requires": ["h_rollUp"])", R"("requires": ["Morph"])"},
    {"ItemSwapped", "both", R"("requires": ["Ice"])", R"("requires": ["Morph"])"},
    {"CostsLess", "easier", R"("requires": [{"thornHits": 2}])",
     R"("requires": [{"thornHits": 1}])"},
    {"CostsLessOnlyAtLowTiers", "easier", R"("requires": [{"heatFrames": 102}])",
     R"("requires": [{"heatFrames": 101}])"},
    {"RefillMovedToTheEnd", "both",
     R"("requires": [{"refill": ["Missile"]}, {"ammo": {"type": "Missile", "count": 2}}])",
     R"("requires": [{"ammo": {"type": "Missile", "count": 2}}, {"refill": ["Missile"]}])"},
    {"SparkNoLongerCosts", "easier",
     R"("requires": ["h_spark", {"shinespark": {"frames": 20}}, {"thornHits": 1}])",
     R"("requires": ["h_spark", {"thornHits": 1}])"},
    {"SparkNowCosts", "harder", R"("requires": ["h_spark"])",
     R"("requires": ["h_spark", {"shinespark": {"frames": 20, "excessFrames": 5}}])"},
    {"HitsPutTogether", "equivalent",
     R"("requires": [{"spikeHits": 1}, {"spikeHits": 1}, {"spikeHits": 1}, {"spikeHits": 1}, {"spikeHits": 2}])",
     R"("requires": [{"spikeHits": 3}, {"spikeHits": 1}, {"spikeHits": 2}])"},
    {"KeepsASuitThatItLosesAnyway", "equivalent",
     R"("requires": [{"noFlashSuit": {}}, {"thornHits": 1}])",
     R"("requires": [{"noFlashSuit": {}}, {"thornHits": 1}], "flashSuitChecked": true)"},
    {"KeepsASuitAndCostsMore", "both", R"("requires": [{"thornHits": 1}])",
     R"("requires": [{"thornHits": 2}], "flashSuitChecked": true)"},
    {"OneOfManyCostsDropped", "easier",
     R"("requires": [{"thornHits": 1}, {"spikeHits": 2}, {"heatFrames": 90}, {"thornHits": 3},
                     {"spikeHits": 1}, {"acidFrames": 20}, {"thornHits": 2}])",
     R"("requires": [{"thornHits": 1}, {"spikeHits": 2}, {"heatFrames": 90},
                     {"spikeHits": 1}, {"acidFrames": 20}, {"thornHits": 2}])"},
    {"KeepsASuit", "easier", R"("requires": [])", R"("requires": [], "flashSuitChecked": true)"},
    {"SetsAFlag", "easier", R"("requires": [])", R"("requires": [], "setsFlags": ["f_Awake"])"},
    {"ObstacleNoLongerAsked", "easier", R"("requires": [{"obstaclesCleared": ["A"]}])",
     R"("requires": [])"},
    {"LongerRunUp", "easier", R"("requires": [{"getBlueSpeed": {"usedTiles": 21, "openEnd": 1}}])",
     R"("requires": [{"getBlueSpeed": {"usedTiles": 22, "openEnd": 1}}])"},
    {"LongerRunway", "easier", leaving(10), leaving(12)},
    {"ShorterRunwayWillDo", "easier", running(5), running(3)},
    {"OpensADoorThatIsBlueHere", "easier", leaving(10),
     leaving(10) + R"(, "unlocksDoors": [{"types": ["super"], "requires": []}])"},
    {"BehindARandomizersSwitch", "easier", R"("requires": ["h_patched", "Morph"])",
     R"("requires": ["h_patched"])"},
};

class DiffOfALink : public ::testing::TestWithParam<DiffRow> {};

TEST_P(DiffOfALink, IsThatOneWayAndTheOppositeTheOther) {
  const DiffRow& row = GetParam();
  const ScratchFolder folder;
  const std::string before = writeLoneRoom(folder, "old", strat(row.before));
  const std::string after = writeLoneRoom(folder, "new", strat(row.after));
  const auto expected = [](const std::string& change) {
    return change.empty() ? std::vector<std::string>() : std::vector{change + " 1-2"};
  };
  EXPECT_EQ(outlinesOf(findingsOf({"diff", before, after})), expected(row.change));
  EXPECT_EQ(outlinesOf(findingsOf({"diff", after, before, "--engine", "smt"})),
            expected(row.change == "easier"   ? "harder"
                     : row.change == "harder" ? "easier"
                                              : row.change));
}

INSTANTIATE_TEST_SUITE_P(Rows, DiffOfALink, ::testing::ValuesIn(kDiffRows),
                         ::testing::PrintToStringParamName());

TEST(Diff, RenamingAndReorderingAreNoChange) {
  const ScratchFolder folder;
  const std::string before = writeLoneRoom(folder, "old", R"(
      {"link": [1, 2], "name": "X", "requires": ["Morph"]},
      {"link": [1, 2], "name": "Y", "requires": [{"notable": "Leap"}]})");
  const std::string after =
      writeLoneRoom(folder, "new", R"(
      {"link": [1, 2], "name": "Vault", "requires": [{"notable": "Vault"}]},
      {"link": [1, 2], "name": "Roll", "requires": ["Morph"]})",
                    R"({"name": "Gallery", "notables": [{"id": 1, "name": "Vault"}]})");
  EXPECT_THAT(findingsOf({"diff", before, after}), IsEmpty());
  EXPECT_EQ(run({"diff", before, after}).status, 0);
}

TEST(Diff, TheWitnessIsTheSmallest) {
  const ScratchFolder folder;
  const Json findings =
      findingsOf({"diff", writeLoneRoom(folder, "old", strat(R"("requires": ["Varia"])")),
                  writeLoneRoom(folder, "new", strat(R"("requires": [{"or": ["Varia", "h_rollUp",
           "canTrickyJump", {"and": ["Ice", "XRayScope"]}]}])"))});
  ASSERT_EQ(findings.size(), 1U);
  const Json& witness = findings[0]["witnesses"][0];
  EXPECT_THAT(witness["items"], IsEmpty());
  EXPECT_THAT(witness["tech"], ElementsAre("canTrickyJump"));
}

Json diffOfStrats(const std::string& before, const std::string& after) {
  const ScratchFolder folder;
  return findingsOf(
      {"diff", writeLoneRoom(folder, "old", before), writeLoneRoom(folder, "new", after)});
}

TEST(Diff, SaysWhatWasEdited) {
  const std::vector<std::array<std::string, 3>> rows = {
      {R"(["Morph"])", R"(["Morph", "canTrickyJump"])", "now needs canTrickyJump"},
      {R"([{"heatFrames": 115}])", R"([{"heatFrames": 100}])", "heatFrames 115 -> 100"},
      {R"([{"or": ["Ice", "Morph"]}])", R"([{"or": ["Ice", "Morph", "HiJump"]}])",
       "now also works with HiJump"},
      {R"([{"or": ["Ice", "Morph"]}])", R"([{"or": ["Ice", {"and": ["Morph", "HiJump"]}]}])",
       "now needs HiJump in one option"},
      {R"([{"obstaclesCleared": ["A"]}])", "[]", "no longer needs A cleared"},
      {R"([{"thornHits": 1}])", R"([{"thornHits": {"mul": [2, 3]}}])", "thornHits 1 -> (2 * 3)"},
      {"[]", R"([], "setsFlags": ["f_Awake"])", "now sets f_Awake"},
      {"[]", R"([], "exitCondition": {"leaveNormally": {}})", "now must leave the room"}};
  for (const auto& [before, after, detail] : rows) {
    const Json findings =
        diffOfStrats(strat(R"("requires": )" + before), strat(R"("requires": )" + after));
    ASSERT_EQ(findings.size(), 1U) << detail;
    EXPECT_EQ(findings[0]["strats"],
              Json::array({{{"strat", "X"}, {"edit", "changed"}, {"details", {detail}}}}));
  }
}

TEST(Diff, ListsEveryStratOfTheLinkThatDiffers) {
  const Json findings = diffOfStrats(
      R"({"id": 1, "link": [1, 2], "name": "Kept", "requires": ["Varia"]},
         {"id": 2, "link": [1, 2], "name": "Gone", "requires": ["Ice"]},
         {"id": 3, "link": [1, 2], "name": "Roll", "requires": ["Morph"]})",
      R"({"id": 1, "link": [1, 2], "name": "Kept", "requires": ["Varia"]},
         {"id": 3, "link": [1, 2], "name": "Roll Up", "requires": ["Morph", "HiJump"]},
         {"link": [1, 2], "name": "Fresh", "requires": ["XRayScope"]})");
  EXPECT_EQ(findings[0]["strats"], Json::parse(R"([
      {"strat": "Roll Up", "edit": "changed", "details": ["now needs HiJump", "was named \"Roll\""]},
      {"strat": "Fresh", "edit": "added", "details": ["needs XRayScope"]},
      {"strat": "Gone", "edit": "removed", "details": ["needs Ice"]}])"));
}

TEST(Diff, AStratThatIsGoneIsCitedInTheOldFile) {
  const Json finding = diffOfStrats(strat(R"("requires": [])"), "")[0];
  EXPECT_THAT(asString(finding["file"]), HasSubstr("/old/"));
  EXPECT_GT(finding["line"], 50);
}

TEST(Diff, TheMessageHasOnlyWhatTellsTheVersionsApart) {
  const Json finding = diffOfStrats(
      strat(R"("requires": ["h_rollUp", {"or": ["h_patched", "Ice"]}])"),
      strat(R"("requires": ["h_rollUp", {"or": ["h_patched", "Ice"]}, "canTrickyJump"])"))[0];
  EXPECT_EQ(finding["message"],
            R"(Harder: without canTrickyJump, "X" did what no strat does now.)");
  EXPECT_EQ(finding["witnesses"][0]["items"].size(), 3U);
  const Json patched = diffOfStrats(strat(R"("requires": ["h_patched"])"), "")[0]["witnesses"][0];
  EXPECT_THAT(patched["flags"], IsEmpty());
  EXPECT_THAT(patched["where"], ElementsAre("a randomizer that turns on h_patched"));
}

TEST(Diff, TheHeadlineClaimsNoMoreThanWasSettled) {
  const auto with = [](const char* flag, const char* value) {
    return run({"diff", "builtin:demo", sourcePath("demo/change"), flag, value}).out;
  };
  EXPECT_THAT(with("--timeout", "0"), HasSubstr("no change to list, but 1 part is not settled"));
  EXPECT_THAT(with("--only", "error"), HasSubstr("no change to list"));
}

TEST(Diff, ACommentPutsWhatIsHarderFirst) {
  const ScratchFolder folder;
  const std::string before =
      writeLoneRoom(folder, "old", R"({"link": [2, 1], "name": "Y", "requires": []})");
  const std::string after =
      writeLoneRoom(folder, "new",
                    strat(R"("requires": []}, {"link": [2, 1], "name": "Y", "requires": ["Ice"])"));
  EXPECT_THAT(
      run({"diff", before, after, "--format", "markdown"}).out,
      ::testing::ContainsRegex(
          R"(2 changes \(1 harder, 1 easier\).*### Harder.*"Y": now needs Ice.*### Easier)"));
}

TEST(Diff, AChangeInAHelperOrATechCountsWhereItIsUsed) {
  const ScratchFolder folder;
  const std::string base = writeLoneRoom(folder, "base", strat(R"("requires": ["h_rollUp"]},
      {"link": [2, 1], "name": "Y", "requires": ["canTrickyJump"])"));
  folder.write(
      "new/helpers.json",
      R"({"helperCategories": [{"helpers": [{"name": "h_rollUp", "requires": ["Morph"]}]}]})");
  folder.write("new/tech.json", R"({"techCategories": [{"techs": [
      {"id": 1, "name": "canTrickyJump", "otherRequires": ["HiJump"]}]}]})");
  EXPECT_THAT(outlinesOf(findingsOf({"diff", base, folder.path("new")})),
              ElementsAre("harder 2-1", "easier 1-2"));
}

TEST(Diff, LooksOnlyIntoTheChangedRoomAndNamesTheLocationsByTier) {
  const auto ran = run({"diff", "builtin:demo", sourcePath("demo/change"), "--format", "json"});
  EXPECT_EQ(ran.status, 1);
  const Json result = Json::parse(ran.out)["results"][0];
  EXPECT_EQ(result["rooms"], 1);
  ASSERT_THAT(outlinesOf(result["findings"]), Contains("locations warning"));
  const Json& locations = result["findings"].back();
  EXPECT_THAT(locations["gained"], Contains("Fungus Gallery/Alcove Item"));
  EXPECT_THAT(locations["lost"], IsEmpty());
  EXPECT_THAT(locations["tiers"], Contains("hard"));
  EXPECT_THAT(locations["tiers"], ::testing::Not(Contains("basic")));
}

}  // namespace
}  // namespace smtroid::testing

// Commits of sm-json-data and of the Ocarina of Time Randomizer, with what each is known to change.
#include <gmock/gmock.h>

#include <algorithm>
#include <map>
#include <set>

#include "tests/support/asking.h"
#include "tests/support/lone_room.h"
#include "tests/support/repositories.h"

namespace smtroid::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

const std::string kMetroidHistory = "vg-json-data/sm-json-data";
const std::string kOcarinaHistory = "Echopixel/OoT-Randomizer-Echopixel";

Json diffOfCommit(const std::string& repository, const std::string& commit,
                  const Words& flags = {}) {
  const std::string revision = repositoryPath(repository) + "@" + commit;
  Words words = {"diff", revision + "^", revision, "--format", "json", "--timeout", "900"};
  words.insert(words.end(), flags.begin(), flags.end());
  return Json::parse(run(words).out)["results"][0];
}

TEST(MergesOfMetroid, AreSettledAndSayWhatChanged) {
  REQUIRE_SHARED();
  REQUIRE_REPOSITORY(kMetroidHistory);
  const std::map<std::string, std::string> details = {
      {"8cc3cbc1d", "now needs canRiskPermanentLossOfAccess"},
      {"c24126556", "shineChargeFrames 115 -> 110"},
      {"ef2b07373", "now clears A"},
      {"96c3d1268", "now must leave the room"}};
  const Json history = readUserJson(sharedPath("cases/history/metroid.json"));
  for (const std::string& merge : asStrings(history["merges"])) {
    SCOPED_TRACE(merge);
    const Json result = diffOfCommit(kMetroidHistory, merge, {"--ignore", "locations"});
    // This one mends a name that its parent's reader cannot know.
    if (merge != "26669ae7e") {
      EXPECT_NE(result["verdict"], "unknown");
    }
    EXPECT_THAT(result.dump(), Not(HasSubstr("overridden")));
    if (details.contains(merge)) {
      EXPECT_THAT(result.dump(), HasSubstr(details.at(merge)));
    }
  }
}

TEST(FixesOfMetroid, AreFoundBeforeAndGoneAfter) {
  REQUIRE_SHARED();
  REQUIRE_REPOSITORY(kMetroidHistory);
  // For the others the data alone does not show the fault.
  const std::map<std::string, std::string> kinds = {
      {"dd24cb6", "sibling-requirement"}, {"0c38762", "free-suit"},
      {"d549cbe", "stale-obstacle"},      {"5a8033c", "absent-enemy"},
      {"bfa7601", "missing-heat"},        {"2a34292", "unopenable-door"},
      {"6844773", "absent-enemy"}};
  const Json history = readUserJson(sharedPath("cases/history/metroid.json"));
  for (const Json& fix : history["fixes"]) {
    const std::string commit = asString(fix["fix"]);
    const auto kind = kinds.find(commit.substr(0, 7));
    if (kind == kinds.end()) continue;
    const auto isFoundAt = [&](const std::string& revision) {
      const auto ran =
          run({"audit", "--data", repositoryPath(kMetroidHistory) + "@" + revision, "--format",
               "json", "--only", asString(fix["room"]), "--only", kind->second});
      const Json findings = Json::parse(ran.out)["results"][0]["findings"];
      return std::ranges::any_of(findings, [&](const Json& one) {
        return one["strat"] == fix["strat"] && one["link"] == fix["link"];
      });
    };
    EXPECT_TRUE(isFoundAt(commit + "^")) << fix["why"];
    EXPECT_FALSE(isFoundAt(commit)) << fix["why"];
  }
}

TEST(FixesOfMetroid, ThatNoRuleFindsShowInTheirDiff) {
  REQUIRE_REPOSITORY(kMetroidHistory);
  const std::map<std::string, std::string> changes = {
      {"54f3ae93f", "harder"}, {"6da4cd82a", "harder"}, {"d30c29ffa", "easier"}};
  for (const auto& [commit, change] : changes) {
    EXPECT_EQ(
        diffOfCommit(kMetroidHistory, commit, {"--ignore", "locations"})["findings"][0]["change"],
        change)
        << commit;
  }
}

TEST(CommitsOfOcarina, HaveTheirOutcomes) {
  REQUIRE_SHARED();
  REQUIRE_REPOSITORY(kOcarinaHistory);
  const Json history = readUserJson(sharedPath("cases/history/ocarina.json"));
  for (const Json& commit : history["diff"]) {
    SCOPED_TRACE(asString(commit["what"]));
    const Json result = diffOfCommit(kOcarinaHistory, asString(commit["commit"]));
    ASSERT_NE(result["verdict"], "unknown");
    std::set<std::string> directions;
    for (const Json& finding : result["findings"]) {
      for (const Json& witness : finding.value("witnesses", Json::array()))
        directions.insert(asString(witness["change"]));
    }
    const std::string outcome = asString(commit["outcome"]);
    if (outcome == "equivalent") {
      EXPECT_EQ(result.value(Json::json_pointer("/reachability/change"), "equivalent"),
                "equivalent");
      continue;
    }
    const std::string whole = outcome == "easier and harder" ? "both" : outcome.substr(0, 6);
    // Some take a start or an entrance that is not the usual one, and so show only in the rule.
    const bool elsewhere = commit["witnesses"][0]["settings"].contains("spawn");
    EXPECT_EQ(result["reachability"]["change"], elsewhere ? "equivalent" : whole);
    for (const std::string direction : {"easier", "harder"}) {
      EXPECT_EQ(directions.contains(direction), outcome.find(direction) != std::string::npos)
          << direction;
    }
  }
}

TEST(CommitsOfOcarina, HaveTheirFaults) {
  REQUIRE_REPOSITORY(kOcarinaHistory);
  const auto auditOf = [](const std::string& revision) {
    const auto ran = run(
        {"audit", "--data", repositoryPath(kOcarinaHistory) + "@" + revision, "--only", "error"});
    return ran.out + ran.errors;
  };
  for (const auto& [commit, name] :
       {std::pair<std::string, std::string>("3ec7467d4", "not_ohko"), {"fd81900be", "SKulltula"}}) {
    EXPECT_THAT(auditOf(commit + "^"), HasSubstr(name));
    EXPECT_THAT(auditOf(commit), Not(HasSubstr(name)));
  }
  EXPECT_THAT(auditOf("10f6a4e23"), HasSubstr("Deku Tree.json: "));
}

}  // namespace
}  // namespace smtroid::testing

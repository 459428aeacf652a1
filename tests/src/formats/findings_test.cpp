// What `audit` and `diff` offer to CI: baselines, filters, formats and exit statuses.
#include <gmock/gmock.h>

#include "tests/support/lone_room.h"
#include "tests/support/shell.h"

namespace smtroid::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::MatchesRegex;
using ::testing::Not;

const std::string kDead = R"({"link": [1, 2], "name": "Dead", "requires": ["h_spark", "h_spark"]})";
const std::string kIdle = R"({"link": [1, 1], "name": "Idle", "requires": [{"thornHits": 1}]})";

TEST(Baseline, OnlyNewFindingsFailWhereverTheOldOnesMove) {
  for (const char* format : {"json", "sarif"}) {
    const ScratchFolder folder;
    const auto first =
        run({"audit", "--data", writeLoneRoom(folder, "a", kDead), "--format", format});
    EXPECT_EQ(first.status, 1);
    const std::string baseline = folder.write("baseline", first.out);
    const auto audit = [&](const std::string& strats) {
      return run({"audit", "--data", writeLoneRoom(folder, "b", strats), "--baseline", baseline});
    };
    const auto moved = audit(R"({"link": [2, 1], "name": "Walk", "requires": []}, )" + kDead);
    EXPECT_EQ(moved.status, 0);
    EXPECT_THAT(moved.out, HasSubstr("no findings, besides 1 in the baseline"));
    const auto added = audit(kIdle + ", " + kDead);
    EXPECT_EQ(added.status, 1);
    EXPECT_THAT(added.out, AllOf(HasSubstr("Idle"), Not(HasSubstr("Dead"))));
    EXPECT_THAT(audit(kDead + ", " + kDead).out, HasSubstr("1 error"));
  }
}

TEST(Baseline, SurvivesTheRenamingOfAStratThatHasAnId) {
  const auto named = [](const std::string& name) {
    return R"({"id": 7, "link": [1, 2], "requires": ["h_spark", "h_spark"], "name": ")" + name +
           "\"}";
  };
  for (const char* format : {"json", "sarif"}) {
    const ScratchFolder folder;
    const std::string baseline = folder.write(
        "baseline",
        run({"audit", "--data", writeLoneRoom(folder, "a", named("Old")), "--format", format}).out);
    const Words audit = {"audit", "--data", writeLoneRoom(folder, "b", named("New")), "--baseline",
                         baseline};
    EXPECT_EQ(run(audit).status, 0) << format;
  }
}

TEST(Baseline, ThatIsNoEarlierOutputIsBadInput) {
  const ScratchFolder folder;
  const auto ran = run({"audit", "--data", "builtin:demo", "--baseline",
                        folder.write("other.json", R"({"results": [{}]})")});
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.errors, HasSubstr("other.json: \"findings\" is missing"));
}

TEST(Selection, TakesKindsSeveritiesAndRooms) {
  const ScratchFolder folder;
  const std::string data = writeLoneRoom(folder, "data", kDead + ", " + kIdle);
  const auto with = [&](const char* flag, const char* value) {
    return outlinesOf(findingsOf({"audit", "--data", data, flag, value}));
  };
  EXPECT_THAT(with("--only", "no-effect,missing-heat"), ElementsAre("no-effect warning Idle"));
  EXPECT_THAT(with("--only", "Hall,error"), ElementsAre("dead-strat error Dead"));
  EXPECT_THAT(with("--ignore", "dead-strat"), ElementsAre("no-effect warning Idle"));
  EXPECT_THAT(with("--ignore", "Hall"), IsEmpty());
  const auto typo = run({"audit", "--data", data, "--only", "dead-start"});
  EXPECT_EQ(typo.status, 2);
  EXPECT_THAT(typo.errors, AllOf(HasSubstr("--only"), HasSubstr("dead-strat")));
}

TEST(Findings, RunningOutOfTimeIsUnknown) {
  const auto ran = run({"audit", "--data", "builtin:demo", "--timeout", "0"});
  EXPECT_EQ(ran.status, 3);
  EXPECT_THAT(ran.out, AllOf(HasSubstr("Audited 0 rooms"), HasSubstr("Crash Site"),
                             HasSubstr("was reached")));
}

TEST(Findings, AreTheSameBytesOnAnyNumberOfThreads) {
  const auto on = [](const char* jobs) {
    return run({"diff", "builtin:demo", sourcePath("demo/change"), "--format", "json", "--jobs",
                jobs})
        .out;
  };
  EXPECT_EQ(on("1"), on("3"));
}

TEST(Sarif, NamesFilesAsTheCheckoutHasThem) {
  const ScratchFolder folder;
  writeLoneRoom(folder, "data", kDead);
  const auto ran =
      shell(folder.path(),
            "git init -q && git add . && git -c user.name=t -c user.email=t@example.org "
            "commit -qm first && smtroid audit --data data@HEAD --format sarif");
  const Json log = Json::parse(ran.out);
  EXPECT_EQ(log["version"], "2.1.0");
  const Json& result = log["runs"][0]["results"][0];
  EXPECT_EQ(result["level"], "error");
  EXPECT_EQ(log["runs"][0]["tool"]["driver"]["rules"][result["ruleIndex"].get<std::size_t>()]["id"],
            "dead-strat");
  const Json& place = result["locations"][0]["physicalLocation"];
  EXPECT_EQ(place["artifactLocation"]["uri"], "data/region/the%20hall.json");
  EXPECT_GT(place["region"]["startLine"], 1);
  EXPECT_EQ(result["relatedLocations"].size(), 2U);
}

TEST(Sarif, MeetsItsSchemaAndExplainsEachRule) {
  const ScratchFolder folder;
  const std::string data = writeLoneRoom(
      folder, "data", kDead + R"(, {"link": [2, 1], "name": "Odd", "requires": ["Morf"]})");
  const std::string audit = run({"audit", "--data", data, "--format", "sarif"}).out;
  const auto faultsOf = [&](const std::string& log) {
    const auto ran = shell(sourcePath(""), "node tests/src/formats/validate_sarif.js '" +
                                               folder.write("log", log) + "'");
    return ran.out + ran.errors;
  };
  EXPECT_EQ(faultsOf(audit), "valid");
  EXPECT_EQ(
      faultsOf(run({"diff", "builtin:demo", sourcePath("demo/change"), "--format", "sarif"}).out),
      "valid");
  EXPECT_THAT(faultsOf(R"({"version": "2.1.0", "runs": [{}]})"), HasSubstr("tool"));
  const Json log = Json::parse(audit);
  for (const Json& rule : log["runs"][0]["tool"]["driver"]["rules"]) {
    EXPECT_TRUE(rule.contains("fullDescription") && rule.contains("help")) << rule;
  }
}

TEST(Findings, NamesStayText) {
  const ScratchFolder folder;
  const std::string data = writeLoneRoom(folder, "data", R"(
      {"link": [1, 1], "name": "<img src=x> [a](b) \u001b[2J", "requires": [{"thornHits": 1}]})");
  EXPECT_THAT(run({"audit", "--data", data}).out, AllOf(HasSubstr("<img"), Not(HasSubstr("\x1b"))));
  EXPECT_THAT(run({"audit", "--data", data, "--format", "markdown"}).out,
              AllOf(HasSubstr("- warning: Hall"), HasSubstr("no-effect"), Not(HasSubstr("\"<img")),
                    Not(HasSubstr(" [a](b)"))));
}

TEST(Findings, TheirProofsHoldForOtherSolvers) {
  const ScratchFolder folder;
  writeLoneRoom(folder, "data", kDead + ", " + kIdle);
  for (const std::string& command : {std::string("audit --data data"),
                                     "diff builtin:demo '" + sourcePath("demo/rewrite") + "'"}) {
    const auto ran = shell(
        folder.path(), "smtroid " + command + " --proof p.smt2 >/dev/null; z3 p.smt2; cvc5 p.smt2");
    EXPECT_THAT(ran.out, MatchesRegex("(unsat\n){2,}")) << command << ran.errors;
  }
}

TEST(Diff, ReadsRevisionsOfACheckout) {
  const ScratchFolder folder;
  writeLoneRoom(folder, "data", "");
  shell(folder.path("data"),
        "git init -q && git add . && git -c user.name=t -c user.email=t@example.org commit -qm "
        "first");
  writeLoneRoom(folder, "data", R"({"link": [1, 2], "name": "Roll", "requires": ["Morph"]})");
  const auto ran = shell(folder.path("data"), "smtroid diff .@HEAD .");
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.out, AllOf(HasSubstr("region/the hall.json:"), HasSubstr("Easier: with Morph"),
                             EndsWith("new   .\n")));
}

}  // namespace
}  // namespace smtroid::testing

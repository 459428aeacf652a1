// What a maintainer claims of a world: vacuous claims, doors, and avoiding a strat or a link.
#include <gmock/gmock.h>

#include "region/support/error.h"
#include "tests/support/asking.h"
#include "tests/support/paths.h"

namespace smtroid::testing {
namespace {

using ::testing::HasSubstr;

Json askTheDemo(const std::string& query) {
  return ask(checkerFor({"builtin:demo"}), query.c_str());
}

/// With the only way into the sinkhole avoided.
Json proveBarred(const std::string& claim) {
  Json query =
      Json::parse(R"({"ask": "prove", "vary": ["Morph", "HiJump"], "avoid": ["Sinkhole/Drop"]})");
  query["claim"] = claim;
  return askTheDemo(query.dump());
}

TEST(VacuousClaim, IsOneThatHoldsOnlyBecauseItsPlaceIsNeverReached) {
  for (const std::string conclusion : {"Morph", "not Morph"}) {
    const Json result = proveBarred("reach('Sinkhole/Item') -> " + conclusion);
    EXPECT_EQ(result["verdict"], "yes");
    EXPECT_EQ(result["vacuous"], true);
    EXPECT_EQ(result["never"], Json::array({"reach Sinkhole/Item"}));
  }
  for (
      const Json& result :
      {proveBarred("not reach('Sinkhole/Item')"),
       proveBarred("reach('Sinkhole/Item') -> Morph or not Morph"),
       askTheDemo(
           R"({"ask": "prove", "skill": "basic", "claim": "return('Sinkhole/Item') -> HiJump"})")}) {
    EXPECT_EQ(result["verdict"], "yes");
    EXPECT_FALSE(result.contains("vacuous")) << result["query"]["claim"];
  }
}

TEST(VacuousClaim, FollowsFromTheSavedEvidence) {
  const ScratchFolder folder;
  const auto verify = [&](const std::string& claim, const Words& flags, const Json& forgery) {
    Words words = {"prove",  claim,     "--data", "builtin:demo", "--vary",
                   "HiJump", "--skill", "basic",  "--format",     "json"};
    words.insert(words.end(), flags.begin(), flags.end());
    Json saved = Json::parse(run(words).out);
    saved["results"][0].update(forgery);
    return run({"verify", folder.write("saved.json", saved.dump()), "--data", "builtin:demo"})
        .status;
  };
  EXPECT_EQ(
      verify("reach('Sinkhole/Item') -> HiJump", {"--avoid", "Sinkhole/Drop"}, Json::object()), 0);
  EXPECT_EQ(verify("return('Sinkhole/Item') -> HiJump", {}, Json::object()), 0);
  EXPECT_EQ(verify("return('Sinkhole/Item') -> HiJump", {}, {{"vacuous", true}}), 1);
}

TEST(DoorsProperty, ListsEachDoorThatCannotBeReachedAndLeft) {
  EXPECT_EQ(askTheDemo(R"({"ask": "prove", "property": "doors"})")["verdict"], "yes");
  const Json cut = askTheDemo(
      R"({"ask": "prove", "property": "doors", "avoid": ["Antenna Hut"], "items": "all"})");
  EXPECT_EQ(cut["verdict"], "no");
  EXPECT_THAT(cut["counterexample"]["impossible"].dump(), HasSubstr("reach Antenna Hut/"));
  EXPECT_THAT(cut["counterexample"]["impossible"].dump(), ::testing::Not(HasSubstr("/Item")));
}

TEST(DoorsProperty, IsRefusedWhereThereAreNone) {
  const auto ran = run({"prove", "--property", "doors", "--data", kKingdom});
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.errors, HasSubstr("no doors"));
}

std::string verdictAvoiding(const std::string& entry) {
  try {
    return askTheDemo(R"({"ask": "reach", "to": "Sinkhole/Item", "items": "all", "avoid": [)" +
                      entry + "]}")["verdict"];
  } catch (const InputError& error) {
    return error.what();
  }
}

TEST(Avoid, TakesAStratsIdOrALink) {
  EXPECT_EQ(verdictAvoiding(R"({"room": "Sinkhole", "strat": 1})"), "no");
  EXPECT_EQ(verdictAvoiding(R"({"room": 7, "strat": 2})"), "yes");
  EXPECT_EQ(verdictAvoiding(R"({"room": 7, "link": [1, 2]})"), "no");
  EXPECT_EQ(verdictAvoiding(R"({"room": "Sinkhole", "link": [2, 1]})"), "yes");
  EXPECT_THAT(run({"reach", "Sinkhole/Item", "--data", "builtin:demo", "--avoid",
                   R"({"room": 7, "strat": 1})", "--avoid", "Antenna Hut"})
                  .out,
              HasSubstr("strat 1 of Sinkhole, Antenna Hut"));
}

TEST(Avoid, NamesWhatTheWorldLacks) {
  EXPECT_THAT(verdictAvoiding(R"({"room": 7, "strat": 9})"),
              HasSubstr(R"("Sinkhole" has no strat 9)"));
  EXPECT_THAT(verdictAvoiding(R"({"room": 99, "strat": 1})"), HasSubstr("no room has the id 99"));
  EXPECT_THAT(verdictAvoiding(R"({"room": 7, "link": [1, 9]})"), HasSubstr("has no link 1 to 9"));
  EXPECT_THAT(verdictAvoiding(R"({"room": 7, "link": [1]})"), HasSubstr("expected [from, to]"));
  EXPECT_THAT(verdictAvoiding(R"({"room": 7, "start": 1})"), HasSubstr("strat"));
  EXPECT_THAT(verdictAvoiding(R"({"room": 7})"), HasSubstr(R"(either "strat" or "link")"));
}

}  // namespace
}  // namespace smtroid::testing

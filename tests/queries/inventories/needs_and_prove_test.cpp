// `needs` and `prove` as users meet them, on one room that is small enough to work out by hand.
#include <gmock/gmock.h>

#include "queries/checker.h"
#include "region/support/error.h"
#include "tests/support/asking.h"
#include "tests/support/paths.h"

namespace smtroid::testing {
namespace {

// Morph lies in the open, and Bombs behind a tunnel. The vault takes both, or 7 Missiles. The pit
// has no way out but HiJump, which lies nowhere. Holding Varia shuts the tunnel.
constexpr const char* kRoom = R"({
  "id": 900, "name": "Lab", "obstacles": [{"id": "A", "name": "Rubble"}, {"id": "B", "name": "Wall"}],
  "nodes": [
    {"id": 1, "name": "Start", "nodeType": "junction"},
    {"id": 2, "name": "Open", "nodeType": "item", "nodeItem": "Morph"},
    {"id": 3, "name": "Tunnel", "nodeType": "item", "nodeItem": "Bombs"},
    {"id": 4, "name": "Vault", "nodeType": "junction", "locks": [
      {"name": "Gate", "lockType": "gameFlag", "unlockStrats": [{"name": "Push", "requires": []}],
       "yields": ["f_BeatSuperMetroid"]}]},
    {"id": 5, "name": "Pit", "nodeType": "item", "nodeItem": "ETank"},
    {"id": 6, "name": "Ledge", "nodeType": "junction", "locks": [
      {"name": "Seal", "lockType": "permanent", "unlockStrats": []}]}],
  "strats": [
    {"link": [1, 2], "name": "Walk", "requires": []},
    {"link": [2, 1], "name": "Walk", "requires": []},
    {"link": [1, 3], "name": "Roll", "requires": ["Morph", {"not": "Varia"}]},
    {"link": [3, 1], "name": "Roll", "requires": ["Morph"]},
    {"link": [1, 4], "name": "Bomb", "requires": ["Morph", "Bombs"], "clearsObstacles": ["A"]},
    {"link": [1, 4], "name": "Shoot", "requires": [{"ammo": {"type": "Missile", "count": 7}}]},
    {"link": [1, 5], "name": "Fall", "requires": []},
    {"link": [5, 1], "name": "Jump", "requires": ["HiJump"], "clearsObstacles": ["B"]},
    {"link": [1, 6], "name": "Climb", "requires": ["canMockball"]}]})";

class Lab : public ::testing::Test {
 protected:
  Lab() {
    std::filesystem::copy(sourcePath("demo/world"), folder_.path(),
                          std::filesystem::copy_options::recursive);
    std::filesystem::remove_all(folder_.path("region"));
    std::filesystem::remove_all(folder_.path("connection"));
    folder_.write("region/lab.json", kRoom);
  }

  Json answer(const char* kind, Json query, double seconds = 900) {
    query.update({{"ask", kind}, {"from", "Lab/Start"}});
    Checker checker(std::vector{folder_.path()}, Limits{seconds});
    return ask(checker, query);
  }
  Json needs(const char* keys) { return answer("needs", parseUserJson(keys)); }
  Json prove(const char* keys) { return answer("prove", parseUserJson(keys)); }
  Json claim(const std::string& text) { return answer("prove", {{"claim", text}}); }

  std::string errorIn(const std::string& text) {
    try {
      return claim(text)["verdict"];
    } catch (const InputError& error) {
      return error.what();
    }
  }

 private:
  ScratchFolder folder_;
};

TEST_F(Lab, NeedsCountsPacksOnlyAsHighAsItIsTold) {
  EXPECT_EQ(needs(R"({"to": "Lab/Vault"})")["sets"].dump(), R"([{"Morph":1,"Bombs":1}])");
  const Json result = needs(R"({"lock": "Gate", "vary": {"Missile": 9, "Morph": 1, "Bombs": 1},
                                "expect": [["bombs", "Morph"], {"Missile": 2}]})");
  EXPECT_EQ(result["expectHeld"], true);
  EXPECT_EQ(result["necessary"], Json::object());
  EXPECT_EQ(result["complete"], true);
}

TEST_F(Lab, WhatIsHeldStaysHeldUnlessItIsNamedInVary) {
  EXPECT_EQ(needs(R"({"items": ["Morph"]})")["sets"].dump(), R"([{"Bombs":1}])");
  EXPECT_EQ(needs(R"({"items": "all", "vary": ["Morph"]})")["sets"].dump(), R"([{"Morph":1}])");
  const Json never = needs(R"({"vary": ["Morph", "Varia"]})");
  EXPECT_EQ(never["verdict"], "no");
  EXPECT_EQ(never["proof"]["invariants"].size(), 1U);
}

TEST_F(Lab, NeedsVariesTechsLocationsAndTiers) {
  EXPECT_EQ(
      needs(R"({"to": "Lab/Ledge", "items": "all", "vary": "tech"})")["necessary"]["canMockball"],
      1);
  EXPECT_EQ(needs(R"({"vary": "locations"})")["sets"].dump(), R"([{"Lab/Open":1,"Lab/Tunnel":1}])");
  const Json lowest = needs(R"({"to": "Lab/Ledge", "items": "all", "vary": "tier"})");
  EXPECT_TRUE(lowest.contains("route") && lowest.contains("proof"));
  EXPECT_EQ(answer("reach",
                   {{"to", "Lab/Ledge"}, {"items", "all"}, {"skill", lowest["tier"]}})["verdict"],
            "yes");
  EXPECT_EQ(
      answer("reach",
             {{"to", "Lab/Ledge"}, {"items", "all"}, {"skill", lowest["tierBelow"]}})["verdict"],
      "no");
  EXPECT_EQ(needs(R"({"to": "Lab/Ledge", "items": "all", "vary": "tier",
                      "skill": {"without": ["canMockball"]}})")["verdict"],
            "no");
}

TEST_F(Lab, ATimeoutIsUnknown) {
  const Json result = answer("needs", Json::object(), 1e-9);
  EXPECT_EQ(result["verdict"], "unknown");
  EXPECT_EQ(result["complete"], false);
  EXPECT_EQ(answer("prove", {{"claim", "beat -> Morph"}}, 1e-9)["verdict"], "unknown");
}

TEST_F(Lab, ACounterexampleHasItsRouteAndItsProof) {
  const Json found = claim(R"(reach("Lab/Pit") -> return("Lab/Pit"))")["counterexample"];
  EXPECT_EQ(found["inventory"], Json::object());
  EXPECT_TRUE(found["evidence"][0].contains("route"));
  EXPECT_TRUE(found["evidence"][1].contains("proof"));
  EXPECT_EQ(claim(R"(return("Lab/Pit") <-> Hi-Jump)")["verdict"], "yes");
  EXPECT_EQ(claim(R"(unlock("Gate") <-> beat)")["verdict"], "yes");
  EXPECT_EQ(claim("not Morph and Bombs or Morph or not not not Bombs")["verdict"], "yes");
  EXPECT_EQ(claim("ETank <= 2")["notes"].size(), 1U);
}

TEST_F(Lab, ASyntaxErrorPointsAtItsColumn) {
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"", "column 1: expected an item"},
      {"Morph and", "column 10: expected an item"},
      {"(Morph", "column 7: expected \")\""},
      {"Morph Bombs", "column 7: expected \"and\""},
      {"Morph & Bombs", "column 7: unexpected \"&\""},
      {"ETank >= 99999999999", "column 10: expected a number"},
      {"reach(\"Lab/Pit)", "column 7: this quote is never closed"},
      {"beat -> Morhp", "column 9: unknown item or tech \"Morhp\"; did you mean \"Morph\""},
      {"beat -> beat -> beat", "column 14: a second arrow"},
      {std::string(100'000, '('), "column 101: nested"}};
  for (const auto& [text, message] : cases)
    EXPECT_NE(errorIn(text).find(message), std::string::npos) << errorIn(text);
}

TEST_F(Lab, PropertiesListAllThatFailsInAPlaythrough) {
  EXPECT_EQ(prove(R"({"property": "items"})")["counterexample"]["impossible"].dump(),
            R"(["reach Lab/Pit and get back"])");
  EXPECT_EQ(prove(R"({"property": "obstacles"})")["counterexample"]["impossible"].dump(),
            R"(["clear obstacle B in Lab"])");
  EXPECT_EQ(prove(R"({"property": "locks"})")["verdict"], "yes");
  EXPECT_EQ(prove(R"({"property": "items", "items": ["Morph", "HiJump"]})")["verdict"], "yes");
}

TEST_F(Lab, PropertiesRangeOverWhatIsVaried) {
  const Json items = prove(R"({"property": "items", "items": ["Morph", "HiJump"],
                               "vary": ["Varia", "Bombs"]})");
  EXPECT_EQ(items["counterexample"]["inventory"].dump(), R"({"Varia":1})");
  const Json harm = prove(R"({"property": "monotone"})")["counterexample"];
  EXPECT_EQ(harm["inventory"].dump(), R"({"Morph":1})");
  EXPECT_EQ(harm["larger"].dump(), R"({"Morph":1,"Varia":1})");
  EXPECT_EQ(prove(R"({"property": "monotone", "vary": ["Morph", "HiJump"]})")["verdict"], "yes");
}

TEST(Needs, OverTiersAssumesNoOneTier) {
  EXPECT_THAT(run({"needs", "Sinkhole/Item", "--vary", "tier"}).out,
              ::testing::ContainsRegex("skill +each tier in turn\n"));
}

}  // namespace
}  // namespace smtroid::testing

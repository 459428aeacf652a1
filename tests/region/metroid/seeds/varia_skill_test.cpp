// VARIA's skill presets, made up for the planet.
#include "tests/region/metroid/seeds/seed_support.h"

namespace smtroid::testing {
namespace {

const Json kPreset = parseUserJson(R"({
    "Knows": {"Mockball": [true, 25], "GetAroundWallJump": [true, 10], "MidAirMorph": [false, 0],
              "ShortCharge": [true, 50]},
    "Settings": {"Ridley": "Piece of cake"}, "Controller": {"Shoot": "X"}, "score": 1})");

Scenario withSkill(const Json& skill) { return planet().game().prepare({skill, {}, {}, {}}); }
Scenario upTo(const std::string& difficulty) {
  return withSkill({{"base", kPreset}, {"maxDifficulty", difficulty}});
}
bool knows(const Scenario& scenario, const std::string& tech) {
  return scenario.progress.items[scenario.names->ability(tech)] > 0;
}

TEST(VariaSkill, GivesTheTricksUpToTheMaximumDifficulty) {
  const Scenario usual = withSkill(kPreset);
  expectStandsAlone(planet().game(), usual);
  EXPECT_EQ(usual.skillLabel, "from a VARIA preset, up to hard");
  EXPECT_TRUE(knows(usual, "canPreciseWallJump"));
  EXPECT_FALSE(knows(usual, "canMockball"));
  EXPECT_TRUE(knows(upTo("harder"), "canMockball"));
  EXPECT_FALSE(knows(upTo("mania"), "canMidAirMorph")) << "the preset turns it off";
  EXPECT_TRUE(knows(upTo("easy"), "canWallJump")) << "VARIA knows it by default";
  EXPECT_EQ(usual.resolved.skill["shinechargeTiles"], 25);
  EXPECT_EQ(upTo("hardcore").resolved.skill["shinechargeTiles"], 15);
  EXPECT_EQ(usual.resolved.skill["proficiency"]["Ridley"], 1);
}

TEST(VariaSkill, IsAFileThatCanBeChangedAndHasAFlagForItsDifficulty) {
  const ScratchFolder folder;
  const std::string path = folder.write("mine.json", kPreset.dump());
  const Scenario changed = withSkill({{"base", path}, {"with", {"canGMode"}}});
  EXPECT_TRUE(knows(changed, "canGMode"));
  EXPECT_EQ(changed.skillLabel, "from a VARIA preset, up to hard, with changes");
  const auto ran = run({"reach", "Meadow/Gate", "--from", "Meadow/Ship", "--data", kPlanet,
                        "--skill", path, "--max-difficulty", "mania"});
  EXPECT_EQ(ran.status, 0) << ran.errors;
  EXPECT_THAT(ran.out, HasSubstr("from a VARIA preset, up to mania"));
}

TEST(VariaSkill, ATrickThatWeDoNotKnowIsACaveat) {
  Json preset = kPreset;
  preset["Knows"]["MoonJump"] = {false, 0};
  EXPECT_EQ(doubted(withSkill(preset), "MoonJump"), "nothing");
  preset["Knows"]["MoonJump"] = {true, 1};
  EXPECT_EQ(doubted(withSkill(preset), "MoonJump"), "no");
  expectStandsAlone(planet().game(), withSkill(preset));
}

TEST(VariaSkill, ABadOneNamesTheCause) {
  const std::vector<std::pair<std::string, std::string>> faults = {
      {R"({"Knows": {"Mockball": true}})", "Knows: Mockball"},
      {R"({"Knows": {"Mockball": [true]}})", "expected [known, difficulty]"},
      {R"({"Knows": {}, "Settings": {"Ridley": "Piece of kake"}})", "Piece of cake"},
      {R"({"base": {"Knows": {}}, "maxDifficulty": "hardr"})", "maxDifficulty"},
      {R"({"base": "hard", "maxDifficulty": "easy"})", "only for a base that is a VARIA"}};
  for (const auto& fault : faults) {
    EXPECT_THAT(refusal([&] { withSkill(parseUserJson(fault.first)); }), HasSubstr(fault.second));
  }
}

TEST(VariaSkill, TheTableNamesNothingThatTodaysDataLacks) {
  REQUIRE_GAME_DATA();
  const Scenario scenario = wholeGame().prepare({});
  const Json table = readUserJson(sourcePath("region/metroid/tables/varia_skill.json")).flatten();
  int names = 0;
  for (const auto& entry : table.items()) {
    if (entry.key().find("/with/") == std::string::npos) continue;
    EXPECT_NO_THROW(scenario.names->ability(asString(entry.value()))) << entry.key();
    ++names;
  }
  EXPECT_GT(names, 100);
}

}  // namespace
}  // namespace smtroid::testing

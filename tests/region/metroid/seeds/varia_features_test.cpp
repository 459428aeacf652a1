// What each feature of a VARIA ROM does to the answers, on the planet.
#include "tests/region/metroid/seeds/seed_support.h"
#include "tests/region/metroid/seeds/varia_files.h"

namespace smtroid::testing {
namespace {

const std::string kFourBosses = R"("flags": ["Kraid", "Phantoon", "Draygon", "Ridley"])";

class VariaFeatures : public ::testing::Test {
 protected:
  static Checker& checker() {
    return checkerFor({kPlanet, sourcePath("tests/worlds/planet_varia")});
  }
  /// The patch and the ROM must agree, and the result must mean the same without either.
  Json result(const Writes& writes, const std::string& query) const {
    const std::string patch = scratch_.write("seed.ips", patchWith(writes));
    const std::string rom = scratch_.write("seed.sfc", romFrom(patchWith(writes)));
    const Scenario scenario = checker().game().prepare({{}, {}, patch, {}});
    const Scenario ofRom = checker().game().prepare({{}, {}, rom, {}});
    EXPECT_EQ(ofRom.resolved.seed, scenario.resolved.seed);
    EXPECT_EQ(ofRom.resolved.rules, scenario.resolved.rules);
    expectStandsAlone(checker().game(), scenario);
    Json keys = parseUserJson("{" + query + "}");
    keys.emplace("ask", "reach");
    keys["seed"] = patch;
    return ask(checker(), keys);
  }
  std::string answer(const Writes& writes, const std::string& query) const {
    return result(writes, query)["verdict"];
  }

 private:
  ScratchFolder scratch_;
};

/// The record of Track's door, leading to Gap's.
Writes trackToGap(unsigned spawnDistance) {
  return {{0x7F700, {0xCA}}, {0x18C22, {0xBA, 0x9F, 0, 5, 94, 6, 5, 0, 0, spawnDistance}}};
}

TEST_F(VariaFeatures, ADoorLeadsWhereItsRecordSaysInThatDirectionAlone) {
  const Writes moved = trackToGap(0x80);
  EXPECT_EQ(answer({}, R"("from": "Track", "to": "Gap/Door")"), "no");
  EXPECT_EQ(answer(moved, R"("from": "Track", "to": "Gap/Door")"), "yes");
  EXPECT_EQ(answer(moved, R"("from": "Track", "to": "Lift")"), "no");
  EXPECT_EQ(answer(moved, R"("from": "Gap/Door", "to": "Track")"), "no");
}

TEST_F(VariaFeatures, NoStratCarriesThroughATurnedPassage) {
  EXPECT_EQ(answer(trackToGap(0x80), R"("from": "Track", "to": "Gap/Far Side")"), "yes");
  EXPECT_EQ(answer(trackToGap(0), R"("from": "Track", "to": "Gap/Far Side")"), "no");
  EXPECT_EQ(answer(trackToGap(0), R"("from": "Track", "to": "Gap/Door")"), "yes");
}

TEST_F(VariaFeatures, AShuffledEscapeComesOutOfAMapRoomsDoor) {
  const Writes escape = {{0x20C91, {0x4C}}, {0x1AB34, {0xDE, 0xA7, 0, 4, 1, 70, 0, 4, 0, 0x80}}};
  EXPECT_EQ(answer(escape, R"("from": "Way Out", "to": "Market")"), "yes");
  EXPECT_EQ(answer(escape, R"("from": "Way Out", "to": "Chimney")"), "no");
  EXPECT_EQ(answer({}, R"("from": "Market", "to": "Market Charts")"), "yes");
  EXPECT_EQ(answer(escape, R"("from": "Market", "to": "Market Charts")"), "no");
  const std::string redDoor = R"("from": [13, 1], "to": [19, 1])";
  EXPECT_EQ(answer(escape, redDoor), "no");
  EXPECT_EQ(answer(escape, redDoor + R"(, "flags": ["ZebesSetAblaze"])"), "yes");
}

TEST_F(VariaFeatures, ADoorHasTheColourOfItsWord) {
  const auto opens = [&](const Writes& writes, const std::string& items) {
    return answer(writes, R"("from": [13, 1], "to": [19, 1], "items": )" + items);
  };
  const auto door = [](unsigned word, unsigned last) {
    return Writes{{0x78420, {word % 256, word / 256, 1, 6, 0x1D, last}}};
  };
  EXPECT_EQ(opens(door(0xF71B, 0), R"(["Ice"])"), "yes");
  EXPECT_EQ(opens(door(0xF71B, 0), R"(["Missile", "Super", "Wave"])"), "no");
  EXPECT_EQ(opens(door(0xC872, 0), R"(["Super"])"), "yes");
  EXPECT_EQ(opens(door(0xC872, 0), R"(["Missile"])"), "no");
  EXPECT_EQ(opens(door(0xC842, 0x90), R"("all")"), "no") << "gray";
  EXPECT_EQ(opens(door(0xC842, 0x8C), "[]"), "yes") << "a flashing cap";
  EXPECT_EQ(opens(door(0xFBB0, 0), "[]"), "yes") << "it shows the colour of the other side";
  EXPECT_EQ(opens({startRecord(0, {0x1D})}, "[]"), "yes") << "blue from the start";

  const Writes oneMissile = {{0x2432C, {0x01}}};
  const std::string lastMissile = R"(["Missile"], "resources": {"missiles": 1})";
  EXPECT_EQ(opens({}, lastMissile), "no");
  EXPECT_EQ(opens(oneMissile, lastMissile), "yes");
  EXPECT_EQ(opens({}, R"(["Super"])"), "yes");
  EXPECT_EQ(opens(oneMissile, R"(["Super"])"), "no");
}

TEST_F(VariaFeatures, AnotherStartWakesZebesAndLeavesTheFirstRedDoor) {
  const Writes start = {startRecord(0x0007, {})};
  EXPECT_EQ(answer(start, R"("to": "Gallery")"), "yes");
  EXPECT_EQ(answer(start, R"("to": "f_ZebesAwake")"), "yes");
  EXPECT_EQ(answer({}, R"("to": "f_ZebesAwake")"), "no");
  EXPECT_EQ(answer(start, R"("from": [39, 1], "to": [41, 1])"), "no");
  EXPECT_EQ(answer({}, R"("from": [39, 1], "to": [41, 1])"), "yes");
}

TEST_F(VariaFeatures, OnlySoManyObjectivesAreRequired) {
  const Writes twoOfFour = {
      {0x2D000, {4, 0, 2, 0, 0xD8, 0xD1, 0xE0, 0xD1, 0xE8, 0xD1, 0xF0, 0xD1}}};
  const std::string gallery = R"("from": "Gallery", "to": "f_TourianOpen", )";
  EXPECT_EQ(answer(twoOfFour, gallery + R"("flags": ["Kraid", "Ridley"])"), "yes");
  EXPECT_EQ(answer(twoOfFour, gallery + R"("flags": ["Ridley", "Botwoon"])"), "no");
  EXPECT_EQ(answer({}, gallery + R"("flags": ["Kraid", "Ridley"])"), "no");
  EXPECT_EQ(answer({}, gallery + kFourBosses), "yes");
}

TEST_F(VariaFeatures, ObjectivesTakeTheirDetailsFromTheRom) {
  const auto met = [&](unsigned word, const Writes::value_type& details, const std::string& state) {
    return answer({{0x2D000, {1, 0, 1, 0, word % 256, word / 256}}, details},
                  R"("from": "Gallery", "to": "f_TourianOpen", )" + state);
  };
  const Writes::value_type threeItems = {0x2D2C3, {3, 0}};
  EXPECT_EQ(met(0xD2BA, threeItems, R"("items": {"Missile": 2, "Ice": 1})"), "yes");
  EXPECT_EQ(met(0xD2BA, threeItems, R"("items": {"ETank": 1, "Ice": 1})"), "no");
  const Writes::value_type morphAndIce = {0x2D320, {4, 0, 2, 0}};
  EXPECT_EQ(met(0xD324, morphAndIce, R"("items": ["Morph", "Ice"])"), "yes");
  EXPECT_EQ(met(0xD324, morphAndIce, R"("items": ["Morph", "Wave"])"), "no");
  const Writes::value_type twoLocations = {0x2D5F1, {0x04, 0x07, 0xFF}};
  EXPECT_EQ(met(0xD33B, twoLocations, R"("collected": ["Causeway", "Shrine"])"), "yes");
  EXPECT_EQ(met(0xD33B, twoLocations, R"("collected": ["Causeway", "Wardrobe"])"), "no");
}

TEST_F(VariaFeatures, AScavengerHuntIsTakenInOrder) {
  const Writes hunt = {{0x17B6C, {'S'}},
                       {0x10F560, {0, 0x04, 1, 0x07, 0xFF, 0xFF}},
                       {0x2D000, {1, 0, 1, 0, 0x44, 0xD2}}};
  const std::string shrine = R"("from": "Shrine/Door", "to": "Shrine/Item", "pickups": true)";
  EXPECT_EQ(answer({}, shrine), "yes");
  EXPECT_EQ(answer(hunt, shrine), "no");
  EXPECT_EQ(answer(hunt, shrine + R"(, "collected": ["Causeway"])"), "yes");
  const std::string gallery = R"("from": "Gallery", "to": "f_TourianOpen", "collected": )";
  EXPECT_EQ(answer(hunt, gallery + R"(["Causeway"], )" + kFourBosses), "no");
  EXPECT_EQ(answer(hunt, gallery + R"(["Causeway", "Shrine"])"), "yes");
}

TEST_F(VariaFeatures, AFastTouriansEyeOpensWithTheObjectives) {
  const Writes fast = {{0x14B90E, {0xCF}}};
  const std::string through = R"("from": "Porch/Left Door", "to": "Last Stair", )";
  EXPECT_EQ(answer(fast, through + kFourBosses), "yes");
  EXPECT_EQ(answer(fast, through + R"("items": "all")"), "no");
  EXPECT_EQ(answer({}, through + kFourBosses), "no");
  EXPECT_EQ(answer(fast, R"("from": "Porch/Left Door", "to": "Gallery")"), "no");
}

TEST_F(VariaFeatures, WithTourianDisabledTheObjectivesStartTheEscape) {
  const Writes disabled = {{0x10F550, {0x01}}};
  EXPECT_EQ(answer(disabled, R"("ask": "beat", )" + kFourBosses), "yes");
  EXPECT_EQ(answer(disabled, R"("ask": "beat", "flags": ["Kraid"])"), "no");
  EXPECT_EQ(answer({}, R"("ask": "beat", )" + kFourBosses), "no");
}

TEST_F(VariaFeatures, TheCustomizerGivesTanksAndChangesTheHeat) {
  const auto withstands = [&](const Writes& writes, int frames) {
    const Json strat = {{"room", 66},
                        {"link", {7, 6}},
                        {"name", "Wade"},
                        {"requires", Json::array({{{"heatFrames", frames}}})}};
    return answer(writes, R"("from": [66, 7], "to": [66, 6], "rules": {"strats": [)" +
                              strat.dump() + "]}") == "yes";
  };
  // Four frames cost one energy.
  for (const Writes& twoTanks : {Writes{{0x10F470, {2, 0xE2}}}, Writes{{0x10F470, {0x2B, 1}}}}) {
    EXPECT_TRUE(withstands(twoTanks, 4 * 298));
    EXPECT_FALSE(withstands(twoTanks, 4 * 299));
  }
  const auto heatRate = [](unsigned rate) { return Writes{{0x6E386, {0x69, rate}}}; };
  EXPECT_TRUE(withstands(heatRate(0x80), 2 * 98));
  EXPECT_FALSE(withstands(heatRate(0x80), 2 * 99));
  EXPECT_TRUE(withstands(heatRate(0), 10'000));
}

TEST_F(VariaFeatures, ALayoutPatchIsAStratThatARouteShowsAsAnEstimate) {
  const Writes ledge = {{0x2304F7, {0xC4}}};
  const std::string climb = R"("from": "Tower/Floor", "to": "Tower/Landing")";
  EXPECT_EQ(answer({}, climb), "no");
  const Json yes = result(ledge, climb);
  ASSERT_EQ(yes["verdict"], "yes");
  EXPECT_EQ(yes["route"][0]["strat"], "VARIA: Ledge");
  EXPECT_EQ(yes["route"][0]["estimate"], true);
  EXPECT_THAT(yes["caveats"].dump(), HasSubstr("Tower/VARIA: Ledge"));

  const Json flown = result(ledge, climb + R"(, "items": ["SpaceJump"])");
  EXPECT_EQ(flown["route"][0]["strat"], "Fly");
  EXPECT_FALSE(flown.contains("caveats"));
  const Json no = result(ledge, climb + R"(, "skill": "implicit")");
  EXPECT_EQ(no["verdict"], "no");
  EXPECT_FALSE(no.contains("caveats"));
}

TEST_F(VariaFeatures, ACaveatOfAPatchSitsOnlyOnTheNosThatItCouldTurn) {
  const Writes lenient = {{0x82493, {0x80}}};
  EXPECT_THAT(result(lenient, R"("from": "Tower/Floor", "to": "Track")")["caveats"].dump(),
              HasSubstr("lenient Space Jump"));
  EXPECT_FALSE(result(lenient, R"("to": "Track")").contains("caveats"));
}

}  // namespace
}  // namespace smtroid::testing

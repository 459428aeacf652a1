// VARIA's files, for a seed of the planet.
#include <boost/algorithm/string/replace.hpp>
#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>

#include "tests/region/metroid/seeds/seed_support.h"
#include "tests/region/metroid/seeds/varia_files.h"

namespace smtroid::testing {
namespace {

constexpr unsigned kCausewayItem = itemAddress(7, 3);

class Varia : public ::testing::Test {
 protected:
  Scenario load(const std::string& bytes, const Json& rules = {}) const {
    return planet().game().prepare({{}, rules, scratch_.write("seed.bin", bytes), {}});
  }
  /// Every refusal names the file.
  std::string refused(const std::string& bytes) const {
    std::string message = refusal([&] { load(bytes); });
    EXPECT_THAT(message, HasSubstr("seed.bin"));
    return message;
  }
  static std::string textWith(const std::string& from, const std::string& to) {
    const std::string text = solverText();
    EXPECT_THAT(text, HasSubstr(from));
    return boost::replace_first_copy(text, from, to);
  }

 private:
  ScratchFolder scratch_;
};

TEST_F(Varia, EveryFileOfASeedGivesItsPlacement) {
  const std::string rom = romFrom(patchWith({}));
  for (const std::string& bytes :
       {patchWith({}), solverText(), rom, std::string(512, '\0') + rom}) {
    const Scenario scenario = load(bytes);
    for (const VariaItem& at : variaItems()) {
      const World& world = *scenario.world;
      const Place& place = world.places[scenario.names->place({at.room, at.node})];
      EXPECT_EQ(world.items[scenario.placement[place.location]].name, at.item) << at.location;
    }
    EXPECT_EQ(scenario.rulesLabel, "varia");
    EXPECT_EQ(scenario.world->nameOf(*scenario.start), "Meadow/Ship");
    EXPECT_EQ(caveatsAdded(planet().game(), scenario), 0);
  }
}

TEST_F(Varia, TheOlderDataReadsTheSameSeed) {
  const ScratchFolder folder;
  for (const std::string& bytes : {patchWith({}), solverText()}) {
    const Scenario scenario =
        olderPlanet().game().prepare({{}, {}, folder.write("seed", bytes), {}});
    EXPECT_EQ(itemAt(scenario, "Shrine"), "PowerBomb");
  }
}

TEST_F(Varia, ReadsEveryFormOfAnItemWord) {
  const auto causeway = [&](const Writes& writes) {
    return itemAt(load(patchWith(writes)), "Causeway");
  };
  for (const unsigned word : {0xEF07U, 0xEF07U + 0x54, 0xEF07U + 0xA8}) {
    EXPECT_EQ(causeway({{kCausewayItem, {word % 256, word / 256}}}), "Varia");
  }
  for (const unsigned low : {0xD1U, 0xD5U, 0xE9U, 0xEDU}) {
    EXPECT_EQ(causeway({{kCausewayItem, {low, 0xBA}}}), "Nothing");
  }
  EXPECT_EQ(causeway({{kCausewayItem, {0xDB, 0xEE, 0, 0, 0x1A}}}), "Nothing");
  const Writes firstItem = {{0x786DE, {0xDB, 0xEE, 0, 0, 0x1A}}};
  EXPECT_EQ(itemAt(load(patchWith(firstItem)), "Cradle/Item 4"), "Missile");
  EXPECT_THAT(refused(patchWith({{kCausewayItem, {0xD8, 0xEE}}})), HasSubstr("Causeway/Item"));
  EXPECT_THAT(refused(patchWith({{kCausewayItem, {0xD3, 0xEF}}})), HasSubstr("race mode"));
}

TEST_F(Varia, WhatAPatchLeavesAloneIsVanilla) {
  const Scenario scenario = load("PATCH" + recordsOf({{kCausewayItem, {0xDF}}}) + "EOF");
  const Scenario vanilla =
      planet().game().prepare({{}, "varia", {{"placement", {{"Causeway", "Super"}}}}, {}});
  EXPECT_EQ(itemsOf(scenario), itemsOf(vanilla));
}

TEST_F(Varia, ReadsRunsAndALengthToTruncateTo) {
  // EF EF would be no item if the run were read as anything else.
  const std::string run = bigEndian(kCausewayItem, 3) + bigEndian(0, 2) + bigEndian(2, 2) + "\xEF";
  const std::string patch = "PATCH" + run + recordsOf({{kCausewayItem, {0x07}}}) + "EOF";
  EXPECT_EQ(itemAt(load(patch + bigEndian(0x300000, 3)), "Causeway"), "Varia");
  EXPECT_THAT(refused(patch + bigEndian(0x100, 3)), HasSubstr("cuts the ROM down"));
  EXPECT_THAT(refused(patch + "x"), HasSubstr("stray bytes"));
}

TEST_F(Varia, APatchCutAnywhereIsTruncated) {
  const std::string patch = patchWith({});
  for (std::size_t size = 5; size < patch.size(); size += size < 30 || size > 690 ? 1 : 37) {
    EXPECT_THAT(refused(patch.substr(0, size)), HasSubstr("truncated")) << size;
  }
}

TEST_F(Varia, NamesWhatIsNoSeed) {
  const std::string rom = romFrom(patchWith({}));
  EXPECT_THAT(refused(std::string(rom).replace(0x7FC0, 21, "ANOTHER GAME         ")),
              HasSubstr(R"(another game: its title is "ANOTHER GAME")"));
  EXPECT_THAT(refused(std::string(rom).replace(0x7FC0, 21, "SUPERMETROID MAPRANDO")),
              HasSubstr("spoiler"));
  EXPECT_THAT(refused(std::string(1 << 20, '\xFF')), HasSubstr("another game"));
  EXPECT_THAT(refused(rom.substr(0, 1 << 20)), HasSubstr("the ROM is truncated"));
  EXPECT_THAT(refused(rom.substr(0, 100)), HasSubstr("too short"));
  EXPECT_THAT(refused("PATCH" + recordsOf({{16, {1}}}) + "EOF"), HasSubstr("places no item"));
  EXPECT_THAT(refused("PK\3\4"), HasSubstr("zip"));
  EXPECT_THAT(refused("BPS1"), HasSubstr("BPS"));
  EXPECT_THAT(refused(" \n"), HasSubstr("empty"));
  EXPECT_THAT(refused("Dear diary"), HasSubstr("no seed"));
  const ScratchFolder folder;
  const std::string patch = folder.write("seed.ips", patchWith({}));
  EXPECT_THAT(refusal([&] {
                ask(checkerFor({std::string(kDemoData)}), {{"ask", "beat"}, {"seed", patch}});
              }),
              HasSubstr("--data"));
}

TEST_F(Varia, RefusesWhatTheModelCannotStandFor) {
  const std::vector<std::pair<Writes, std::string>> features = {
      {{{0x25650, {0x29}}}, "mirrored"},
      {{{0x86A7F, {0x60}}}, "1-energy"},
      {{{0x7F700, {0xCA}}}, "no door seems to be moved"},
      {{{0x18AEA, {0x34, 0x12}}}, "Causeway/Right Door leads to no door that VARIA shuffles"},
      {{{0x1B010, {0x00, 0xA1}}}, "Causeway/Left Door leads to Meadow"},
      {{{0x78420, {0x34, 0x12}}}, "a door of an unknown kind (Red Corridor/Right Door)"},
      {{{0x10F200, {0x09, 0x01}}}, "area 1, save station 9"},
      {{{0x10F470, {50, 0}}}, "a starting energy of 50"},
      {{{0x1001D, {0x22}}, {0x16EDA, {0x1E}}}, "changed objectives"},
      {{{0x2D000, {1, 0, 1, 0, 0x34, 0x12}}}, "an unknown objective (the word 1234)"},
      {{{0x2D000, {1, 0, 2, 0, 0xD8, 0xD1}}}, "1 objectives of which 2 are required"}};
  for (const auto& [writes, cause] : features) {
    EXPECT_THAT(refused(patchWith(writes)), HasSubstr(cause));
    EXPECT_THAT(refused(romFrom(patchWith(writes))), HasSubstr(cause));
  }
  // That byte is the original's, and means nothing without the mark of a full seed.
  EXPECT_EQ(load(patchWith({{0x16EDA, {0x1E}}})).rulesLabel, "varia");
}

TEST_F(Varia, ARefusalNamesAllItsReasons) {
  EXPECT_THAT(
      refused(patchWith({{0x25650, {0x29}}, {0x86A7F, {0x60}}, {kCausewayItem, {1, 2}}})),
      ::testing::AllOf(HasSubstr("mirrored"), HasSubstr("1-energy"), HasSubstr("race mode")));
}

TEST_F(Varia, WhatIsNotModelledIsACaveat) {
  const std::vector<std::tuple<Writes, std::string, std::string>> patches = {
      {{{0x82493, {0x80}}}, "lenient Space Jump", "no"},
      {{{0x2053E, {0x98}}}, "refills at save stations", "no"},
      {{{0x855D5, {0xA9, 0x00}}}, "Crystal Flashes on any ammo", "no"},
      {{{0x7E89D, {0x20}}}, "heat everywhere", "yes"},
      {{{0x80067, {0x4C}}}, "lava physics", "both"},
      {{{0xA149, {0x20}}}, "hard mode", "yes"}};
  for (const auto& [writes, words, verdict] : patches) {
    for (const std::string& bytes : {patchWith(writes), romFrom(patchWith(writes))}) {
      const Scenario scenario = load(bytes);
      EXPECT_EQ(doubted(scenario, words), verdict);
      EXPECT_EQ(caveatsAdded(planet().game(), scenario), 1) << words;
    }
  }
}

TEST_F(Varia, ARomAddsItsOptionsToTheRules) {
  const std::string rom = romFrom(patchWith({{0x1001D, {0x22}},
                                             {0x869DD, {0x01}},
                                             {0x784EC, {0x3B}},
                                             {0x7CC4D, {0x37}},
                                             {0x2518F, {0xEA}},
                                             {0x23A6F, {0x20}},
                                             {0x21BD80, {0xD5}},
                                             {0x2304F7, {0xC4}},
                                             {0x14BA2E, {0x13}},
                                             startRecord(0xFFFE, {0x32, 0xEE})}));
  const Scenario scenario = load(rom);
  EXPECT_EQ(scenario.resolved.rules, parseUserJson(R"({"base": "varia", "options": {
      "balancedSuits": true, "openBrinstarMapRoom": true, "earlyWreckedShipTank": true,
      "acidChozo": true, "acidStatuePlatform": true, "bombTorizo": true, "moatShotBlock": true,
      "redTowerLedge": true, "weakRainbowBeam": true}})"));
  EXPECT_THAT(scenario.world->nameOf(*scenario.start), HasSubstr("Relay"));
  EXPECT_EQ(doubted(scenario, "(ids EE)"), "no");
  expectStandsAlone(planet().game(), scenario);
  EXPECT_EQ(load(rom, "varia").resolved.rules, scenario.resolved.rules);
  EXPECT_EQ(load(rom, "vanilla").resolved.rules, "vanilla");
  EXPECT_EQ(load(rom, {{"goal", "f_DefeatedKraid"}}).resolved.rules["base"],
            scenario.resolved.rules);
  EXPECT_EQ(load(patchWith({{0x869DF, {0xF0}}})).resolved.rules["options"],
            Json({{"progressiveSuits", true}}));
}

TEST_F(Varia, ReadsTheRandomizersJson) {
  namespace iterators = boost::archive::iterators;
  using Encoder = iterators::base64_from_binary<iterators::transform_width<const char*, 6, 8>>;
  for (const Writes& padding : {Writes{}, Writes{{0, {1, 1}}}, Writes{{0, {1, 1, 1}}}}) {
    const std::string patch = patchWith(padding);
    std::string text(Encoder(patch.data()), Encoder(patch.data() + patch.size()));
    text.resize((text.size() + 3) / 4 * 4, '=');
    EXPECT_EQ(itemsOf(load(Json({{"ips", text}, {"max_size", 1}}).dump())),
              itemsOf(load(patchWith({}))));
  }
  EXPECT_THAT(refused(R"({"ips": "not base64!"})"), HasSubstr("not base64"));
  EXPECT_THAT(refused(R"({"ips": "UEFUQ0g="})"), HasSubstr("truncated"));
}

TEST_F(Varia, SolverTextThatLacksTheDetailsPointsToTheRom) {
  const std::vector<std::array<std::string, 3>> edits = {
      {"area: False", "area: True", "area randomization"},
      {"boss: False", "boss: True", "boss randomization"},
      {"escape: False", "escape: True", "escape randomization"},
      {"majors: Major", "majors: Scavenger", "scavenger hunt"},
      {"'kill ridley'", "'clear crateria'", "clear crateria"},
      {"tourian: Vanilla", "tourian: Disabled", "Tourian"},
      {"'no_demo'", "'beam_doors'", "door colour"},
      {"'no_demo'", "'minimizer_bosses'", "minimizer"},
      {"Path: Landing Site", "Path: Gauntlet Top", "Gauntlet Top"}};
  for (const auto& [from, to, cause] : edits) {
    EXPECT_THAT(refused(textWith(from, to)),
                ::testing::AllOf(HasSubstr(cause), HasSubstr("give the seed's ROM")));
  }
}

TEST_F(Varia, SolverTextGivesWhatItShowsInFull) {
  const auto rules = [&](const std::string& from, const std::string& to) {
    return load(textWith(from, to)).resolved.rules;
  };
  EXPECT_EQ(rules("required: 4/4", "required: 3/4")["objectives"]["required"], 3);
  EXPECT_EQ(rules("'kill ridley'", "'kill botwoon'")["objectives"]["of"][3]["of"],
            Json::array({"f_DefeatedBotwoon"}));
  EXPECT_EQ(rules("tourian: Vanilla", "tourian: Fast")["options"], Json({{"fastTourian", true}}));
  EXPECT_EQ(rules("'no_demo'", "'nerfed_charge'")["options"], Json({{"weakStartingCharge", true}}));
}

TEST_F(Varia, BadSolverTextNamesTheCause) {
  const std::vector<std::array<std::string, 3>> edits = {
      {"'VARIA base patches'", "'Dread Mode'", "1-energy"},
      {"1.5 ETank", "1.5 ETonk", R"(line 10: unknown item "ETonk")"},
      {"(Crateria bottom):", "(Crateria moat):", "both ETank and Missile"}};
  for (const auto& [from, to, cause] : edits) {
    EXPECT_THAT(refused(textWith(from, to)), HasSubstr(cause));
  }
  EXPECT_THAT(refused("majors: Full area: False boss: False escape: False\n"),
              HasSubstr("lists no item"));
}

TEST_F(Varia, SolverTextGivesOptionsAndCaveats) {
  const Scenario patched = load(textWith("'no_demo'", "'progressive_suits', 'moat'"));
  EXPECT_EQ(patched.resolved.rules["options"],
            Json({{"progressiveSuits", true}, {"moatShotBlock", true}}));

  const Scenario unread = load(textWith("1.5 ETank", "nc NoEnergy"));
  EXPECT_EQ(itemAt(unread, "Causeway"), "Nothing");
  EXPECT_EQ(doubted(unread, "NoEnergy"), "no");

  const Scenario aborted = load(
      "Generated path:\nZ  Morphing Ball: Brinstar Blue Brinstar 1 Bomb 0.0 [] []\n"
      "   Gunship: Crateria Crateria Landing Site 1 Nothing 0.0 [] []\n"
      "Remaining major locations:\n  Spazer: Brinstar Red Brinstar nc Reserve nc nc nc\n"
      "Aborted run, can't finish the game with the given prerequisites\n");
  EXPECT_EQ(itemAt(aborted, "Cradle/Item 4"), "Bombs");
  EXPECT_EQ(itemAt(aborted, "Vault 71"), "ReserveTank");
  EXPECT_EQ(itemAt(aborted, "Causeway"), "Nothing");
  EXPECT_EQ(doubted(aborted, "omits 98"), "no");
  EXPECT_EQ(doubted(aborted, "does not show the start"), "both");
  expectStandsAlone(planet().game(), aborted);
}

TEST_F(Varia, SolverTextSurvivesOtherLineEnds) {
  for (const char* end : {"\r\n", "\r"}) {
    const std::string text = boost::replace_all_copy(solverText(), "\n", end);
    EXPECT_EQ(itemsOf(load("\xEF\xBB\xBF" + text)), itemsOf(load(patchWith({}))));
  }
}

TEST_F(Varia, ReadsTheWebSolversJson) {
  Json output = parseUserJson(R"json({
    "patches": {"VARIA Tweaks": "All", "Anti-softlock layout patches": "All"},
    "objectives": ["kill kraid", "kill phantoon", "kill draygon", "kill ridley"],
    "tourian": "Vanilla", "remainMajors": null,
    "generatedPath": [
      [["Morphing Ball", "Morph Ball Room"], "", "", "Ice", "0", [], [], "0", [], [], ["Landing Site"]],
      [["Kraid", "Kraid Room"], "", "", "Kraid"],
      [null, null, null, null], ["Objective completed: kill kraid", null, null, null]],
    "skippedMajors": [[["Missile (Crateria moat)", "The Moat"], "", "", "Bomb"]]})json");
  const Scenario scenario = load(output.dump());
  EXPECT_EQ(itemAt(scenario, "Cradle/Item 4"), "Ice");
  EXPECT_EQ(itemAt(scenario, "Causeway"), "Bombs");
  EXPECT_EQ(scenario.resolved.rules["options"].size(), 16) << "12 of layout, and 4 of the tweaks";
  EXPECT_EQ(doubted(scenario, "does not show the start"), "nothing");
  output["patches"]["Other"] = {"Area Randomization"};
  EXPECT_THAT(refused(output.dump()), HasSubstr("area randomization"));
}

}  // namespace
}  // namespace smtroid::testing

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
    EXPECT_TRUE(scenario.caveats.empty());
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

TEST_F(Varia, RefusesWhatMovesDoorsOrChangesTheGoal) {
  const std::vector<std::pair<Writes, std::string>> features = {
      {{{0x7F700, {0xCA}}}, "area randomization"},
      {{{0x1A2B6, {0x00, 0xF0}}}, "boss randomization"},
      {{{0x20C91, {0x4C}}}, "escape randomization"},
      {{{0x226E5, {0x0D}}}, "door colour"},
      {{{0x13AFAD, {0x5C}}}, "minimizer"},
      {{{0x25650, {0x29}}}, "mirrored"},
      {{{0x1001D, {0x22}}, {0x16EDA, {0x1E}}}, "objectives"},
      {{{0x83821, {0x80}}}, "Charge"},
      {{{0x86A7F, {0x60}}}, "1-energy"},
      {{{0x10F200, {0x08, 0x01}}}, "area 1, save station 8"},
      {{{0x1B010, {0x00, 0xA1}}}, "Causeway/Left Door leads to Meadow"}};
  for (const auto& [writes, cause] : features) {
    EXPECT_THAT(refused(patchWith(writes)), HasSubstr(cause));
    EXPECT_THAT(refused(romFrom(patchWith(writes))), HasSubstr(cause));
  }
  // That byte is the original's, and means nothing without the mark of a full seed.
  EXPECT_TRUE(load(patchWith({{0x16EDA, {0x1E}}})).caveats.empty());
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
                                             {0x10F200, {0xFE, 0xFF, 0x32, 0x10, 0x4D, 0}}}));
  const Scenario scenario = load(rom);
  EXPECT_EQ(scenario.resolved.rules, parseUserJson(R"({"base": "varia", "options": {
      "balancedSuits": true, "openBrinstarMapRoom": true, "earlyWreckedShipTank": true,
      "acidChozo": true, "bombTorizo": true}})"));
  EXPECT_THAT(scenario.world->nameOf(*scenario.start), HasSubstr("Relay"));
  EXPECT_EQ(doubted(scenario, "layout patches (The Moat, Red Tower)"), "no");
  EXPECT_EQ(doubted(scenario, "rainbow beam"), "no");
  EXPECT_EQ(doubted(scenario, "(ids 4D)"), "no");
  expectStandsAlone(planet().game(), scenario);
  EXPECT_EQ(load(rom, "varia").resolved.rules, scenario.resolved.rules);
  EXPECT_EQ(load(rom, "vanilla").resolved.rules, "vanilla");
  EXPECT_EQ(load(rom, {{"goal", "f_DefeatedKraid"}}).resolved.rules["base"],
            scenario.resolved.rules);
  EXPECT_EQ(load(patchWith({{0x869DF, {0xF0}}})).resolved.rules["options"],
            Json({{"progressiveSuits", true}}));
}

TEST_F(Varia, UnderLayoutPatchesAYesStandsAndANoMayNot) {
  const ScratchFolder folder;
  Json query = {{"ask", "reach"},
                {"skill", "basic"},
                {"certify", false},
                {"seed", folder.write("a.ips", patchWith({{0x21BD80, {0xD5}}}))},
                {"to", "Meadow/Gate"}};
  const Json yes = ask(planet(), query);
  EXPECT_EQ(yes["verdict"], "yes");
  EXPECT_FALSE(yes.contains("caveats"));
  query["to"] = "Causeway/Item";
  const Json no = ask(planet(), query);
  EXPECT_EQ(no["verdict"], "no");
  EXPECT_THAT(no["caveats"].dump(), HasSubstr("layout patches"));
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

TEST_F(Varia, SolverTextRefusesWhatARomDoes) {
  const std::vector<std::array<std::string, 3>> edits = {
      {"area: False", "area: True", "area randomization"},
      {"boss: False", "boss: True", "boss randomization"},
      {"escape: False", "escape: True", "escape randomization"},
      {"majors: Major", "majors: Scavenger", "objectives"},
      {"'kill ridley'", "'kill botwoon'", "objectives"},
      {"required: 4/4", "required: 3/4", "objectives"},
      {"tourian: Vanilla", "tourian: Fast", "Tourian"},
      {"'no_demo'", "'beam_doors'", "door colour"},
      {"'no_demo'", "'nerfed_charge'", "Charge"},
      {"'VARIA base patches'", "'Dread Mode'", "1-energy"},
      {"Path: Landing Site", "Path: Gauntlet Top", "Gauntlet Top"},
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
  EXPECT_EQ(patched.resolved.rules["options"], Json({{"progressiveSuits", true}}));
  EXPECT_EQ(doubted(patched, "layout patches (The Moat)"), "no");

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
  EXPECT_EQ(scenario.resolved.rules["options"].size(), 4);
  EXPECT_EQ(doubted(scenario, "layout patches"), "no");
  EXPECT_EQ(doubted(scenario, "does not show the start"), "nothing");
  output["patches"]["Other"] = {"Area Randomization"};
  EXPECT_THAT(refused(output.dump()), HasSubstr("area randomization"));
}

}  // namespace
}  // namespace smtroid::testing

// What no invented file can show: that the randomizers' own files are read, against the real rooms.
#include "region/io/text_file.h"
#include "tests/region/metroid/seeds/seed_support.h"
#include "tests/region/metroid/seeds/varia_files.h"

namespace smtroid::testing {
namespace {

Scenario loadSample(const std::string& name) {
  return wholeGame().prepare({{}, {}, sample(name), {}});
}

TEST(RealVariaSeeds, GiveTheSamePlacementInEveryFile) {
  REQUIRE_SHARED();
  const ScratchFolder folder;
  const auto load = [&](const std::string& bytes) {
    return wholeGame().prepare({{}, {}, folder.write("seed.bin", bytes), {}});
  };
  int seeds = 0;
  for (const auto& entry : std::filesystem::directory_iterator(sample(""))) {
    if (entry.path().extension() != ".ips") continue;
    const std::string name = entry.path().stem().string();
    SCOPED_TRACE(name);
    const auto expected = itemsOf(loadSample(name + ".json"));
    const std::string rom = romFrom(readFile(entry.path()));
    for (const Scenario& other : {loadSample(name + ".ips"), loadSample(name + ".txt"), load(rom),
                                  load(std::string(512, '\0') + rom)}) {
      EXPECT_EQ(itemsOf(other), expected);
      EXPECT_EQ(other.rulesLabel, "varia");
      EXPECT_EQ(other.world->nameOf(*other.start), "Landing Site/Ship");
      EXPECT_EQ(caveatsAdded(wholeGame(), other), 0);
    }
    ++seeds;
  }
  EXPECT_EQ(seeds, 16);
  for (const char* name : {"varia-1001.ips", "varia-1001.txt"}) {
    const Scenario older = wholeGame("sm-v0.10").prepare({{}, {}, sample(name), {}});
    EXPECT_EQ(itemAt(older, "Gauntlet Energy Tank Room"), "SpringBall");
  }
}

TEST(RealMapRandoSettings, GiveASkillAndTheDefaultPresetIsTheRuleSets) {
  REQUIRE_SHARED();
  const std::string old = sample("maprando-settings-v115-Community_Race_Season_2.json");
  for (const auto& [dataSet, tech] :
       {std::pair{"sm-current", "canWallJump"}, {"sm-v0.10", "canWalljump"}}) {
    const Scenario scenario = wholeGame(dataSet).prepare({old, "maprando", {}, {}});
    EXPECT_EQ(scenario.progress.items[scenario.names->ability(tech)], 1);
    EXPECT_EQ(scenario.resolved.skill["resourceMultiplier"], 1.5);
    EXPECT_EQ(scenario.world->nameOf(*scenario.start), "Landing Site/Ship");
  }

  const Json table = readUserJson(sourcePath("region/metroid/tables/rules_maprando.json"));
  const Scenario usual =
      wholeGame().prepare({sample("maprando-settings-v121-Default.json"), "maprando", {}, {}});
  ASSERT_FALSE(usual.resolved.rules.at("options").empty());
  for (const auto& option : usual.resolved.rules.at("options").items()) {
    EXPECT_EQ(table["options"].value(option.key(), false), option.value()) << option.key();
  }
}

TEST(RealMapRandoSettings, LoadAsASeedWithNoSettingThatWeDoNotKnow) {
  REQUIRE_SHARED();
  int files = 0;
  for (const auto& entry : std::filesystem::directory_iterator(sample(""))) {
    const std::string name = entry.path().filename().string();
    if (!name.starts_with("maprando-settings")) continue;
    const Scenario scenario = wholeGame().prepare({sample(name), {}, sample(name), {}});
    EXPECT_EQ(doubted(scenario, "does not know"), "nothing") << name;
    ++files;
  }
  EXPECT_EQ(files, 8);
}

TEST(RealMapRandoMap, NamesTwinDoorsAndSandPitsByTheirAddresses) {
  REQUIRE_GAME_DATA();
  const ScratchFolder folder;
  const std::string spoiler = folder.write("spoiler.json", R"({"all_items": [
      {"item": "Gravity", "location": {"room_id": 85, "node_id": 2}}]})");
  const Json doors = {{{0x18ADE, 0}, {0x1A798, 0x1A8C4}, true},
                      {{0x1A7A4, 0x1A78C}, {0x189CA, 0x18AEA}, true},
                      {{0x1A6CC, nullptr}, {nullptr, 0x1A864}, false}};
  folder.write("map.json", Json({{"rooms", Json::array()}, {"doors", doors}}).dump());
  const Json connections = wholeGame().prepare({{}, {}, spoiler, {}}).resolved.seed["connections"];
  ASSERT_EQ(connections.size(), 3);
  EXPECT_EQ(connections[0], Json::array({"The Moat/Left Door", "East Pants Room/Right Door"}));
  EXPECT_EQ(connections[1], Json::array({"West Ocean/Lower Section - Bottom Left Door",
                                         "East Pants Room/Left Door"}));
  EXPECT_EQ(connections[2]["from"], "East Sand Pit/Bottom Right Sand Exit");
  EXPECT_THAT(connections[2]["to"], HasSubstr("Botwoon Quicksand Room"));
}

}  // namespace
}  // namespace smtroid::testing

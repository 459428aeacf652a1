// VARIA's own patches against its own account of each, and our tables against the real rooms.
#include "region/io/text_file.h"
#include "region/metroid/metroid_game.h"
#include "region/metroid/seeds/seed.h"
#include "region/metroid/seeds/varia.h"
#include "tests/region/metroid/seeds/seed_support.h"
#include "tests/region/metroid/seeds/varia_files.h"

namespace smtroid::testing {
namespace {

namespace fs = std::filesystem;
using metroid::Connection;
using metroid::Data;
using metroid::NodeRef;

const Data& realData() { return dynamic_cast<metroid::MetroidGame&>(wholeGame()).data(); }

NodeRef nodeAt(const Json& ids) { return realData().findNode(ids[0], ids[1]).value(); }
std::string nameAt(const Json& ids) {
  return realData().rooms[nodeAt(ids).room]->name + "/" + realData().node(nodeAt(ids)).name;
}

bool lists(const Json& list, const Json& value) {
  return std::count(list.begin(), list.end(), value) > 0;
}

/// The rooms as the seed and its rules leave them. Nothing is lowered, which would take a second.
Data worldOf(const fs::path& patch) {
  metroid::SourceFiles files;
  const auto seed = metroid::Seed::parse(patch.string(), {}, realData(), files);
  Data data = realData();
  seed.changeMap(data, seed.rulesFor({}, {}).applyTo(data).twins);
  return data;
}

void expectTransitions(const Json& truth, const Json& seed, const Data& world) {
  Json listed = Json::array();
  for (const Json& way : truth["transitions"]) {
    listed.push_back(nameAt(way["from"]));
    // The escape's other passages serve only to find the animals.
    const bool needed = way["kind"] == "area" || way["kind"] == "boss";
    if (!needed && way["from"] != Json({242, 2})) continue;
    const Connection passage{nodeAt(way["from"]), nodeAt(way["to"])};
    EXPECT_EQ(std::ranges::count(world.connections, passage), 1) << way;
    EXPECT_EQ(std::ranges::count(world.connections, passage.from, &Connection::from), 1) << way;
    EXPECT_EQ(std::ranges::count(world.turned, passage) > 0, way["turned"].get<bool>()) << way;
  }
  for (const Json& way : seed.value("connections", Json::array())) {
    EXPECT_TRUE(lists(listed, way["from"])) << way;
  }
}

std::string colorOf(const metroid::Node& door) {
  const auto hasLock = [&](const char* type) {
    return std::ranges::count(door.locks, type, &metroid::Lock::type) > 0;
  };
  if (hasLock("permanent")) return "grey";
  if (hasLock("coloredDoor")) return door.subType;
  return std::string(metroid::kDoorColorNames.at(indexOf(door.color)));
}

void expectObjectives(const Json& truth, const Json& seed) {
  Json names = {"kill kraid", "kill phantoon", "kill draygon", "kill ridley"};
  Json required = 4;
  if (seed.contains("objectives")) {
    names.clear();
    for (const Json& objective : seed["objectives"]["of"]) names.push_back(objective["name"]);
    required = seed["objectives"]["required"];
  }
  EXPECT_THAT(asStrings(names),
              ::testing::UnorderedElementsAreArray(asStrings(truth["objectives"])));
  EXPECT_EQ(required, truth["required"]);
  Json hunt;
  for (const Json& stop : truth["scavenger"]) hunt.push_back(nameAt(stop));
  EXPECT_EQ(seed.value("hunt", Json()), hunt);
}

void expectOptions(const Json& truth, const Json& options) {
  const std::map<std::string, bool> modes = {{"shuffledAreas", truth["area"] != "off"},
                                             {"fastTourian", truth["tourian"] == "Fast"},
                                             {"disabledTourian", truth["tourian"] == "Disabled"},
                                             {"balancedSuits", truth["suits"] == "Balanced"},
                                             {"progressiveSuits", truth["suits"] == "Progressive"},
                                             {"oneMissileDoors", truth["doorColors"] == true}};
  for (const auto& [option, on] : modes) EXPECT_EQ(options.contains(option), on) << option;
  const Json patches = parseUserJson(R"({
    "moat": "moatShotBlock", "climb_supers": "climbShotBlock", "spazer": "spazerShotBlock",
    "early_super_bridge": "earlySupersShotBlocks", "dachora": "dachoraBlocksStayBroken",
    "spospo_save": "openBigPinkSave", "mission_impossible": "missionImpossibleShotBlock",
    "red_tower": "redTowerLedge", "kraid_save": "kraidSaveShotBlock", "high_jump": "hiJumpShotBlocks",
    "nova_boost_platform": "cathedralLedge", "brinstar_map_room": "openBrinstarMapRoom",
    "LN_Chozo": "acidStatuePlatform", "WS_Etank": "earlyWreckedShipTank", "bomb_torizo": "bombTorizo",
    "area_rando_gate_caterpillar": "noCaterpillarGate", "area_rando_gate_east_tunnel": "noBoyonGate",
    "area_rando_gate_crab_tunnel": "noCrabGate", "area_rando_gate_greenhillzone": "noGreenHillGate",
    "area_layout_ln_exit": "singleChamberCorridor", "east_ocean": "eastOceanPlatforms",
    "aqueduct_bomb_blocks": "aqueductBombBlocks", "area_layout_crab_hole": "crabHolePlatform",
    "nerfedCharge": "weakStartingCharge", "areaEscape": "openEscape",
    "Infinite_Space_Jump": "lenientSpaceJump", "refill_before_save.ips": "savesRefill",
    "round_robin_cf": "anyAmmoCrystalFlash", "disable_spark_damage": "energyFreeShinesparks"})");
  for (const auto& patch : patches.items()) {
    EXPECT_EQ(options.contains(asString(patch.value())), lists(truth["patches"], patch.key()))
        << patch.key();
  }
}

TEST(RealVariaPatches, AreReadAsVariaDescribesThem) {
  REQUIRE_SHARED();
  int read = 0;
  for (const auto& entry : fs::directory_iterator(sharedPath("cases/varia"))) {
    if (entry.path().extension() != ".ips") continue;
    SCOPED_TRACE(entry.path().stem().string());
    const Json truth = readUserJson(fs::path(entry.path()).replace_extension(".truth.json"));
    const bool mirrored = truth["logic"] == "mirror";
    if (mirrored || lists(truth["patches"], "dread_mode")) {
      EXPECT_THAT(refusal([&] { worldOf(entry.path()); }),
                  ::testing::EndsWith(mirrored ? "has the mirrored world, which is not supported"
                                               : "has the 1-energy mode, which is not supported"));
      continue;
    }
    const std::string patch = readFile(entry.path());
    const Json seed = metroid::readVariaRom(metroid::RomImage::ofPatch(patch), realData());
    const Data world = worldOf(entry.path());
    EXPECT_EQ(nlohmann::json(seed["placement"]), nlohmann::json(truth["placement"]));
    EXPECT_EQ(seed["start"], truth["start"]["place"]);
    expectTransitions(truth, seed, world);
    for (const Json& door : truth["doors"]) {
      EXPECT_EQ(colorOf(world.node(nodeAt(door["at"]))), door["color"]) << door;
    }
    expectObjectives(truth, seed);
    expectOptions(truth, seed["options"]);
    const std::string customizer = truth.value("customizer", "");
    EXPECT_EQ(seed.value("/startingItems/ETank"_json_pointer, 0),
              customizer == "--etanks 6" ? 6 : 0);
    EXPECT_EQ(seed.value("heat", 1.0), customizer == "--hellrun 0" ? 0 : 1);
    ++read;
  }
  EXPECT_EQ(read, 33);
}

TEST(RealVariaTables, NameNothingThatTodaysDataLacks) {
  REQUIRE_GAME_DATA();
  std::vector<fs::path> files = {sourcePath("region/metroid/tables/rules_varia.json")};
  for (const auto& file : fs::directory_iterator(sourcePath("region/metroid/tables/rules_varia"))) {
    files.push_back(file.path());
  }
  Json rules = "vanilla";
  for (const fs::path& file : files) {
    Json table = readUserJson(file);
    table["optional"] = false;
    table["base"] = rules;
    rules = table;
    for (const auto& option : table["when"].items()) rules["options"][option.key()] = true;
  }
  EXPECT_EQ(refusal([&] { wholeGame().prepare({{}, rules, {}, {}}); }), "it was accepted");
}

// An outer bound that asked for too much would give a no that does not hold.
TEST(RealVariaTables, EveryObjectiveThatIsAnErrandCanBeMet) {
  REQUIRE_GAME_DATA();
  const Json table = readUserJson(sourcePath("region/metroid/tables/varia_objectives.json"));
  std::vector<unsigned> list = {0, 0, 0, 0};
  for (const auto& entry : table["objectives"].items()) {
    const Json& objective = entry.value();
    const bool errand = objective.contains("enemies") || objective.value("percent", 0) == 100 ||
                        objective.dump().find(R"("at":)") != std::string::npos;
    if (!errand) continue;
    const auto word = static_cast<unsigned>(std::stoi(entry.key(), nullptr, 16));
    list.insert(list.end(), {word % 256, word / 256});
    list[2] = ++list[0];
  }
  const ScratchFolder folder;
  const std::string patch = "PATCH" + recordsOf({{0x786DE, {0x23, 0xEF}}, {0x2D000, list}}) + "EOF";
  const Json result = ask(realGame(), {{"ask", "reach"},
                                       {"to", "f_TourianOpen"},
                                       {"items", "all"},
                                       {"skill", "hard"},
                                       {"seed", folder.write("seed.ips", patch)}});
  EXPECT_EQ(result["verdict"], "yes");
  EXPECT_THAT(result["caveats"].dump(), HasSubstr("kill all yapping maws"));
  EXPECT_THAT(result["caveats"].dump(), HasSubstr("explore 100% map"));
}

}  // namespace
}  // namespace smtroid::testing

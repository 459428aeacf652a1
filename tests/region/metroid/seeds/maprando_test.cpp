// Map Rando's settings, spoilers and maps, all made up for the planet.
#include "tests/region/metroid/seeds/seed_support.h"

namespace smtroid::testing {
namespace {

const std::string kSettings = sourcePath("tests/region/metroid/seeds/settings/");
const std::string kRecent = kSettings + "recent.json";
const std::string kOld = kSettings + "old.json";

Json nodeJson(int room, int node) { return {{"room_id", room}, {"node_id", node}}; }

Json spoilerWithoutLinks() {
  return parseUserJson(R"({
    "start_location": {"room_id": 7, "node_id": 1, "name": "Causeway"},
    "objectives": ["f_ClearedPitRoom"],
    "all_items": [
      {"item": "Gravity", "location": {"room_id": 85, "node_id": 2, "room": "Renamed", "node": "Since"}},
      {"item": "Nothing", "location": {"room": "Causeway", "node": "Item"}}],
    "summary": [{"items": [], "flags": [], "doors": []}]})");
}

/// Each passage is a room and a node, and the room and node that it leads to.
Json spoilerWith(const std::vector<std::array<int, 4>>& passages) {
  Json spoiler = spoilerWithoutLinks();
  Json& game = spoiler["game_data"] = {{"vertices", Json::array()}, {"links", Json::array()}};
  for (const auto& ends : passages) {
    const std::size_t first = game["vertices"].size();
    game["vertices"].push_back(nodeJson(ends[0], ends[1]));
    game["vertices"].push_back(nodeJson(ends[2], ends[3]));
    game["links"].push_back({{"from_vertex_id", first},
                             {"to_vertex_id", first + 1},
                             {"strat_name", "Base (Cross Room)"}});
    game["links"].push_back(
        {{"from_vertex_id", first + 1}, {"to_vertex_id", first}, {"strat_name", "Another"}});
  }
  return spoiler;
}

void addLock(Json& spoiler, const std::string& type, int room, int node) {
  spoiler["summary"][0]["doors"].push_back(
      {{"door_type", type}, {"location", nodeJson(room, node)}, {"direction", "left"}});
}

class MapRando : public ::testing::Test {
 protected:
  static Game& game() { return planet().game(); }
  static Json settings(const std::string& changes, const std::string& path = kRecent) {
    Json all = readUserJson(path);
    all.merge_patch(parseUserJson(changes));
    return all;
  }
  static Scenario underSettings(const std::string& changes, const std::string& path = kRecent) {
    return game().prepare({settings(changes, path), "maprando", {}, {}});
  }
  static int held(const Scenario& scenario, const std::string& ability) {
    return scenario.progress.items[scenario.names->ability(ability)];
  }
};

TEST_F(MapRando, SettingsGiveASkill) {
  const Scenario scenario = game().prepare({kOld, {}, {}, {}});
  const Json& skill = scenario.resolved.skill;
  EXPECT_EQ(skill["resourceMultiplier"], 1.25);  // Not that of the preset which it names.
  EXPECT_EQ(skill["shinechargeTiles"], 19);
  EXPECT_EQ(skill["heatedShinechargeTiles"], 23);
  EXPECT_EQ(skill["speedballTiles"], 31);
  EXPECT_EQ(skill["shinechargeLeniencyFrames"], 45);
  EXPECT_EQ(skill["farmSeconds"], 60);
  EXPECT_EQ(skill["proficiency"]["Ridley"], 0.4);
  EXPECT_EQ(skill["numerics"]["n_gateGlitchLenience"], 11);
  EXPECT_EQ(skill["numerics"]["n_spikeSuitLenience"], 2);
  EXPECT_EQ(skill["numerics"]["n_CrystalSparkLenience"], 8);
  EXPECT_EQ(held(scenario, "canMockball"), 1);
  EXPECT_EQ(held(scenario, "canDash"), 1);
  EXPECT_EQ(held(scenario, "canGMode"), 0);
  EXPECT_EQ(held(scenario, "Burrow/Dig Backwards"), 1);
  EXPECT_EQ(scenario.resolved.rules, "vanilla");
  expectStandsAlone(game(), scenario);
}

TEST_F(MapRando, TechsGoByIdAndNotByName) {
  const Scenario scenario = underSettings(R"({"skill_assumption_settings": {"tech_settings": [
      {"id": 41, "name": "canHeatRun", "enabled": true},
      {"id": 10001, "name": "canItsOwn", "enabled": true},
      {"id": 211, "name": "canDash", "enabled": false}]}})");
  EXPECT_EQ(held(scenario, "canMockball"), 1);
  EXPECT_EQ(held(scenario, "canHeatRun"), 0);
  EXPECT_EQ(held(scenario, "canDash"), 0);
  EXPECT_EQ(held(scenario, "canUseGrapple"), 1);
}

TEST_F(MapRando, SettingsCanBeTheBaseOfASkill) {
  const Json skill = {
      {"base", "recent.json"}, {"with", {"canCarryFlashSuit"}}, {"without", {"canWallJump"}}};
  const Scenario scenario = game().prepare({skill, "maprando", {}, kSettings});
  EXPECT_EQ(held(scenario, "canWallJump"), 0);
  EXPECT_EQ(held(scenario, "canHeatRun"), 1);
  EXPECT_EQ(doubted(scenario, "flash suit"), "yes");
  EXPECT_EQ(doubted(scenario, "blue suit"), "nothing");
  EXPECT_EQ(scenario.skillLabel, R"(from Map Rando's settings "Picnic", with changes)");
  expectStandsAlone(game(), scenario);
}

TEST_F(MapRando, TheOlderDataTakesSettingsAndRules) {
  const Scenario scenario = olderPlanet().game().prepare({kOld, "maprando", {}, {}});
  EXPECT_EQ(held(scenario, "canWalljump"), 1);
  EXPECT_EQ(scenario.world->nameOf(*scenario.start), "Meadow/Ship");
}

TEST_F(MapRando, EachSettingSetsItsOption) {
  const std::vector<std::array<std::string, 4>> rows = {
      {"quality_of_life", "all_items_spawn", "false", "allItemsSpawn"},
      {"quality_of_life", "acid_chozo", "false", "acidChozo"},
      {"quality_of_life", "remove_climb_lava", "false", "removeClimbLava"},
      {"quality_of_life", "supers_double", "false", "supersDouble"},
      {"quality_of_life", "fast_elevators", "false", "fastElevators"},
      {"quality_of_life", "fast_pause_menu", "false", "fastPauseMenu"},
      {"quality_of_life", "ammo_refill_all", "true", "ammoRefillAll"},
      {"quality_of_life", "camera_fixes", "true", "cameraFixes"},
      {"quality_of_life", "mother_brain_fight", R"("Skip")", "skipMotherBrain"},
      {"quality_of_life", "enemy_drops", R"("Vanilla")", "buffedDrops"},
      {"quality_of_life", "enemy_drops", R"("Off")", "noDrops"},
      {"quality_of_life", "energy_station_reserves", "true", "stationsFillReserves"},
      {"quality_of_life", "reserve_backward_transfer", "true", "stationsFillReserves"},
      {"quality_of_life", "disableable_etanks", R"("Off")", "disableableTanks"},
      {"item_progression", "ammo_collect_fraction", "1", "partialAmmo"},
      {"other", "wall_jump", R"("Collectible")", "collectibleWallJump"},
      {"other", "speed_booster", R"("Split")", "splitSpeedBooster"},
      {"other", "energy_free_shinesparks", "true", "energyFreeShinesparks"},
      {"other", "ultra_low_qol", "true", "ultraLowQol"}};
  const Json usual = underSettings("{}").resolved.rules["options"];
  for (const auto& [section, key, value, option] : rows) {
    const Json change = {{section + "_settings", {{key, Json::parse(value)}}}};
    const Json options = underSettings(change.dump()).resolved.rules["options"];
    EXPECT_NE(options.value(option, false), usual.value(option, false)) << key;
  }
  const Scenario old =
      underSettings(R"({"quality_of_life_settings": {"buffed_drops": false}})", kOld);
  EXPECT_EQ(old.resolved.rules["options"]["buffedDrops"], false);
}

TEST_F(MapRando, SettingsGiveTheStartAndWhatIsHeldThere) {
  const Scenario scenario = underSettings(R"({
    "start_location_settings": {"mode": "Custom", "room_id": 7, "node_id": 2},
    "item_progression_settings": {"missile_size": 3, "starting_items": [
      {"item": "Missile", "count": 2}, {"item": "Morph", "count": 1}, {"item": "Ice", "count": 0}]}})");
  const auto count = [&](const char* item) {
    return scenario.progress.items[scenario.names->equipment(item)];
  };
  EXPECT_EQ(scenario.world->nameOf(*scenario.start), "Causeway/Right Door");
  EXPECT_EQ(count("Morph"), 1);
  EXPECT_EQ(count("Ice"), 0);
  const Item& missile = scenario.world->items[scenario.names->equipment("Missile")];
  EXPECT_EQ(scenario.progress.capacity[missile.resource], 6);
  EXPECT_TRUE(scenario.progress.facts.contains(scenario.names->flag("f_TourianOpen")));
  expectStandsAlone(game(), scenario);
}

TEST_F(MapRando, SettingsGiveTheObjectives) {
  const auto objectives = [](const Scenario& scenario) {
    return scenario.resolved.rules["helpers"]["h_objectivesMet"].dump();
  };
  EXPECT_EQ(
      objectives(underSettings(R"({"objectives_mode": "Chozos"})", kOld)),
      R"(["f_DefeatedBombTorizo","f_UsedBowlingStatue","f_UsedAcidChozoStatue","f_DefeatedGoldenTorizo"])");
  EXPECT_EQ(objectives(underSettings(R"({"objectives_mode": "None"})", kOld)), "[]");
  EXPECT_EQ(doubted(underSettings(R"({"objectives_mode": "Random"})", kOld), "objectives"), "no");

  Json drawn = parseUserJson(R"({"objective_settings": {"min_objectives": 1, "objective_options": [
      {"objective": "PitRoom", "setting": "Yes"}, {"objective": "Kraid", "setting": "No"},
      {"objective": "MetroidRoom2", "setting": "Maybe"}]}})");
  const Scenario open = underSettings(drawn.dump());
  EXPECT_EQ(objectives(open), R"(["f_ClearedPitRoom","f_KilledMetroidRoom2"])");
  EXPECT_EQ(doubted(open, "objectives"), "no");
  drawn["objective_settings"]["max_objectives"] = 1;
  const Scenario settled = underSettings(drawn.dump());
  EXPECT_EQ(objectives(settled), R"(["f_ClearedPitRoom"])");
  EXPECT_EQ(doubted(settled, "objectives"), "nothing");
}

TEST_F(MapRando, WhatIsLeftOutIsACaveat) {
  const Scenario scenario = underSettings(R"({"start_location_settings": {"mode": "Random"},
      "quality_of_life_settings": {"respin": true}, "other_settings": {"disable_bluesuit": true}})");
  EXPECT_EQ(doubted(scenario, "start is random"), "both");
  EXPECT_EQ(doubted(scenario, "respin"), "no");
  EXPECT_EQ(doubted(scenario, "disable_bluesuit"), "yes");
  EXPECT_EQ(doubted(scenario, "ammo_collect_fraction"), "yes");
  EXPECT_EQ(doubted(scenario, "buffed drops"), "no");
  EXPECT_EQ(doubted(scenario, "1 energy"), "both");
  EXPECT_EQ(doubted(scenario, "without its spoiler"), "both");
  expectStandsAlone(game(), scenario);
}

TEST_F(MapRando, ASettingThatWeDoNotKnowIsACaveat) {
  EXPECT_EQ(doubted(underSettings("{}"), "does not know"), "nothing");
  for (const char* changes :
       {R"({"moon_gravity": true})", R"({"other_settings": {"moon_gravity": true}})",
        R"({"skill_assumption_settings": {"moon_gravity": 1}})"}) {
    const Scenario scenario = underSettings(changes);
    EXPECT_EQ(doubted(scenario, R"(does not know ("moon_gravity"))"), "both") << changes;
    expectStandsAlone(game(), scenario);
  }
}

TEST_F(MapRando, AnItemInThePoolCountsOnlyIfItsOptionIsOn) {
  const auto hasWallJump = [](const std::string& mode) {
    Json seed = settings(R"({"item_progression_settings": {
        "item_pool": [{"item": "WallJump", "count": 1}, {"item": "BlueBooster", "count": 1}]}})");
    seed["other_settings"]["wall_jump"] = mode;
    return game().prepare({{}, {}, seed, {}}).names->equipmentIndex().contains("WallJump");
  };
  EXPECT_FALSE(hasWallJump("Vanilla"));
  EXPECT_TRUE(hasWallJump("Collectible"));
}

TEST_F(MapRando, BeatSaysThatTheEscapeIsNotChecked) {
  Json query = parseUserJson(R"({"ask": "beat", "rules": "maprando", "from": [238, 4],
      "items": ["Charge"],
      "flags": ["f_DefeatedKraid", "f_DefeatedPhantoon", "f_DefeatedDraygon", "f_DefeatedRidley"]})");
  const auto escape = HasSubstr("the escape after Mother Brain is not checked");
  EXPECT_THAT(ask(planet(), query)["caveats"].dump(), escape);
  query.update({{"ask", "reach"}, {"from", {238, 3}}, {"to", {238, 4}}});
  EXPECT_THAT(ask(planet(), query)["caveats"].dump(), ::testing::Not(escape));
}

TEST_F(MapRando, ASpoilersPackSizesComeBeforeThoseOfTheSettings) {
  Json spoiler = spoilerWith({{7, 1, 9, 2}});
  spoiler["missile_size"] = 2;
  const Json skill =
      settings(R"({"item_progression_settings": {"missile_size": 3, "super_size": 4}})");
  const Scenario scenario = game().prepare({skill, {}, spoiler, {}});
  const auto packOf = [&](const char* name) {
    Progress progress = Progress::empty(*scenario.world);
    const ItemId item = scenario.names->equipment(name);
    progress.addItem(*scenario.world, item);
    return progress.capacity[scenario.world->items[item].resource];
  };
  EXPECT_EQ(packOf("Missile"), 2);
  EXPECT_EQ(packOf("Super"), 4);
  expectStandsAlone(game(), scenario);
}

TEST_F(MapRando, BadSettingsNameTheFileAndTheKey) {
  const ScratchFolder folder;
  const std::vector<std::pair<std::string, std::string>> faults = {
      {R"({"start_location_settings": {"mode": "Escape"}})", "mode: the start Escape"},
      {R"({"start_location_settings": {"mode": "Custom"}})", R"("room_id" is missing)"},
      {R"({"other_settings": {"wall_jump": "Colectible"}})", "Collectible"},
      {R"({"quality_of_life_settings": {"acid_chozo": 1}})", "acid_chozo: expected true or false"},
      {R"({"skill_assumption_settings": {"shinespark_tiles": "few"}})", "shinespark_tiles"},
      {R"({"skill_assumption_settings": {"tech_settings": [{"id": 6}]}})",
       R"("enabled" is missing)"}};
  for (const auto& fault : faults) {
    const std::string path = folder.write("mine.json", settings(fault.first).dump());
    const std::string message = refusal([&] { game().prepare({path, "maprando", {}, {}}); });
    EXPECT_THAT(message, HasSubstr("mine.json"));
    EXPECT_THAT(message, HasSubstr(fault.second));
  }
}

TEST_F(MapRando, ASpoilerGivesItemsStartMapAndLocks) {
  Json spoiler = spoilerWith({{7, 1, 9, 2}, {9, 2, 7, 1}, {9, 1, 85, 1}});
  addLock(spoiler, "ice", 9, 2);
  const Scenario scenario = game().prepare({{}, {}, spoiler, {}});
  EXPECT_EQ(itemAt(scenario, "Wardrobe"), "Gravity");
  EXPECT_EQ(itemAt(scenario, "Causeway"), "Nothing");
  EXPECT_EQ(itemAt(scenario, "Sand Trap/Item 4"), "Nothing");
  EXPECT_EQ(scenario.resolved.rules["helpers"]["h_objectivesMet"], spoiler["objectives"]);
  EXPECT_EQ(doubted(scenario, "omits any lock"), "yes");
  EXPECT_EQ(doubted(scenario, "count as empty"), "no");
  expectStandsAlone(game(), scenario);

  const Json seed = {{"seed", spoiler}, {"items", {"Ice"}}};
  EXPECT_EQ(verdict(planet(), seed, R"({"to": "Gravity"})"), "yes");
  EXPECT_EQ(verdict(planet(), seed, R"({"to": "Gravity", "items": []})"), "no");
  EXPECT_EQ(verdict(planet(), seed, R"({"to": "Gravity", "return": true})"), "no");
  EXPECT_EQ(verdict(planet(), seed, R"({"to": "Meadow/Ship"})"), "no");
}

TEST_F(MapRando, LinksOverTheToiletGiveWayToThoseIntoIt) {
  const Json spoiler = spoilerWith({{197, 1, 198, 3}, {197, 1, 321, 1}, {321, 2, 198, 3}});
  const Json seed = {{"seed", spoiler}, {"from", {197, 1}}, {"items", {"Gravity"}}};
  EXPECT_EQ(game().prepare({{}, {}, spoiler, {}}).resolved.seed["connections"].size(), 2);
  EXPECT_EQ(verdict(planet(), seed, R"({"to": [198, 3]})"), "yes");
  EXPECT_EQ(verdict(planet(), seed, R"({"to": [198, 3], "avoid": ["Pipe"]})"), "no");
}

TEST_F(MapRando, TwinDoorsShareTheirWayAndTheirLock) {
  Json spoiler = spoilerWith({{322, 2, 85, 1}, {85, 1, 322, 2}, {32, 1, 7, 2}, {313, 1, 9, 2}});
  const auto fromTwins = [&](const std::string& items) {
    const Json seed = {{"seed", spoiler}, {"items", parseUserJson(items)}};
    return verdict(planet(), seed, R"({"from": [220, 2], "to": [85, 1]})") + " " +
           verdict(planet(), seed, R"({"from": [32, 7], "to": [7, 2]})");
  };
  EXPECT_EQ(fromTwins("[]"), "yes yes");
  addLock(spoiler, "wave", 85, 1);
  addLock(spoiler, "plasma", 313, 1);
  EXPECT_EQ(fromTwins("[]"), "no no");
  EXPECT_EQ(fromTwins(R"(["Wave"])"), "yes no");
  EXPECT_EQ(fromTwins(R"(["Plasma"])"), "no yes");
}

TEST_F(MapRando, ASpoilersItemsShowItsOptions) {
  Json spoiler = spoilerWith({{7, 1, 9, 2}});
  spoiler["all_items"][0]["item"] = "WallJump";
  spoiler["all_items"][1]["item"] = "SparkBooster";
  const Scenario scenario = game().prepare({{}, {}, spoiler, {}});
  EXPECT_EQ(itemAt(scenario, "Wardrobe"), "WallJump");
  EXPECT_EQ(itemAt(scenario, "Causeway"), "SparkBooster");
}

TEST_F(MapRando, ASpoilerTakesTheSettingsBesideItUnlessTheSkillHasSome) {
  const ScratchFolder folder;
  const std::string path = folder.write("spoiler.json", spoilerWith({{7, 1, 9, 2}}).dump());
  const auto skips = [&](const Json& skill) {
    const Json rules = game().prepare({skill, {}, path, {}}).resolved.rules;
    return rules.dump().find(R"("skipMotherBrain":true)") != std::string::npos;
  };
  EXPECT_FALSE(skips({}));
  folder.write("settings.json", R"({"quality_of_life_settings": {"mother_brain_fight": "Skip"}})");
  EXPECT_TRUE(skips({}));
  EXPECT_FALSE(skips(kRecent));
}

TEST_F(MapRando, ASpoilerWithoutLinksNeedsAMap) {
  const ScratchFolder folder;
  const std::string path = folder.write("spoiler.json", spoilerWithoutLinks().dump());
  EXPECT_THAT(refusal([&] {
                game().prepare({{}, {}, path, {}});
              }),
              ::testing::AllOf(HasSubstr("map is unknown"), ::testing::Not(HasSubstr("map.json"))));
  const Scenario vanilla = game().prepare({settings(R"({"map_layout": "Vanilla"})"), {}, path, {}});
  EXPECT_FALSE(vanilla.resolved.seed.contains("connections"));

  const Json doors = {{{0x1B010, 0}, {0x1B060, 0x1B070}, true},
                      {{0x1B050, 0x1B080}, {0x1B020, 0x1B090}, true},
                      {{0x1B040, nullptr}, {nullptr, 0x1B030}, false}};
  folder.write("map.json", Json({{"rooms", Json::array()}, {"doors", doors}}).dump());
  const Json connections = game().prepare({{}, {}, path, {}}).resolved.seed["connections"];
  ASSERT_EQ(connections.size(), 3);
  EXPECT_EQ(connections[0], Json::array({"Causeway/Left Door", "Annex/Right Door"}));
  EXPECT_EQ(connections[1], Json::array({"Shore/Low Door", "Annex/Left Door"}));
  EXPECT_EQ(connections[2]["from"], "Sand Trap/Sinkhole");
  EXPECT_EQ(connections[2]["to"], "Under the Dune/Chute");
}

TEST_F(MapRando, BadSpoilersNameTheCause) {
  const auto refused = [](const char* pointer, const Json& value) {
    Json spoiler = spoilerWith({{7, 1, 9, 2}});
    spoiler[Json::json_pointer(pointer)] = value;
    return refusal([&] { game().prepare({{}, {}, spoiler, {}}); });
  };
  EXPECT_THAT(refused("/all_items/1/location/room", "Causway"), HasSubstr("Causeway"));
  EXPECT_THAT(refused("/all_items/0/location/node_id", 9), HasSubstr("no node 9 in a room 85"));
  EXPECT_THAT(refused("/all_items/0/item", "Gravy"), HasSubstr("unknown item"));
  EXPECT_THAT(refused("/all_items", Json::array()), HasSubstr("Escape"));
  EXPECT_THAT(refused("/game_data/links/0/to_vertex_id", 99), HasSubstr("to_vertex_id"));
  EXPECT_THAT(refused("/objectives/0", "f_Nap"), HasSubstr("f_Nap"));
}

}  // namespace
}  // namespace smtroid::testing

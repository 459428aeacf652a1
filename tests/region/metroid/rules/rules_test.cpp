// The built-in rule sets, the rules that users write, and our own seed format.
#include "tests/region/metroid/seeds/seed_support.h"

namespace smtroid::testing {
namespace {

enum class Option { Off, On };

/// The planet has rooms with the ids that the tables name. Where the real data is at hand, its
/// rooms must give the same answers, which shows that those ids are the right ones.
class RuleSets : public ::testing::Test {
 protected:
  static std::string inBothWorlds(const Json& common, const std::string& own) {
    std::string answer = verdict(planet(), common, own);
    if (hasGameData()) {
      static Checker few = fewRooms(
          {"Morph Ball Room", "Construction Zone", "First Missile Room", "Pit Room",
           "Crateria Tube", "Blue Brinstar Energy Tank Room", "Mother Brain Room",
           "Metal Pirates Room", "Flyway", "Bomb Torizo Room", "Wrecked Ship Energy Tank Room",
           "Brinstar Pre-Map Room", "Green Brinstar Main Shaft", "Spore Spawn Room",
           "Spore Spawn Kihunter Room", "Kraid Room", "Varia Suit Room"});
      EXPECT_EQ(verdict(few, common, own), answer) << "in the real rooms: " << common << own;
    }
    return answer;
  }
  static std::string under(const Json& rules, const std::string& query) {
    return inBothWorlds({{"rules", rules}}, query);
  }
  static Json with(const std::string& base, const std::string& option, Option state = Option::On) {
    return {{"base", base}, {"options", {{option, state == Option::On}}}};
  }

  /// Asks for a flag that takes the requirement, in an empty room.
  static Json probing(const Json& rules, const std::string& requirement) {
    const Json probe = {{"room", 9},
                        {"link", {1, 1}},
                        {"requires", Json::array({parseUserJson(requirement)})},
                        {"setsFlags", {"f_Met"}}};
    return {{"rules", {{"base", rules}, {"newFlags", {"f_Met"}}, {"strats", Json::array({probe})}}},
            {"from", {9, 1}},
            {"to", "f_Met"}};
  }
  static bool meets(const Json& rules, const std::string& requirement,
                    const std::string& state = "{}") {
    const std::string answer = verdict(planet(), probing(rules, requirement), state);
    EXPECT_NE(answer, "unknown");
    if (hasGameData()) {
      static Checker tube = fewRooms({"Crateria Tube"});
      EXPECT_EQ(verdict(tube, probing(rules, requirement), state), answer)
          << "in the real catalog: " << rules << requirement;
    }
    return answer == "yes";
  }
};

TEST_F(RuleSets, TheTablesNameNothingThatTodaysDataLacks) {
  REQUIRE_GAME_DATA();
  for (const std::string name : {"varia", "maprando"}) {
    Json table = readUserJson(sourcePath("region/metroid/tables/rules_" + name + ".json"));
    table["optional"] = false;
    for (const auto& option : table["when"].items()) table["options"][option.key()] = true;
    table["options"]["fastPauseMenu"] = false;
    table["unless"].emplace("fastPauseMenu", Json::object());
    EXPECT_NO_THROW(wholeGame().prepare({{}, table, {}, {}})) << name;
  }
}

TEST_F(RuleSets, VariaTurnsDoorsBlue) {
  const std::string query = R"({"from": [39, 2], "to": [41, 1]})";
  EXPECT_EQ(under("vanilla", query), "no");
  EXPECT_EQ(under("varia", query), "yes");
}

TEST_F(RuleSets, InVariaLeavingTheMorphBallRoomWakesZebes) {
  const std::string leaving = R"({"from": [38, 4], "to": "f_ZebesAwake"})";
  EXPECT_EQ(under("vanilla", leaving), "no");
  EXPECT_EQ(under("varia", leaving), "yes");
  const std::string pirates =
      R"({"from": [12, 1], "to": "f_ZebesAwake", "items": ["Morph", "Missile"]})";
  EXPECT_EQ(under("vanilla", pirates), "yes");
  EXPECT_EQ(under("varia", pirates), "no");
  const std::string item =
      R"({"from": [12, 1], "to": [12, 3], "items": ["ScrewAttack"], "flags": ["f_ZebesAwake"]})";
  EXPECT_EQ(under("vanilla", item), "no");
  EXPECT_EQ(under("varia", item), "yes");
}

TEST_F(RuleSets, VariasTweaksDropLocks) {
  const std::string tank = R"({"from": [167, 2], "to": [167, 2]})";
  EXPECT_EQ(under("varia", tank), "no");
  EXPECT_EQ(under(with("varia", "earlyWreckedShipTank"), tank), "yes");
  const std::string map = R"({"from": [47, 2], "to": [44, 3]})";
  EXPECT_EQ(under("varia", map), "no");
  EXPECT_EQ(under(with("varia", "openBrinstarMapRoom"), map), "yes");
}

TEST_F(RuleSets, EachOptionTurnsARequirement) {
  struct Row {
    const char* base;
    const char* option;
    Option metWhen;
    const char* requirement;
    const char* state = "{}";
  };
  const std::vector<Row> rows = {
      {"varia", "balancedSuits", Option::Off, R"({"heatFrames": 4000})",
       R"({"items": ["Gravity"]})"},
      {"varia", "balancedSuits", Option::On, R"({"spikeHits": 6})", R"({"items": ["Varia"]})"},
      {"varia", "progressiveSuits", Option::Off, R"({"spikeHits": 6})",
       R"({"items": ["Gravity"]})"},
      {"varia", "acidChozo", Option::On, R"("h_activateAcidChozo")"},
      {"varia", "bombTorizo", Option::On, R"("h_activateBombTorizo")"},
      {"varia", "energyFreeShinesparks", Option::On, R"({"shinespark": {"frames": 200}})"},
      {"maprando", "allItemsSpawn", Option::On, R"("h_allItemsSpawned")"},
      {"maprando", "acidChozo", Option::On, R"("h_activateAcidChozo")"},
      {"maprando", "removeClimbLava", Option::On, R"("h_ClimbWithoutLava")"},
      {"maprando", "supersDouble", Option::On, R"("h_SupersDoubleDamageMotherBrain")"},
      {"maprando", "ultraLowQol", Option::Off, R"("h_KraidCameraFix")"},
      {"maprando", "ultraLowQol", Option::Off,
       R"(["h_useMissileRefillStation", {"ammo": {"type": "Super", "count": 5}}])",
       R"({"items": ["Super"], "resources": {"supers": 0}})"},
      {"maprando", "cameraFixes", Option::On, R"("h_KraidCameraFix")"},
      {"maprando", "ammoRefillAll", Option::On,
       R"(["h_useMissileRefillStation", {"ammo": {"type": "Super", "count": 5}}])",
       R"({"items": ["Super"], "resources": {"supers": 0}})"},
      {"maprando", "stationsFillReserves", Option::On,
       R"(["h_useEnergyRefillStation", {"resourceAvailable": [{"type": "ReserveEnergy", "count": 1}]}])",
       R"({"items": ["ReserveTank"], "resources": {"reserves": 0}})"},
      {"maprando", "fastElevators", Option::On, R"("h_MainHallElevatorFrames")"},
      {"maprando", "energyFreeShinesparks", Option::On, R"({"shinespark": {"frames": 200}})"},
      {"maprando", "noDrops", Option::Off, R"("h_enemyDrops")"},
      {"maprando", "disableableTanks", Option::On, R"({"disableEquipment": "ETank"})"},
      {"maprando", "collectibleWallJump", Option::Off, R"("canPreciseWallJump")"}};
  for (const Row& row : rows) {
    for (const Option state : {Option::On, Option::Off}) {
      EXPECT_EQ(meets(with(row.base, row.option, state), row.requirement, row.state),
                state == row.metWhen)
          << row.base << " " << row.option << (state == Option::On ? " on" : " off");
    }
  }
  EXPECT_TRUE(meets(with("maprando", "collectibleWallJump"), R"("canPreciseWallJump")",
                    R"({"items": ["WallJump"]})"));
}

TEST_F(RuleSets, EachHalfOfTheSpeedBoosterDoesItsPart) {
  const auto abilities = [](const std::string& item) {
    const Json state = {{"items", Json::array({item})}};
    std::string found;
    for (const char* requirement : {R"("canTemporaryBlue")", R"("h_speedButSlow")",
                                    R"({"getBlueSpeed": {"usedTiles": 40, "openEnd": 1}})",
                                    R"({"canShineCharge": {"usedTiles": 40, "openEnd": 1}})"}) {
      found += meets(with("maprando", "splitSpeedBooster"), requirement, state.dump()) ? "y" : "n";
    }
    return found;
  };
  EXPECT_EQ(abilities("SpeedBooster"), "ynyy");
  EXPECT_EQ(abilities("BlueBooster"), "ynyn");
  EXPECT_EQ(abilities("SparkBooster"), "nyyy");
}

TEST_F(RuleSets, BuffedDropsDoubleSmallEnergy) {
  // Each of these drops 2 of small energy and 2.9 of big, and the heat costs 100.
  const char* requirement = R"([
    {"heatFramesWithEnergyDrops": {"frames": 400, "drops": [{"enemy": "Midge", "count": 10}]}},
    {"resourceAvailable": [{"type": "Energy", "count": 165}]}])";
  const char* state = R"({"items": ["ETank"], "skill": {"resourceMultiplier": 1}})";
  EXPECT_EQ(verdict(planet(), probing("maprando", requirement), state), "yes");
  const Json plain = with("maprando", "buffedDrops", Option::Off);
  EXPECT_EQ(verdict(planet(), probing(plain, requirement), state), "no");
}

TEST_F(RuleSets, MapRandosCrystalFlashInHeatNeedsVariaToFill) {
  const auto fills = [](const Json& rules, const std::string& suit) {
    const Json state = {{"items", {{"ETank", 14}, {suit, 1}}}, {"resources", {{"energy", 1}}}};
    return meets(
        rules,
        R"(["h_heatedCrystalFlashRefill", {"resourceAvailable": [{"type": "Energy", "count": 1441}]}])",
        state.dump());
  };
  EXPECT_TRUE(fills("vanilla", "Gravity"));
  EXPECT_FALSE(fills("maprando", "Gravity"));
  EXPECT_TRUE(fills("maprando", "Varia"));
}

TEST_F(RuleSets, MapRandoKeepsOnlyTheLocksOfFights) {
  const std::string red = R"({"from": [13, 2], "to": [19, 1]})";
  EXPECT_EQ(under("vanilla", red), "no");
  EXPECT_EQ(under("maprando", red), "yes");
  EXPECT_EQ(under("maprando", R"({"from": [84, 2], "to": [85, 1]})"), "no");
  const Json sporeSpawn = {{"rules", "maprando"}, {"from", {57, 2}}, {"to", {56, 2}}};
  EXPECT_EQ(inBothWorlds(sporeSpawn, "{}"), "no");
  EXPECT_EQ(inBothWorlds(sporeSpawn, R"({"flags": ["f_DefeatedSporeSpawn"]})"), "yes");
}

TEST_F(RuleSets, InMapRandoPiratesClearTheirRooms) {
  for (const std::string flag : {"f_ClearedMetalPiratesRoom", "f_ZebesAwake"}) {
    const Json query = {{"rules", "maprando"}, {"from", {139, 2}}, {"to", flag}, {"skill", "hard"}};
    EXPECT_EQ(inBothWorlds(query, R"({"items": ["Varia", "Charge", "Plasma"]})"), "yes");
    EXPECT_EQ(inBothWorlds(query, "{}"), "no");
  }
  EXPECT_EQ(under("maprando",
                  R"({"from": [12, 1], "to": "f_ClearedPitRoom", "items": ["Morph", "Missile"]})"),
            "yes");
}

TEST_F(RuleSets, InMapRandoMotherBrainWaitsForEveryObjective) {
  Json query =
      parseUserJson(R"({"ask": "beat", "rules": "maprando", "skill": "hard", "from": [238, 2],
    "items": {"Missile": 30, "Super": 10, "ETank": 10, "Varia": 1, "Gravity": 1, "Charge": 1, "Morph": 1, "Plasma": 1},
    "flags": ["f_DefeatedKraid", "f_DefeatedPhantoon", "f_DefeatedDraygon"]})");
  EXPECT_EQ(inBothWorlds(query, "{}"), "no");
  EXPECT_EQ(inBothWorlds(query, R"({"from": [238, 3]})"), "no");
  EXPECT_EQ(inBothWorlds(query, R"({"ask": "reach", "to": [238, 5]})"), "no");
  query["flags"].push_back("f_DefeatedRidley");
  EXPECT_EQ(inBothWorlds(query, "{}"), "yes");

  query.update({{"from", {238, 4}}, {"items", Json::array()}});
  EXPECT_EQ(inBothWorlds(query, "{}"), "no");
  query["rules"] = with("maprando", "skipMotherBrain");
  EXPECT_EQ(inBothWorlds(query, "{}"), "yes");
}

TEST_F(RuleSets, UsersWriteTheSameKeysInAFile) {
  const ScratchFolder folder;
  const std::string rules = folder.write("hack.json", R"({
    "start": "Red Corridor/Right Door", "startingItems": {"Missile": 1}, "packs": {"Missile": 4},
    "newFlags": ["f_Out"], "goal": "f_Out",
    "setOnLeaving": [{"at": "Red Corridor/Right Door", "sets": "f_Out"}],
    "when": {"open": {"dropLocks": ["Red Corridor/Right Door"]}},
    "caveats": [{"text": "a hack", "doubts": "no"}]})");
  const Json shut = ask(planet(), {{"ask", "beat"}, {"rules", rules}});
  EXPECT_EQ(shut["verdict"], "no");
  EXPECT_EQ(shut["caveats"], Json::array({"a hack"}));
  EXPECT_EQ(verdict(planet(), {{"rules", with(rules, "open")}}, R"({"ask": "beat"})"), "yes");
  folder.write("hack.json", R"({"goal": "f_Nap"})");
  EXPECT_THAT(refusal([&] { under(rules, R"({"ask": "beat"})"); }), HasSubstr("hack.json: goal"));
}

TEST_F(RuleSets, BadRulesNameTheKeyAndTheCause) {
  const std::vector<std::pair<std::string, std::string>> faults = {
      {R"("varya")", "varia"},
      {R"({"base": "varia", "options": {"acidChoso": true}})", "acidChozo"},
      {R"({"helpers": {"h_heatPoof": "free"}})", "h_heatProof"},
      {R"({"helpers": {"h_heatProof": "h_heatProof"}})", "h_heatProof"},
      {R"({"dropLocks": [[999, 1]]})", "dropLocks: [999,1]"},
      {R"({"locks": [{"at": [13, 1], "name": "Mine"}]})", R"("requires" is missing)"},
      {R"({"setOnUnlocking": [{"at": [13, 1], "sets": "f_ZebesAwake"}]})", "no lock here"},
      {R"({"setOnLeaving": [{"at": [12, 3], "sets": "f_ZebesAwake"}]})", "not a way out"},
      {R"({"restrict": [{"room": 13, "from": 9, "requires": "never"}]})", "no node 9"},
      {R"({"strats": [{"room": 13, "link": [1, 2], "requires": [{"fly": 1}]}]})", "fly"},
      {R"({"packs": {"Morph": 2}})", "raises no capacity"},
      {R"({"caveats": [{"text": "x", "doubts": "maybe"}]})", "doubts"}};
  for (const auto& fault : faults) {
    EXPECT_THAT(
        refusal([&] { under(parseUserJson(fault.first), R"({"from": [13, 1], "to": [13, 2]})"); }),
        HasSubstr(fault.second));
  }
}

TEST_F(RuleSets, FoundItemsKeepThePool) {
  const auto sorted = [](const Scenario& scenario) {
    std::vector<ItemId> items = itemsOf(scenario);
    std::ranges::sort(items);
    return items;
  };
  const Json found = {{"Causeway", "Varia"}, {"Vault 71", "Super"}};
  const Scenario scenario = planet().game().prepare({{}, {}, {{"found", found}}, {}});
  EXPECT_EQ(itemAt(scenario, "Causeway"), "Varia");
  EXPECT_EQ(itemAt(scenario, "Vault 71"), "Super");
  EXPECT_EQ(sorted(scenario), sorted(planet().game().prepare({})));
  EXPECT_EQ(doubted(scenario, "98 of the 100 locations have not been seen"), "both");
  expectStandsAlone(planet().game(), scenario);
}

TEST_F(RuleSets, SettingsInASeedGiveItsRulesAndItsPool) {
  const Scenario scenario = planet().game().prepare({{},
                                                     {},
                                                     parseUserJson(R"({"settings": {
      "other_settings": {"wall_jump": "Collectible"},
      "item_progression_settings": {"item_pool": [{"item": "Super", "count": 14}],
                                    "starting_items": [{"item": "Morph", "count": 1}]}}})"),
                                                     {}});
  const auto placed = [&](const char* item) {
    return std::ranges::count(scenario.placement, scenario.names->equipment(item));
  };
  EXPECT_EQ(placed("Super"), 14);
  EXPECT_EQ(placed("WallJump"), 1);
  EXPECT_EQ(placed("Morph"), 0);
  EXPECT_EQ(placed("Missile"), 50);
  expectStandsAlone(planet().game(), scenario);
}

TEST_F(RuleSets, ASeedBuildsOnAnotherAndFollowsItsFile) {
  const ScratchFolder folder;
  const Json seed = {{"base", "first.json"}, {"placement", {{"Vault 71", "Ice"}}}};
  for (const std::string item : {"Varia", "Morph"}) {
    folder.write("first.json", Json({{"placement", {{"Causeway", item}}}}).dump());
    const Scenario scenario = planet().game().prepare({{}, {}, seed, folder.path()});
    EXPECT_EQ(itemAt(scenario, "Causeway"), item);
    EXPECT_EQ(itemAt(scenario, "Vault 71"), "Ice");
  }
  const auto refused = [&](const std::string& text) {
    return refusal([&] { planet().game().prepare({{}, {}, folder.write("bad.json", text), {}}); });
  };
  EXPECT_THAT(refused(R"({"base": "bad.json"})"), HasSubstr("its own base"));
  EXPECT_THAT(refused(R"({"placement": {"Causway/Item": "Ice"}})"),
              ::testing::AllOf(HasSubstr("bad.json"), HasSubstr("Causeway/Item")));
  EXPECT_THAT(refused(R"({"placement": {"Causeway": "Ice"}, "found": {"Causeway": "Wave"}})"),
              HasSubstr("another item there"));
}

}  // namespace
}  // namespace smtroid::testing

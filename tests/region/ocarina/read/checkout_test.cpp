// The tables of a checkout, and the settings that they define, on the invented realm.
#include "tests/region/ocarina/realm.h"

namespace smtroid::testing::realm {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::Not;

const std::string kRegions = "data/World/Overworld.json";

Edit shoreNeeds(const std::string& rule) {
  return {kRegions, R"("Lake Shore": "True")", R"("Lake Shore": ")" + rule + '"'};
}

std::string withSettings(const std::string& settings) {
  return R"("seed": {"settings": {)" + settings + "}}";
}

std::string withString(const std::string& text) {
  return R"("seed": {":version": "1.2.0 Realm-3", ":settings_string": ")" + text + "\"}";
}

TEST(OcarinaCheckout, GivesItsOwnItemsLocationsAndTricks) {
  EXPECT_THAT(checker().game().warnings(), ::testing::IsEmpty());
  EXPECT_EQ(answer(R"("ask": "beat")")["verdict"], "yes");
  EXPECT_EQ(reaches("Crypt Hall Chest"), "no");
  EXPECT_EQ(reaches("Crypt Hall Chest", R"("items": ["Lantern"])"), "yes");
  EXPECT_EQ(reaches("Crypt Hall Chest", R"("skill": {"with": ["dark_crypt"]})"), "yes");
  EXPECT_THAT([] { reaches("KF Kokiri Sword Chest"); }, isRefusedFor("unknown"));
}

TEST(OcarinaCheckout, ALaterReleaseNeedsNoChange) {
  Checker later =
      editedBy({{"ItemList.py", "    'Bow':", "    'Oar': ('Item', True, 0x20, None),\n    'Bow':"},
                {"LocationList.py", "([", "([('Lake Bed', ('Chest', 5, 2, None, 'Oar', ())),"},
                {"SettingsList.py", "    starting_items",
                 "    low_tide = Checkbutton(shared=True)\n    starting_items"},
                {kRegions, R"("Lake Shore")", R"("lake BED": "Oar or low_tide", "Lake Shore")"}});
  EXPECT_THAT(later.game().warnings(), ::testing::IsEmpty());
  EXPECT_EQ(reaches("Lake Bed", "", later), "no");
  EXPECT_EQ(reaches("Lake Bed", R"("items": ["Oar"])", later), "yes");
  EXPECT_EQ(reaches("Lake Bed", withSettings(R"("low_tide": true)"), later), "yes");
}

TEST(OcarinaCheckout, AnUnknownBuiltInOrSettingIsAWarningAndNotUnderstood) {
  for (const std::string rule : {"can_swim(2)", "deep_water", "not deep_water", "tide == 'low'"}) {
    Checker data = editedBy({shoreNeeds(rule + " or Bow")});
    EXPECT_THAT(data.game().warnings(),
                Contains(AllOf(HasSubstr("Overworld.json:17"), HasSubstr("not understood"))));
    EXPECT_EQ(reaches("Lake Shore", "", data), "unknown") << rule;
    EXPECT_EQ(reaches("Lake Shore", R"("items": ["Bow"])", data), "yes") << rule;
  }
}

TEST(OcarinaCheckout, ANewSettingThatNoRuleReadsIsACaveatOnceItIsChanged) {
  Checker data = editedBy({{"SettingsList.py", "    starting_items",
                            "    fog = Checkbutton(shared=True)\n    starting_items"}});
  EXPECT_THAT(data.game().warnings(), Contains(HasSubstr(R"(the setting "fog")")));
  const Json query = {{"ask", "reach"}, {"to", "Lake"}};
  EXPECT_FALSE(answer(withSettings(R"("fog": false)"), query, data).contains("caveats"));
  EXPECT_THAT(answer(withSettings(R"("fog": true)"), query, data)["caveats"].dump(),
              HasSubstr("fog"));
}

TEST(OcarinaCheckout, AMisspeltItemIsAWarningAndNeverHad) {
  Checker data = editedBy({shoreNeeds("Lanttern")});
  EXPECT_THAT(data.game().warnings(), Contains(HasSubstr(R"(did you mean "Lantern")")));
  EXPECT_EQ(reaches("Lake Shore", R"("items": "all")", data), "no");
}

TEST(OcarinaCheckout, ReadsTheRulesOfLaterVersions) {
  Checker data = editedBy({shoreNeeds("Hookshot() and bridge in ['open', 'hearts']")});
  EXPECT_EQ(reaches("Lake Shore", R"("items": "all")", data), "no");
  EXPECT_EQ(
      reaches("Lake Shore", R"("items": "all", )" + withSettings(R"("bridge": "open")"), data),
      "yes");
  EXPECT_EQ(reaches("Moor Pit"), "yes");
  EXPECT_EQ(reaches("Moor Pit", withSettings(R"("damage_multiplier": "ohko")")), "no");
}

TEST(OcarinaCheckout, UnderNotATrickIsTheSeedsAndNoItemIsCountedOnToBeLacked) {
  Checker data = editedBy({shoreNeeds("not (logic_drainpipe and Bow)")});
  EXPECT_EQ(reaches("Lake Shore", R"("items": "all", "skill": "all")", data), "yes");
  const Json no = answer(withSettings(R"("allowed_tricks": ["logic_drainpipe"])"),
                         {{"ask", "reach"}, {"to", "Lake Shore"}}, data);
  EXPECT_EQ(no["verdict"], "no");
  EXPECT_THAT(no["caveats"].dump(), HasSubstr("no route counts on lacking an item"));
}

TEST(OcarinaCheckout, FaultsAreNamedWithTheirFileAndLine) {
  const auto expectEditRefused = [](const Edit& edit, const std::string& cause) {
    EXPECT_THAT([&] { editedBy({edit}); }, isRefusedFor(cause));
  };
  expectEditRefused({"ItemList.py", "('Item', True, 0x02", "('Item', is_major(), 0x02"},
                    "realm/ItemList.py: line 6: expected True, False or None");
  expectEditRefused({"LocationList.py", "'Lantern'", "'Lamp'"},
                    "LocationList.py: line 5: expected an item of ItemList.py");
  expectEditRefused({"LocationList.py", "location_table =", "places ="},
                    "it does not define location_table");
  expectEditRefused({"Hints.py", "class HintArea", "class Area"}, "a class HintArea");
  expectEditRefused({kRegions, "Lake Shore", "Lake Sore"},
                    R"(unknown location "Lake Sore": version 1.2.0 Realm-3)");
  EXPECT_THAT(
      [] {
        Checker({DataFolder::open(kKingdom), DataFolder::of("more", {{"version.py", ""}})},
                Limits{});
      },
      isRefusedFor("it does not define __version__"));
}

TEST(OcarinaCheckout, ALogOfAnotherVersionOrForkIsRefusedNamingBoth) {
  Json log = readUserJson(kLog);
  for (const std::string version : {"1.2.1 Realm-3", "1.2.0 Realm-4", "1.2.0 Release"}) {
    log[":version"] = version;
    EXPECT_THAT(
        [&] {
          answer(R"("ask": "beat")", {{"seed", log}});
        },
        ::testing::ThrowsMessage<InputError>(AllOf(HasSubstr(version), HasSubstr(kVersion))));
  }
}

TEST(OcarinaCheckout, CopiesOfAMedallionCountOnlyWhereTheCodeSaysSo) {
  Json log = readUserJson(kLog);
  log["locations"]["Lake Shore"] = "Moon Medallion";
  const Json query = {{"ask", "reach"}, {"to", "Tower"}, {"seed", log}};
  const std::string both = R"("collected": ["Hermit", "Lake Shore"])";
  Checker older = editedBy({{"State.py", "def count_distinct", "def count_of"}});
  EXPECT_EQ(answer(both, query, older)["verdict"], "yes");
  EXPECT_EQ(answer(both, query)["verdict"], "no");
}

TEST(OcarinaSettings, AStringGivesEachKindOfSetting) {
  // The bridge asks for five hearts, and the player starts with them. One trick is allowed, and the
  // starting items are given as all but the Lantern.
  const std::string odd = withString("aueu6");
  EXPECT_EQ(setOf(answer(odd, {{"ask", "available"}})["locations"]).size(), 11U);
  for (const char* place : {"Tower", "Crypt Hall Chest", "Lake Island"}) {
    EXPECT_EQ(reaches(place, odd), "yes") << place;
    EXPECT_EQ(reaches(place, withString("AFEA")), "no") << place;
  }
  EXPECT_EQ(reaches("Crypt Hall Chest", odd + R"(, "skill": "none")"), "no");
}

TEST(OcarinaSettings, AStringThatDoesNotFitIsRefused) {
  EXPECT_THAT([] { reaches("Lake", withString("AF")); }, isRefusedFor("it is too short"));
  EXPECT_THAT([] { reaches("Lake", withString("AFEAAA")); }, isRefusedFor("it is too long"));
  EXPECT_THAT([] { reaches("Lake", withString("AFE0")); }, isRefusedFor(R"(character "0")"));
  EXPECT_THAT([] { reaches("Lake", withString("2FEA")); }, isRefusedFor("no value of logic_rules"));
  EXPECT_THAT([] { reaches("Lake", R"("seed": {":settings_string": "AFEA"})"); },
              isRefusedFor(R"(give ":version" too)"));
  EXPECT_THAT(
      [] {
        reaches("Green", R"("seed": {":version": "8.2", ":settings_string": "AFEA"})",
                checkerFor({kKingdom}));
      },
      isRefusedFor("takes a whole checkout"));
}

TEST(OcarinaSettings, APresetIsNamedAndMayBeChanged) {
  EXPECT_EQ(reaches("Tower", R"("seed": {"preset": "Sprint"})"), "yes");
  EXPECT_EQ(reaches("Village Roof", R"("seed": {"preset": "quick"})"), "yes");
  EXPECT_EQ(reaches("Tower", R"("seed": {"preset": "Sprint", "settings": {"bridge": "hearts"}})"),
            "no");
  EXPECT_THAT([] { reaches("Tower", R"("seed": {"preset": "Sprnt"})"); },
              isRefusedFor(R"(did you mean "Sprint")"));
}

TEST(OcarinaSettings, AListOfPossibleValuesMustAllAllowIt) {
  const std::string either =
      withSettings(R"("bridge": ["hearts", "medallions"])") + ", \"items\": ";
  EXPECT_EQ(reaches("Tower", either + R"(["Sun Medallion", "Moon Medallion"])"), "no");
  EXPECT_EQ(reaches("Tower", either + R"({"Heart Container": 2})"), "no");
  EXPECT_EQ(reaches("Tower",
                    either + R"({"Heart Container": 2, "Sun Medallion": 1, "Moon Medallion": 1})"),
            "yes");
}

TEST(OcarinaSettings, OneThatALogOmitsIsNotTakenAtItsDefault) {
  const auto withoutBridge = [](const Json& more) {
    Json log = readUserJson(kLog);
    log["settings"].erase("bridge");
    log["settings"].erase("bridge_medallions");
    log.update(more, /*merge_objects=*/true);
    return Json{{"ask", "reach"}, {"to", "Tower"}, {"seed", log}};
  };
  const std::string medallions = R"("items": ["Sun Medallion", "Moon Medallion"])";
  const Json no = answer(medallions, withoutBridge(Json::object()));
  EXPECT_EQ(no["verdict"], "no");
  EXPECT_THAT(no["caveats"].dump(), HasSubstr("the setting bridge"));
  // The randomizer never draws hearts.
  Json random = {{"settings", {{"randomize_settings", true}}}};
  EXPECT_EQ(answer(medallions, withoutBridge(random))["verdict"], "yes");
  EXPECT_EQ(answer("", withoutBridge(random))["verdict"], "no");
  random["randomized_settings"] = {{"bridge", "open"}};
  EXPECT_EQ(answer("", withoutBridge(random))["verdict"], "yes");
}

TEST(OcarinaSettings, StartingHeartsCount) {
  EXPECT_EQ(reaches("Tower", withSettings(R"("bridge": "hearts", "starting_hearts": 5)")), "yes");
  EXPECT_EQ(reaches("Tower", withSettings(R"("bridge": "hearts", "starting_hearts": 4)")), "no");
}

TEST(OcarinaSettings, TheSeedOrTheQueryChoosesTheLogic) {
  const auto island = [](const std::string& logic, const std::string& rules = "") {
    return reaches("Lake Island", withSettings(R"("logic_rules": ")" + logic + '"') +
                                      R"(, "items": ["Hookshot"])" + rules);
  };
  EXPECT_EQ(island("glitchless"), "no");
  EXPECT_EQ(island("advanced"), "yes");
  EXPECT_EQ(island("none", R"(, "rules": "glitched")"), "yes");
  EXPECT_EQ(island("none", R"(, "rules": "glitchless")"), "no");
  EXPECT_THAT([&] { island("none"); }, isRefusedFor(R"(say in "rules")"));
}

TEST(OcarinaPlandomizer, AFileIsPartialKnowledge) {
  const Json no = answer(R"("ask": "beat",
      "seed": {"settings": {}, "locations": {"Village Well": "Bow", "Lake Shore": ["Lantern", "Bow"]}})");
  EXPECT_EQ(no["verdict"], "no");
  EXPECT_THAT(no["caveats"].dump(), HasSubstr("what 12 locations hold"));
}

TEST(OcarinaMultiworld, AnItemGoesToItsOwnerAndAllMustWinUnlessOneIsNamed) {
  Json log = readUserJson(kLog);
  log["settings"]["world_count"] = 2;
  const Json one = log["locations"];
  log["locations"] = {{"World 1", one}, {"World 2", one}};
  const auto beaten = [&](const std::string& keys) {
    return answer(keys, {{"ask", "beat"}, {"seed", log}})["verdict"];
  };
  log["locations"]["World 1"]["Village Well"] = {{"item", "Bow"}, {"player", 2}};
  EXPECT_EQ(beaten(""), "no");
  EXPECT_EQ(beaten(R"("world": 1)"), "no");
  EXPECT_EQ(beaten(R"("world": 2)"), "yes");
  log["locations"]["World 2"]["Crypt Vault Chest"] = {{"item", "Bow"}, {"player", 1}};
  EXPECT_EQ(beaten(""), "yes");
  const Json listed = answer(R"("ask": "available", "collected": ["Hut Chest [W2]"])",
                             {{"seed", log}})["locations"];
  EXPECT_THAT(setOf(listed), AllOf(Contains("Mill Chest [W2]"), Not(Contains("Mill Chest [W1]"))));
  EXPECT_THAT([&] { beaten(R"("world": 3)"); }, isRefusedFor("from 1 to 2"));
}

TEST(OcarinaTracker, AnUpgradeIsSoManyOfItsItem) {
  EXPECT_EQ(reaches("Lake Island", R"("items": ["Longshot"])"), "yes");
  EXPECT_EQ(reaches("Lake Island", R"("items": {"Hookshot": true, "Longshot": false})"), "no");
  Checker data = editedBy({shoreNeeds("(Progressive_Hookshot, 3)")});
  EXPECT_EQ(reaches("Lake Shore", R"("items": ["Hookshot", "Longshot"])", data), "no");
}

TEST(OcarinaTracker, ExitsAreThoseWithinReachThatAreNotExplored) {
  Json query = parseUserJson(R"({"ask": "available",
      "seed": {"settings": {"shuffle_interior_entrances": "simple"}}})");
  Json result = answer("", query);
  EXPECT_EQ(result["exits"], Json::array({"Village -> Hut"}));
  EXPECT_EQ(verified(result), 0);
  result["exits"].push_back("Moor -> Mill");
  EXPECT_EQ(verified(result), 1);
  result["exits"] = Json::array();
  EXPECT_EQ(verified(result), 1);

  query["seed"]["entrances"] = {{"Village -> Hut", "Mill"}};
  result = answer(R"("items": ["Hookshot"])", query);
  EXPECT_EQ(result["exits"], Json::array({"Moor -> Mill"}));
  EXPECT_THAT(setOf(result["locations"]),
              AllOf(Contains("Mill Chest"), Not(Contains("Hut Chest"))));
  query.update({{"ask", "reach"}, {"to", "Moor -> Mill"}});
  EXPECT_EQ(answer("", query)["verdict"], "no");
  EXPECT_EQ(answer(R"("items": ["Hookshot"])", query)["verdict"], "yes");
}

TEST(OcarinaTracker, ABriefResultIsCertifiedAndHasNoRouteProofOrQuery) {
  for (const std::string keys : {R"("ask": "beat")", R"("ask": "reach", "to": "Tower")",
                                 R"("ask": "available", "routes": true)", R"("ask": "go-mode")"}) {
    const Json brief = answer(keys, {{"brief", true}});
    EXPECT_EQ(brief["verdict"], answer(keys)["verdict"]);
    EXPECT_EQ(brief["certified"], true);
    for (const std::string key : {"route", "routes", "proof", "query", "evidence"})
      EXPECT_THAT(brief.dump(), Not(HasSubstr('"' + key + "\":"))) << keys;
    EXPECT_EQ(verified(brief), 2);
  }
}

// These are on the built-in tables of 8.2, with rules like the randomizer's.
Checker rootWith(const std::string& region) {
  return Checker(
      {DataFolder::of("logic", {{"LogicHelpers.json", R"({"is_adult": "age == 'adult'",
                                     "found_bombchus": "Bomb_Bag"})"},
                                {"World/Overworld.json",
                                 R"([{"region_name": "Root", "exits": {"Town": "age == 'child'"}},
                                     {"region_name": "Town", )" +
                                     region + "}]"}})},
      Limits{});
}

TEST(OcarinaSettings, AnUnseenSlotOfAChildsShopMayHoldATunic) {
  Checker data = rootWith(R"("locations": {"Market Bazaar Item 1": "True"})");
  const auto slot = [&](const std::string& reachable) {
    return reaches(
        "Market Bazaar Item 1",
        withSettings(R"("shopsanity": "1", "reachable_locations": ")" + reachable + '"') +
            R"(, "items": {"Progressive Wallet": 2, "Bottle": 1, "Bomb Bag": 1})",
        data);
  };
  EXPECT_EQ(slot("all"), "yes");
  EXPECT_EQ(slot("beatable"), "no");
}

TEST(OcarinaSettings, TheTradeItemMayBeAStartingItem) {
  Checker data = rootWith(R"("locations": {
      "Kak Granny Buy Blue Potion": "selected_adult_trade_item == 'Claim Check'"})");
  const auto granny = [&](const std::string& held) {
    return reaches("Kak Granny Buy Blue Potion",
                   R"("seed": {"locations": {}, "settings": {"starting_items": {")" + held +
                       R"(": 1}, "adult_trade_start": ["Claim Check", "Cojiro"]}})",
                   data);
  };
  EXPECT_EQ(granny("Claim Check"), "yes");
  EXPECT_EQ(granny("Cojiro"), "no");
}

TEST(OcarinaSettings, HideoutKeysThatAreRemovedAreShuffledAndNotHeld) {
  Checker data = rootWith(R"("locations": {"Hideout 1 Torch Jail Gerudo Key": "True",
      "Hideout Gerudo Membership Card": "Small_Key_Thieves_Hideout"})");
  const std::string seed = withSettings(R"("shuffle_hideoutkeys": "remove")");
  EXPECT_EQ(reaches("Hideout 1 Torch Jail Gerudo Key", seed, data), "yes");
  EXPECT_EQ(reaches("Hideout Gerudo Membership Card", seed, data), "no");
}

}  // namespace
}  // namespace smtroid::testing::realm

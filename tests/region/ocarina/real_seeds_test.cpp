// Real seeds of Ocarina of Time, held to what the randomizer's own search says of them, and the
// same seeds as a player without the log knows them.
#include <gmock/gmock.h>

#include "queries/checker.h"
#include "region/model/shuffle.h"
#include "region/support/error.h"
#include "tests/region/ocarina/seeds.h"

namespace smtroid::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

Scenario scenarioOf(const Json& seed) { return ocarina().game().prepare({{}, {}, seed, {}}); }

std::set<std::string> namesOf(const World& world, const IdSet<LocationId>& locations) {
  std::set<std::string> names;
  for (const LocationId location : locations.members()) names.insert(world.nameOf(location));
  return names;
}

/// All that the log says, but of its locations only the ones named.
Json playersView(const Json& log, const Json& seen = Json::array()) {
  Json seed = {{"found", Json::object()}};
  for (const char* key : {"settings", "randomized_settings", "dungeons", "empty_dungeons", "trials",
                          "songs", "entrances"}) {
    seed[key] = log[key];
  }
  for (const std::string name : seen) {
    if (log["locations"].contains(name)) seed["found"][name] = log["locations"][name];
  }
  return seed;
}

class OcarinaSeed : public ::testing::TestWithParam<std::string> {};

TEST_P(OcarinaSeed, HasTheRandomizersSpheres) {
  REQUIRE_SHARED();
  const Json result = ask(ocarina(), {{"ask", "beat"}, {"seed", logPath(GetParam())}});
  const Json expected = expectedOf(GetParam())["spheres"];
  ASSERT_EQ(result["spheres"].size(), expected.size());
  for (std::size_t sphere = 0; sphere < expected.size(); ++sphere) {
    std::set<std::string> names;
    for (const Json& entry : result["spheres"][sphere]) names.insert(entry["location"]);
    EXPECT_EQ(names, setOf(expected[sphere])) << "sphere " << sphere;
  }
}

TEST_P(OcarinaSeed, AgreesWithTheRandomizerAllThroughAPlaythrough) {
  REQUIRE_SHARED();
  const Json expected = expectedOf(GetParam());
  for (const Json& state : expected["states"]) {
    Json query = {
        {"ask", "available"}, {"seed", logPath(GetParam())}, {"collected", state["checked"]}};
    EXPECT_EQ(setOf(ask(ocarina(), query)["locations"]), setOf(state["reachable"]));
    const auto expectVerdict = [&](const Json& keys, const char* property) {
      Json asked = query;
      asked.update(keys);
      EXPECT_EQ(ask(ocarina(), asked)["verdict"], state[property] == true ? "yes" : "no")
          << property << " after " << state["checked"].size();
    };
    expectVerdict({{"ask", "beat"}, {"pickups", false}}, "goal_reached");
    expectVerdict({{"ask", "go-mode"}}, "beatable_with_held_and_unshuffled_items");
  }
}

TEST_P(OcarinaSeed, HasTheRandomizersHintRegions) {
  REQUIRE_SHARED();
  const Scenario scenario = scenarioOf(logPath(GetParam()));
  const Json expected = expectedOf(GetParam())["hint_areas"];
  std::size_t extra = 0;
  for (const auto& area : expected.items()) {
    const Shuffle& shuffle = *scenario.shuffle;
    const auto names =
        namesOf(*scenario.world, shuffle.regions[shuffle.regionNames.at(area.key())]);
    EXPECT_THAT(names, ::testing::IsSupersetOf(setOf(area.value()))) << area.key();
    extra += names.size() - area.value().size();
  }
  // Only shuffled interiors can be equally near to two regions.
  EXPECT_LE(extra, logOf(GetParam())["settings"]["shuffle_interior_entrances"] == "off" ? 0U : 20U);
}

TEST_P(OcarinaSeed, TheSettingsAloneSayWhichLocationsAreShuffledAndWithWhat) {
  REQUIRE_SHARED();
  const Json log = logOf(GetParam());
  const Scenario told = scenarioOf(logPath(GetParam()));
  const Scenario guessed = scenarioOf(playersView(log));
  std::set<std::string> listed;
  for (const auto& entry : log["locations"].items()) listed.insert(entry.key());
  EXPECT_EQ(namesOf(*guessed.world, guessed.shuffle->unseen), listed);
  EXPECT_EQ(guessed.world->locations.size(), told.world->locations.size());
  for (const ItemId item : told.world->items.ids()) {
    const std::string& name = told.world->items[item].name;
    if (told.world->items[item].idle || name.starts_with("Buy") || name.starts_with("Bottle"))
      continue;
    EXPECT_GE(copiesOf(guessed, item), copiesOf(told, item)) << name;
  }
}

TEST_P(OcarinaSeed, APlayerIsNeverToldMoreThanTheLogWouldTell) {
  REQUIRE_SHARED();
  const Json log = logOf(GetParam());
  const Json states = expectedOf(GetParam())["states"];
  for (const std::size_t at : {std::size_t{4}, std::size_t{7}, states.size() - 1}) {
    const Json& state = states[at];
    Json query = {{"ask", "go-mode"},
                  {"seed", playersView(log, state["checked"])},
                  {"collected", state["checked"]}};
    const Json verdict = ask(ocarina(), query)["verdict"];
    EXPECT_NE(verdict, "unknown");
    if (state["beatable_with_held_and_unshuffled_items"] == false || at + 1 == states.size()) {
      EXPECT_EQ(verdict, at + 1 == states.size() ? "yes" : "no") << at;
    }
    query["ask"] = "available";
    EXPECT_THAT(setOf(ask(ocarina(), query)["locations"]),
                ::testing::IsSubsetOf(setOf(state["reachable"])));
  }
}

INSTANTIATE_TEST_SUITE_P(Logs, OcarinaSeed,
                         ::testing::Values("01_default", "03_scrub_tournament",
                                           "04_closed_forest_child", "06_keysanity",
                                           "08_triforce_20_of_30", "09_triforce_7_of_8_keysy",
                                           "10_mq_some_vanilla_keys", "12_tricks_all",
                                           "13_shops_tokens", "14_notes_hearts_pots", "16_er_full"),
                         [](const auto& seed) { return seed.param; });

Json askAbout(const Json& seed, const std::string& query, const Json& more = Json::object()) {
  Json keys = parseUserJson(query);
  keys["seed"] = seed;
  keys.update(more);
  return ask(ocarina(), keys);
}

TEST(OcarinaQuestions, RoutesNameTheAgeAndAGoalCanAskForOne) {
  REQUIRE_SHARED();
  const Json seed = logPath("01_default");
  const std::string adult = R"({"ask": "reach", "to": {"at": "Kokiri Forest", "age": "adult"}})";
  EXPECT_EQ(askAbout(seed, adult)["verdict"], "no");
  const Json route = askAbout(seed, adult, {{"pickups", true}})["route"];
  const std::size_t travel = firstStep(route, "sets", {"Time Travel"});
  ASSERT_LT(travel, route.size());
  EXPECT_EQ(route[travel]["age"], "child");
  EXPECT_GT(firstStep(route, "age", "adult"), travel);
  EXPECT_EQ(route.back()["age"], "adult");
  EXPECT_EQ(askAbout(seed, R"({"ask": "reach", "items": "all",
      "to": {"at": "KF Kokiri Sword Chest", "age": "adult"}})")["verdict"],
            "no");
}

TEST(OcarinaQuestions, AGoalCanAskForATimeOfDay) {
  REQUIRE_SHARED();
  for (const char* seed : {"01_default", "03_scrub_tournament"}) {
    for (const std::string time : {"day", "night"}) {
      const Json result = askAbout(logPath(seed), R"({"ask": "reach", "items": "all"})",
                                   {{"to", {{"at", "Market Lost Dog"}, {"time", time}}}});
      EXPECT_EQ(result["verdict"], time == "night" ? "yes" : "no") << seed;
    }
  }
}

TEST(OcarinaQuestions, NeedsAndProveVaryItemsAndTricks) {
  REQUIRE_SHARED();
  const Json seed = logPath("06_keysanity");
  const Json needs = askAbout(seed, R"({"ask": "needs", "to": "KF Storms Grotto Chest",
      "vary": ["Ocarina", "Song of Storms", "Stone of Agony", "logic_grottos_without_agony", "Bow"],
      "expect": [["Ocarina", "Song of Storms", "Stone of Agony"],
                 ["Ocarina", "Song of Storms", "logic_grottos_without_agony"]]})");
  EXPECT_EQ(needs["expectHeld"], true) << needs["sets"];
  EXPECT_EQ(needs["complete"], true);
  EXPECT_EQ(
      askAbout(seed, R"j({"ask": "prove", "claim": "beat -> LightArrows and Bow"})j",
               {{"vary", {"Light Arrows", "Bow", "Hover Boots"}}, {"items", "all"}})["verdict"],
      "yes");
  EXPECT_EQ(askAbout(seed, R"j({"ask": "prove", "vary": ["Bomb Bag", "Megaton Hammer"],
      "claim": "reach(\"DMT Chest\") -> BombBag"})j")["verdict"],
            "no");
}

TEST(OcarinaQuestions, ANoIsCheckedByZ3AndSaysWhatIsMissing) {
  REQUIRE_SHARED();
  const Json result =
      askAbout(logPath("01_default"), R"({"ask": "reach", "to": "Deku Tree Lobby"})");
  EXPECT_GT(result["proof"]["distinctObligations"], 0);
  EXPECT_THAT(result["whyNot"].dump(), HasSubstr("Kokiri Sword"));
}

TEST(OcarinaQuestions, SavedResultsVerify) {
  REQUIRE_SHARED();
  const ScratchFolder folder;
  const std::string data = sharedPath("data/oot-8.2");
  for (const char* seed : {"16_er_full", "16_er_full_broken"}) {
    const auto saved = run({"beat", "--data", data, "--seed", logPath(seed), "--format", "json"});
    const auto verified = run({"verify", folder.write("saved.json", saved.out), "--data", data});
    EXPECT_EQ(verified.status, 0) << verified.out << verified.errors;
  }
}

TEST(OcarinaQuestions, OtherKindsOfLogAreRefused) {
  REQUIRE_SHARED();
  const auto expectRefused = [](const char* pointer, const Json& value, const char* cause) {
    Json log = logOf("01_default_broken");
    log[Json::json_pointer(pointer)] = value;
    const ScratchFolder folder;
    const auto refused = run({"beat", "--data", sharedPath("data/oot-8.2"), "--seed",
                              folder.write("log.json", log.dump())});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.errors, ::testing::AllOf(HasSubstr("log.json"), HasSubstr(cause)));
  };
  expectRefused("/settings/logic_rules", "glitched", "glitched logic");
  expectRefused("/settings/world_count", 2, "multiworld");
  expectRefused("/:version", "7.1.0 Release", "only the locations of version 8.2");
  expectRefused("/locations/Links Pocket", "Bow", "\"Links Pocket\": unknown location");
  expectRefused("/locations/Deku Tree MQ Map Chest", "Bow", "in none of this seed's regions");
}

TEST(OcarinaRace, UnseenKeysAndRewardsMayLieAnywhereThatTheyCan) {
  REQUIRE_SHARED();
  const Json log = logOf("01_default");
  const Json seed = {{"settings", log["settings"]}};
  const std::string goMode = R"({"ask": "go-mode", "definition": "held"})";
  Json items = itemsBut(log, {});
  items.update(expectedOf("01_default")["starting_inventory"]);
  items.erase("Small Key (Fire Temple)");
  items.update({{"Ocarina", 1},
                {"Zeldas Letter", 1},
                {"Gerudo Membership Card", 1},
                {"Buy Deku Shield", 1},
                {"Buy Hylian Shield", 1}});
  EXPECT_EQ(askAbout(seed, goMode, {{"items", items}})["verdict"], "yes");

  // In this seed Jabu Jabu has a stone, which nothing needs. The player cannot know that yet.
  items.erase("Boomerang");
  EXPECT_EQ(askAbout(logPath("01_default"), goMode, {{"items", items}})["verdict"], "yes");
  const Json no = askAbout(seed, goMode, {{"items", items}});
  EXPECT_EQ(no["verdict"], "no");
  EXPECT_THAT(no["caveats"].dump(), HasSubstr("the worst is assumed"));
  EXPECT_EQ(no["missing"], parseUserJson(R"([{"items": {"Boomerang": 1}}])"));
  Json told = seed;
  told["found"] = {{"Barinade", "Zora Sapphire"}};
  EXPECT_EQ(askAbout(told, goMode, {{"items", items}})["verdict"], "yes");
}

TEST(OcarinaRace, ATrialCountsUntilItIsKnownToBeInactive) {
  REQUIRE_SHARED();
  Json seed = {{"settings", {{"trials", 5}}}};
  const Json items = {{"items", itemsBut(logOf("01_default"), {"Progressive Strength Upgrade"})}};
  Json withSilver = items;
  withSilver["items"]["Progressive Strength Upgrade"] = 2;
  // Only the Fire and the Light Trial need the Golden Gauntlets.
  EXPECT_EQ(askAbout(seed, R"({"ask": "go-mode"})", withSilver)["verdict"], "no");
  seed = {{"settings", {{"trials", 4}}}, {"trials", {{"Fire", "inactive"}, {"Light", "inactive"}}}};
  const Json result =
      askAbout(seed, R"({"ask": "reach", "to": "Ganons Castle Tower", "from": "Ganons Castle Lobby",
      "flags": ["Forest Trial Clear", "Water Trial Clear", "Shadow Trial Clear", "Spirit Trial Clear"]})");
  EXPECT_EQ(result["verdict"], "yes");
}

TEST(OcarinaRace, ADungeonOfUnknownLayoutMustBeBeatenInBoth) {
  REQUIRE_SHARED();
  const Json settings = {{"mq_dungeons_mode", "random"}, {"open_forest", "open"}};
  const auto verdict = [&](const Json& seed, const Json& items) {
    return askAbout(seed, R"({"ask": "reach", "to": "Queen Gohma Boss Room"})",
                    {{"items", items}})["verdict"];
  };
  const Json few = {"Kokiri Sword", "Buy Deku Shield", "Buy Deku Stick (1)", "Slingshot"};
  const Json trick = {{"settings", settings}};
  Json vanilla = trick;
  vanilla["dungeons"] = {{"Deku Tree", "vanilla"}};
  vanilla["settings"]["allowed_tricks"] = {"logic_deku_b1_skip"};
  Json unknown = vanilla;
  unknown.erase("dungeons");
  const Json noSlingshot = {"Kokiri Sword", "Buy Deku Shield", "Buy Deku Stick (1)"};
  EXPECT_EQ(verdict(trick, "all"), "yes");
  EXPECT_EQ(verdict(vanilla, few), "yes");
  for (const Json& items : {few, noSlingshot}) {
    Json masterQuest = unknown;
    masterQuest["found"] = {{"Deku Tree MQ Map Chest", "Rupees (5)"}};
    const bool both = verdict(vanilla, items) == "yes" && verdict(masterQuest, items) == "yes";
    EXPECT_EQ(verdict(unknown, items), both ? "yes" : "no") << items;
  }
  const Json listed = askAbout(trick, R"({"ask": "available", "items": "all"})")["locations"];
  EXPECT_THAT(setOf(listed), ::testing::Contains("Sheik in Ice Cavern"));
  EXPECT_THAT(listed.dump(), ::testing::Not(HasSubstr("Map Chest")));
  EXPECT_EQ(askAbout(trick, R"({"ask": "go-mode"})",
                     {{"items", itemsBut(logOf("01_default"), {})}})["verdict"],
            "yes");
}

TEST(OcarinaRace, AnItemBehindAnUnknownEntranceIsNotKnownToBeWithinReach) {
  REQUIRE_SHARED();
  Json seed = {{"settings",
                {{"triforce_hunt", true},
                 {"triforce_goal_per_world", 1},
                 {"shuffle_grotto_entrances", true},
                 {"open_forest", "open"}}}};
  const std::string query = R"({"ask": "go-mode",
      "knowledge": [{"items": ["Triforce Piece"], "in": ["HF Open Grotto Chest", "KF Kokiri Sword Chest"]}]})";
  EXPECT_EQ(askAbout(seed, query)["counterexample"]["HF Open Grotto Chest"], "Triforce Piece");
  seed["entrances"] = {{"Kak Backyard -> Kak Open Grotto", "HF Open Grotto"}};
  EXPECT_EQ(askAbout(seed, query)["verdict"], "yes");
}

TEST(OcarinaRace, AShopAsksTheHighestPriceUntilItIsSeen) {
  REQUIRE_SHARED();
  Json seed = {{"settings", {{"open_forest", "open"}, {"shopsanity", "1"}}}};
  const std::string deal =
      R"({"ask": "reach", "to": "Market Bazaar Item 7", "items": ["Progressive Wallet"]})";
  EXPECT_EQ(askAbout(seed, deal)["verdict"], "no");
  EXPECT_EQ(
      askAbout(seed,
               R"({"ask": "reach", "to": "Market Bazaar Item 1", "items": "all"})")["verdict"],
      "yes");
  seed["found"]["Market Bazaar Item 7"] = {{"item", "Bow"}, {"price", 200}};
  EXPECT_EQ(askAbout(seed, deal)["verdict"], "yes");
}

TEST(OcarinaRace, AHintThatLeavesNoRoomForTheKeysIsBlamed) {
  REQUIRE_SHARED();
  const std::string query = R"({"ask": "go-mode",
      "knowledge": [{"items": {"Recovery Heart": 12}, "in": ["Bottom of the Well"]}]})";
  EXPECT_THAT(
      [&] {
        askAbout({{"settings", Json::object()}}, query);
      },
      ThrowsMessage<InputError>(HasSubstr(
          "entry 1 puts Recovery Heart x12 in the Bottom of the Well, but with the free items")));
}

TEST(OcarinaRace, SlipsAreNamed) {
  REQUIRE_SHARED();
  const auto expectRefused = [](const char* seed, const char* cause) {
    EXPECT_THAT([&] { scenarioOf(parseUserJson(seed)); },
                ThrowsMessage<InputError>(HasSubstr(cause)));
  };
  expectRefused(R"({"settings": {"brige": "open"}})", "did you mean \"bridge\"");
  expectRefused(R"({"settings": {"bridge": "medalions"}})", "did you mean \"medallions\"");
  expectRefused(R"({"settings": {"allowed_tricks": ["logic_dc_jum"]}})", "\"logic_dc_jump\"");
  expectRefused(R"({"found": {"KF Kokiri Sword Chest": "Bo"}})", "did you mean \"Bow\"");
  expectRefused(R"({"dungeons": {"Deku Tree": 1}})", "dungeons: \"Deku Tree\": expected a string");
}

}  // namespace
}  // namespace smtroid::testing

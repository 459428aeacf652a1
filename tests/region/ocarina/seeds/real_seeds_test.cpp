// Real seeds of Ocarina of Time, held to what the randomizer's own search says of them, and the
// same seeds as a player without the log knows them.
#include <gmock/gmock.h>

#include "queries/checker.h"
#include "region/model/shuffle.h"
#include "tests/region/ocarina/seeds.h"

namespace smtroid::testing {
namespace {

using ::testing::HasSubstr;

Scenario scenarioOf(const Json& seed) { return ocarina().game().prepare({{}, {}, seed, {}}); }

void expectTheRandomizersSpheres(const std::string& seed) {
  const Json result = ask(ocarina(), {{"ask", "beat"}, {"seed", logPath(seed)}});
  const Json expected = expectedOf(seed)["spheres"];
  ASSERT_EQ(result["spheres"].size(), expected.size());
  for (std::size_t sphere = 0; sphere < expected.size(); ++sphere) {
    std::set<std::string> names;
    for (const Json& entry : result["spheres"][sphere]) names.insert(entry["location"]);
    EXPECT_EQ(names, setOf(expected[sphere])) << "sphere " << sphere;
  }
}

void expectAgreementAllThroughAPlaythrough(const std::string& seed) {
  const Json expected = expectedOf(seed);
  for (const Json& state : expected["states"]) {
    Json query = {{"ask", "available"}, {"seed", logPath(seed)}, {"collected", state["checked"]}};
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

void expectTheRandomizersHintRegions(const std::string& seed) {
  const Scenario scenario = scenarioOf(logPath(seed));
  const Json expected = expectedOf(seed)["hint_areas"];
  std::size_t extra = 0;
  for (const auto& area : expected.items()) {
    const Shuffle& shuffle = *scenario.shuffle;
    const auto names =
        namesOf(*scenario.world, shuffle.regions[shuffle.regionNames.at(area.key())]);
    EXPECT_THAT(names, ::testing::IsSupersetOf(setOf(area.value()))) << area.key();
    extra += names.size() - area.value().size();
  }
  // Only shuffled interiors can be equally near to two regions.
  EXPECT_LE(extra, logOf(seed)["settings"]["shuffle_interior_entrances"] == "off" ? 0U : 20U);
}

void expectTheSettingsAloneToSayWhatIsShuffled(const std::string& seed) {
  const Json log = logOf(seed);
  const Scenario told = scenarioOf(logPath(seed));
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

void expectAPlayerToBeToldNoMoreThanTheLogTells(const std::string& seed) {
  const Json log = logOf(seed);
  const Json states = expectedOf(seed)["states"];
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

class OcarinaSeed : public ::testing::TestWithParam<std::string> {};

// The checks of a seed run together, so that its world is built once.
TEST_P(OcarinaSeed, IsAsTheRandomizerSays) {
  REQUIRE_SHARED();
  expectTheRandomizersSpheres(GetParam());
  expectAgreementAllThroughAPlaythrough(GetParam());
  expectTheRandomizersHintRegions(GetParam());
  expectTheSettingsAloneToSayWhatIsShuffled(GetParam());
  expectAPlayerToBeToldNoMoreThanTheLogTells(GetParam());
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

TEST(RealOcarinaQuestions, SavedResultsVerify) {
  REQUIRE_SHARED();
  const ScratchFolder folder;
  const std::string data = gameDataPath("oot-8.2");
  for (const char* seed : {"16_er_full", "16_er_full_broken"}) {
    const auto saved = run(
        {"beat", "--data", data, "--seed", logPath(seed), "--format", "json", "--timeout", "900"});
    const auto verified =
        run({"verify", folder.write("saved.json", saved.out), "--data", data, "--timeout", "900"});
    EXPECT_EQ(verified.status, 0) << verified.out << verified.errors;
  }
}

TEST(RealOcarinaRace, UnseenKeysAndRewardsMayLieAnywhereThatTheyCan) {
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

TEST(RealOcarinaRace, ADungeonOfUnknownLayoutMustBeBeatenInBoth) {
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

}  // namespace
}  // namespace smtroid::testing

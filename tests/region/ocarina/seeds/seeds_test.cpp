// Spoiler logs, and seeds as a player without the log knows them, on the invented kingdom.
#include <gmock/gmock.h>

#include "queries/checker.h"
#include "region/model/shuffle.h"
#include "region/support/error.h"
#include "tests/region/ocarina/seeds.h"

namespace smtroid::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

const std::string kKingdomLog = sourcePath("tests/region/ocarina/seeds/kingdom_log.json");

Scenario kingdomWith(const Json& seed) {
  return checkerFor({kKingdom}).game().prepare({{}, {}, seed, {}});
}

Json askKingdom(const Json& seed, const std::string& query, const Json& more = Json::object()) {
  Json keys = parseUserJson(query);
  keys["seed"] = seed;
  keys.update(more);
  return ask(checkerFor({kKingdom}), keys);
}

TEST(OcarinaLog, GivesSpheresAndWhatIsAvailableOnTheWay) {
  const Json result = askKingdom(kKingdomLog, R"({"ask": "beat"})");
  std::vector<std::set<std::string>> spheres;
  for (const Json& sphere : result["spheres"]) {
    spheres.emplace_back();
    for (const Json& entry : sphere) spheres.back().insert(asString(entry["location"]));
  }
  const std::vector<std::set<std::string>> expected = {
      {},
      {"KF Midos Top Left Chest", "KF Kokiri Sword Chest", "HF Open Grotto Chest",
       "Market Lost Dog", "Market Bazaar Item 1", "Market Bazaar Item 7",
       "Forest Temple First Room Chest"},
      {"Deku Tree Slingshot Chest", "Forest Temple Bow Chest"},
      {"KF Storms Grotto Chest", "ToT Light Arrows Cutscene", "Dodongos Cavern Bomb Bag Chest",
       "Queen Gohma"},
      {"Phantom Ganon"}};
  EXPECT_EQ(spheres, expected);

  Json collected = Json::array();
  for (const std::set<std::string>& sphere : expected) {
    if (sphere.empty()) continue;
    EXPECT_EQ(setOf(askKingdom(kKingdomLog, R"({"ask": "available"})",
                               {{"collected", collected}})["locations"]),
              sphere);
    for (const std::string& location : sphere) collected.push_back(location);
  }
}

TEST(OcarinaLog, AGrottoIsInTheHintRegionThatLeadsToIt) {
  const auto locationsOf = [](const Json& seed, const std::string& region) {
    const Scenario scenario = kingdomWith(seed);
    const Shuffle& shuffle = *scenario.shuffle;
    return namesOf(*scenario.world, shuffle.regions[shuffle.regionNames.at(region)]);
  };
  const std::set<std::string> grotto = {"HF Open Grotto Chest"};
  Json log = readUserJson(kKingdomLog);
  EXPECT_EQ(locationsOf(log, "Hyrule Field"), grotto);
  log["entrances"] = {{"Kak Backyard -> Kak Open Grotto", "HF Open Grotto"},
                      {"Hyrule Field -> HF Open Grotto", "Kak Open Grotto"}};
  EXPECT_EQ(locationsOf(log, "Kakariko Village"), grotto);
  EXPECT_THAT(locationsOf(log, "Hyrule Field"), ::testing::IsEmpty());
}

TEST(OcarinaLog, TheSettingsAloneSayWhichLocationsAreShuffledAndWithWhat) {
  const Json log = readUserJson(kKingdomLog);
  const Scenario guessed = kingdomWith({{"settings", log["settings"]}});
  std::set<std::string> listed;
  for (const auto& entry : log["locations"].items()) {
    listed.insert(entry.key());
    EXPECT_GE(copiesOf(guessed, guessed.names->equipment(itemOf(entry.value()))), 1)
        << entry.value();
  }
  EXPECT_EQ(namesOf(*guessed.world, guessed.shuffle->unseen), listed);
}

TEST(OcarinaQuestions, RoutesNameTheAgeAndAGoalCanAskForOne) {
  const std::string adult = R"({"ask": "reach", "to": {"at": "Green", "age": "adult"}})";
  EXPECT_EQ(askKingdom(kKingdomLog, adult)["verdict"], "no");
  const Json route = askKingdom(kKingdomLog, adult, {{"pickups", true}})["route"];
  const std::size_t travel = firstStep(route, "sets", {"Time Travel"});
  ASSERT_LT(travel, route.size());
  EXPECT_EQ(route[travel]["age"], "child");
  EXPECT_GT(firstStep(route, "age", "adult"), travel);
  EXPECT_EQ(route.back()["age"], "adult");
  EXPECT_EQ(askKingdom(kKingdomLog, R"({"ask": "reach", "items": "all",
      "to": {"at": "KF Kokiri Sword Chest", "age": "adult"}})")["verdict"],
            "no");
}

TEST(OcarinaQuestions, AGoalCanAskForATimeOfDay) {
  // With shuffled spawns the logic keeps track of the time, and otherwise it does not.
  for (const Json& spawns : {Json::array(), Json::array({"child"})}) {
    Json log = readUserJson(kKingdomLog);
    log["settings"]["spawn_positions"] = spawns;
    for (const std::string time : {"day", "night"}) {
      const Json result = askKingdom(log, R"({"ask": "reach", "items": "all"})",
                                     {{"to", {{"at", "Market Lost Dog"}, {"time", time}}}});
      EXPECT_EQ(result["verdict"], time == "night" ? "yes" : "no") << spawns;
    }
  }
}

TEST(OcarinaQuestions, RangeOverAllOfARealSeed) {
  REQUIRE_SHARED();
  const Json query = {{"ask", "prove"}, {"property", "monotone"}, {"seed", logPath("01_default")}};
  EXPECT_EQ(ask(ocarina(), query)["verdict"], "yes");
  const Json result =
      ask(ocarina(),
          {{"ask", "needs"}, {"vary", "locations"}, {"limit", 1}, {"seed", logPath("01_default")}});
  EXPECT_EQ(result["verdict"], "yes");
  EXPECT_EQ(result["sets"].size(), 1U);
}

TEST(OcarinaQuestions, NeedsAndProveVaryItemsAndTricks) {
  const Json needs = askKingdom(kKingdomLog, R"({"ask": "needs", "to": "KF Storms Grotto Chest",
      "vary": ["Bomb Bag", "Slingshot", "logic_throw_a_stone", "Bow"],
      "expect": [["Bomb Bag", "Slingshot"], ["Bomb Bag", "logic_throw_a_stone"]]})");
  EXPECT_EQ(needs["expectHeld"], true) << needs["sets"];
  EXPECT_EQ(needs["complete"], true);
  EXPECT_EQ(askKingdom(kKingdomLog, R"({"ask": "prove", "claim": "beat -> LightArrows and BombBag",
      "vary": ["Light Arrows", "Bomb Bag", "Bow"], "items": "all"})")["verdict"],
            "yes");
  EXPECT_EQ(
      askKingdom(kKingdomLog,
                 R"j({"ask": "prove", "vary": ["Bomb Bag", "Slingshot", "logic_throw_a_stone"],
      "claim": "reach(\"KF Storms Grotto Chest\") -> Slingshot"})j")["verdict"],
      "no");
}

TEST(OcarinaQuestions, ANoIsCheckedByZ3AndSaysWhatIsMissing) {
  const Json result = askKingdom(kKingdomLog, R"({"ask": "reach", "to": "Deku Tree Lobby"})");
  EXPECT_GT(result["proof"]["distinctObligations"], 0);
  EXPECT_EQ(result["missing"][0]["text"], "Kokiri Sword");
}

TEST(OcarinaQuestions, SavedResultsVerify) {
  Json broken = readUserJson(kKingdomLog);
  std::swap(broken["locations"]["KF Midos Top Left Chest"],
            broken["locations"]["ToT Light Arrows Cutscene"]);
  for (const auto& [seed, verdict] : {std::pair{kKingdomLog, "yes"}, {broken.dump(), "no"}}) {
    const auto saved = run({"beat", "--data", kKingdom, "--seed", seed, "--format", "json"});
    EXPECT_EQ(Json::parse(saved.out)["results"][0]["verdict"], verdict);
    const auto verified = run({"verify", "-", "--data", kKingdom}, saved.out);
    EXPECT_EQ(verified.status, 0) << verified.out << verified.errors;
  }
}

TEST(OcarinaQuestions, ALogThatDoesNotFitTheDataIsRefused) {
  const auto expectLogRefused = [](const char* pointer, const Json& value, const char* cause) {
    Json log = readUserJson(kKingdomLog);
    log[Json::json_pointer(pointer)] = value;
    const ScratchFolder folder;
    const auto refused =
        run({"beat", "--data", kKingdom, "--seed", folder.write("log.json", log.dump())});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.errors, ::testing::AllOf(HasSubstr("log.json"), HasSubstr(cause)));
  };
  expectLogRefused("/settings/logic_rules", "glitched", "needs Glitched World/Overworld.json");
  expectLogRefused("/settings/world_count", 33, "world_count");
  expectLogRefused("/:version", "7.1.0 Release",
                   R"("7.1.0 Release" of the randomizer, and the data of version "8.2.0)");
  expectLogRefused("/locations/Links Pocket", "Bow", "\"Links Pocket\": unknown location");
  expectLogRefused("/locations/Deku Tree MQ Slingshot Chest", "Bow",
                   "in none of this seed's regions");
}

TEST(OcarinaRace, AnUnseenRewardMayLieWithAnyBoss) {
  const std::string goMode = R"({"ask": "go-mode", "definition": "held",
      "items": ["Kokiri Sword", "Slingshot", "Bomb Bag", "Light Arrows"]})";
  // In this seed the boss that takes the Bow has a stone, which nothing needs.
  EXPECT_EQ(askKingdom(kKingdomLog, goMode)["verdict"], "yes");
  Json seed = {{"settings", readUserJson(kKingdomLog)["settings"]}};
  const Json no = askKingdom(seed, goMode);
  EXPECT_EQ(no["verdict"], "no");
  EXPECT_THAT(no["caveats"].dump(), HasSubstr("the worst is assumed"));
  EXPECT_EQ(no["missing"], parseUserJson(R"([{"items": {"Bow": 1}}])"));
  seed["found"] = {{"Phantom Ganon", "Kokiri Emerald"}};
  EXPECT_EQ(askKingdom(seed, goMode)["verdict"], "yes");
}

TEST(OcarinaRace, ATrialCountsUntilItIsKnownToBeInactive) {
  const auto verdict = [](const char* seed) {
    return askKingdom(
        parseUserJson(seed),
        R"({"ask": "reach", "to": "Throne", "items": ["Forest Medallion"]})")["verdict"];
  };
  EXPECT_EQ(verdict(R"({"settings": {"trials": 4}})"), "no");
  EXPECT_EQ(verdict(R"({"settings": {"trials": 4}, "trials": {"Fire": "inactive"}})"), "no");
  EXPECT_EQ(
      verdict(
          R"({"settings": {"trials": 4}, "trials": {"Fire": "inactive", "Light": "inactive"}})"),
      "yes");
  EXPECT_EQ(verdict(R"({"settings": {"trials": 0}})"), "yes");
}

TEST(OcarinaRace, ADungeonOfUnknownLayoutMustBeBeatenInBoth) {
  const auto verdicts = [](const Json& seed) {
    std::string all;
    for (const char* items : {R"("Slingshot")", R"("Bomb Bag")", R"("Slingshot", "Bomb Bag")"}) {
      const std::string query = R"({"ask": "reach", "to": "Hollow", "items": ["Kokiri Sword", )";
      all += asString(askKingdom(seed, query + items + "]}")["verdict"]) + " ";
    }
    return all;
  };
  const Json unknown = {{"settings", {{"mq_dungeons_mode", "random"}}}};
  EXPECT_EQ(verdicts(unknown), "no no yes ");
  Json told = unknown;
  told["dungeons"] = {{"Deku Tree", "vanilla"}};
  EXPECT_EQ(verdicts(told), "yes no yes ");
  Json seen = unknown;
  seen["found"] = {{"Deku Tree MQ Slingshot Chest", "Rupees (5)"}};
  EXPECT_EQ(verdicts(seen), "no yes yes ");

  const Json listed = askKingdom(unknown, R"({"ask": "available", "items": "all"})")["locations"];
  EXPECT_THAT(setOf(listed), ::testing::Contains("Queen Gohma"));
  EXPECT_THAT(listed.dump(), ::testing::Not(HasSubstr("Slingshot Chest")));
}

TEST(OcarinaRace, AnItemBehindAnUnknownEntranceIsNotKnownToBeWithinReach) {
  Json seed = parseUserJson(R"({"settings": {
      "triforce_hunt": true, "triforce_goal_per_world": 1, "shuffle_grotto_entrances": true}})");
  const std::string query = R"({"ask": "go-mode",
      "knowledge": [{"items": ["Triforce Piece"], "in": ["HF Open Grotto Chest", "KF Kokiri Sword Chest"]}]})";
  EXPECT_EQ(askKingdom(seed, query)["counterexample"]["HF Open Grotto Chest"], "Triforce Piece");
  seed["entrances"] = {{"Kak Backyard -> Kak Open Grotto", "HF Open Grotto"}};
  EXPECT_EQ(askKingdom(seed, query)["verdict"], "yes");
}

TEST(OcarinaRace, AShopAsksTheHighestPriceUntilItIsSeen) {
  Json seed = {{"settings", {{"shopsanity", "1"}}}};
  const std::string deal =
      R"({"ask": "reach", "to": "Market Bazaar Item 7", "items": ["Progressive Wallet"]})";
  EXPECT_EQ(askKingdom(seed, deal)["verdict"], "no");
  EXPECT_EQ(askKingdom(seed, R"({"ask": "reach", "to": "Market Bazaar Item 1",
      "items": {"Progressive Wallet": 2, "Bottle": 1, "Bomb Bag": 1}})")["verdict"],
            "yes");
  seed["found"]["Market Bazaar Item 7"] = {{"item", "Bow"}, {"price", 200}};
  EXPECT_EQ(askKingdom(seed, deal)["verdict"], "yes");
}

TEST(OcarinaRace, AHintThatLeavesNoRoomForTheKeysIsBlamed) {
  const std::string query = R"({"ask": "go-mode",
      "knowledge": [{"items": {"Recovery Heart": 2}, "in": ["Forest Temple"]}]})";
  EXPECT_THAT(
      [&] {
        askKingdom({{"settings", Json::object()}}, query);
      },
      ThrowsMessage<InputError>(HasSubstr(
          "entry 1 puts Recovery Heart x2 in the Forest Temple, but with the free items")));
}

TEST(OcarinaRace, SlipsAreNamed) {
  const auto expectSeedRefused = [](const char* seed, const char* cause) {
    EXPECT_THAT([&] { kingdomWith(parseUserJson(seed)); },
                ThrowsMessage<InputError>(HasSubstr(cause)));
  };
  expectSeedRefused(R"({"settings": {"brige": "open"}})", "did you mean \"bridge\"");
  expectSeedRefused(R"({"settings": {"bridge": "medalions"}})", "did you mean \"medallions\"");
  expectSeedRefused(R"({"settings": {"allowed_tricks": ["logic_throw_a_ston"]}})",
                    "\"logic_throw_a_stone\"");
  expectSeedRefused(R"({"found": {"KF Kokiri Sword Chest": "Bo"}})", "did you mean \"Bow\"");
  expectSeedRefused(R"({"dungeons": {"Deku Tree": 1}})",
                    "dungeons: \"Deku Tree\": expected a string");
}

}  // namespace
}  // namespace smtroid::testing

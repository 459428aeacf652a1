// The rule changes that randomizers' goals and fights are made of: objectives, hunts, weak Charge.
#include <random>

#include "tests/region/metroid/seeds/seed_support.h"

namespace smtroid::testing {
namespace {

/// Asks whether the objectives can be met.
Json meeting(const Json& objectives, const std::string& state, const std::string& bound = "outer") {
  Json query = parseUserJson(state);
  query["ask"] = "beat";
  query["rules"] = {{"base", "varia"},
                    {"objectiveBound", bound},
                    {"objectives", objectives},
                    {"goal", "h_objectivesMet"}};
  return ask(checkerFor({kPlanet, sourcePath("tests/worlds/planet_varia")}), query);
}

Json errand(const std::string& term) {
  return parseUserJson(R"({"of": [{"name": "errand", "of": [)" + term + "]}]}");
}

TEST(Objectives, CountPickupsOfEveryKindTogether) {
  const Json terms = parseUserJson(R"([{"item": "Missile", "upTo": 6}, {"item": "ETank", "upTo": 3},
      {"item": "Super", "upTo": 2}, {"item": "Morph", "upTo": 1}, "Ice"])");
  std::mt19937 random(16);
  for (int round = 0; round < 12; ++round) {
    Json items;
    unsigned held = 0;
    for (const Json& term : terms) {
      const unsigned most = term.is_string() ? 1U : term["upTo"].get<unsigned>();
      const auto count = static_cast<unsigned>(random() % (most + 1));
      items[asString(term.is_string() ? term : term["item"])] = count;
      held += count;
    }
    for (const unsigned least : {held, held + 1}) {
      const Json objective = {{"name", "hoard"}, {"atLeast", least}, {"of", terms}};
      EXPECT_EQ(
          meeting({{"of", Json::array({objective})}}, Json{{"items", items}}.dump())["verdict"],
          least == held ? "yes" : "no")
          << least << " of " << items;
    }
  }
}

TEST(Objectives, AnErrandIsDoneAtItsPlaceOrGivenAsAFlag) {
  const Json swing = errand(R"({"at": [[7, 2]], "requires": "Ice"})");
  const Json done = meeting(swing, R"({"from": [8, 5], "items": ["Ice"]})");
  EXPECT_EQ(done["verdict"], "yes");
  EXPECT_FALSE(done.contains("caveats"));
  EXPECT_EQ(meeting(swing, R"({"from": [8, 5]})")["verdict"], "no");
  EXPECT_EQ(meeting(swing, R"({"from": [1, 1], "items": ["Ice"]})")["verdict"], "no");
  EXPECT_EQ(meeting(swing, R"({"from": [1, 1], "flags": ["errand"]})")["verdict"], "yes");
}

TEST(Objectives, ExploringIsBoundedFromBothSides) {
  const Json explore = errand(R"({"explore": ["Gap", "Tower"]})");
  const Json outer = meeting(explore, R"({"from": "Gap/Door"})");
  EXPECT_EQ(outer["verdict"], "yes");
  EXPECT_THAT(outer["caveats"].dump(), HasSubstr(R"(the objective \"errand\")"));
  const Json inner = meeting(explore, R"({"from": "Gap/Door"})", "inner");
  EXPECT_EQ(inner["verdict"], "no") << "Gap's far side has a tile of its own";
  EXPECT_THAT(inner["caveats"].dump(), HasSubstr(R"(the objective \"errand\")"));

  const Json far = meeting(errand(R"({"explore": ["Gap", "Track"]})"), R"({"from": "Gap/Door"})");
  EXPECT_EQ(far["verdict"], "no");
  EXPECT_FALSE(far.contains("caveats")) << "a no under the outer bound holds";
}

TEST(Objectives, KillingIsBoundedFromBothSides) {
  const Json kill = errand(R"({"kill": ["Wall Sentry"], "in": ["Gap"]})");
  const std::string armed = R"({"from": "Gap/Door", "items": ["Charge"]})";
  EXPECT_EQ(meeting(kill, armed)["verdict"], "yes");
  EXPECT_EQ(meeting(kill, R"({"from": "Gap/Door"})")["verdict"], "no");
  EXPECT_EQ(meeting(kill, armed, "inner")["verdict"], "no");
  EXPECT_EQ(meeting(kill, R"({"from": "Gap/Far Side", "items": ["Charge"]})", "inner")["verdict"],
            "yes");
}

TEST(Objectives, BadOnesNameTheCause) {
  const std::vector<std::pair<std::string, std::string>> faults = {
      {R"({"explore": ["Gapp"]})", "Gap"},
      {R"({"kill": ["Gnatt"], "in": ["Gap"]})", "Gnat"},
      {R"({"kill": ["Gnat"]})", R"("in" is missing)"},
      {R"({"item": "Missile", "upTo": 0})", "upTo"},
      {R"({"collected": "Gap/Door"})", "item"}};
  for (const auto& fault : faults) {
    EXPECT_THAT(refusal([&] { meeting(errand(fault.first), "{}"); }), HasSubstr(fault.second));
  }
}

TEST(Hunt, HoldsBackAFightUntilItsTurn) {
  const Json fight = parseUserJson(R"({"from": [238, 4], "to": "f_DefeatedMotherBrain",
      "items": ["Charge"], "rules": {"hunt": ["Shrine", "f_DefeatedMotherBrain"]}})");
  EXPECT_EQ(verdict(planet(), fight, "{}"), "no");
  EXPECT_EQ(verdict(planet(), fight, R"({"collected": ["Shrine"]})"), "yes");
}

TEST(WeakCharge, HarmsWhatOnlyAChargedShotDoes) {
  Json fight = parseUserJson(R"({"from": [9, 1], "to": "f_Won", "rules": {"newFlags": ["f_Won"],
      "strats": [{"room": 9, "link": [1, 1], "name": "Fight", "setsFlags": ["f_Won"],
                  "requires": [{"enemyKill": {"enemies": [["Wall Sentry"]]}}]}]}})");
  EXPECT_EQ(verdict(planet(), fight, "{}"), "no");
  fight["rules"] = {{"base", fight["rules"]}, {"weakCharge", 3}};
  EXPECT_EQ(verdict(planet(), fight, "{}"), "yes");
}

}  // namespace
}  // namespace smtroid::testing

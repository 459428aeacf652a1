// Each clause of the definition of go mode, on real seeds of Ocarina of Time.
#include <gmock/gmock.h>

#include <random>

#include "queries/checker.h"
#include "queries/core/evidence.h"
#include "queries/core/goal.h"
#include "queries/typed_query.h"
#include "region/model/shuffle.h"
#include "region/support/error.h"
#include "tests/region/ocarina/seeds.h"

namespace smtroid::testing {
namespace {

using ::testing::HasSubstr;

/// A player who has everything but some kinds of item.
struct Player {
  Player(const std::string& name, const std::set<std::string>& lacking)
      : query({{"ask", "go-mode"}, {"seed", logOf(name)}}) {
    query["items"] = itemsBut(query["seed"], lacking);
  }

  Json knowing(const std::string& hints = "") const {
    Json asked = query;
    asked["knowledge"] = parseUserJson("[" + hints + "]");
    return ask(ocarina(), asked);
  }
  Json verdict(const std::string& hints = "") const { return knowing(hints)["verdict"]; }

  Json query;
};

TEST(OcarinaGoMode, KeysInTheirOwnDungeonDoNotCount) {
  REQUIRE_SHARED();
  Player player("01_default", {});
  EXPECT_EQ(player.verdict(), "yes");
  player.query["free"] = {"rewards"};
  EXPECT_THAT(player.knowing()["missing"].dump(), HasSubstr("Boss Key (Ganons Castle)"));
  EXPECT_EQ(Player("06_keysanity", {}).verdict(), "no");
}

TEST(OcarinaGoMode, AHeldTokenIsNotFetchedAgain) {
  REQUIRE_SHARED();
  // Tokens are not shuffled, so the player knows where all 100 are, and some need the Boomerang.
  Player player("01_default", {"Boomerang"});
  player.query["seed"]["settings"].update({{"bridge", "tokens"}, {"bridge_tokens", 100}});
  player.query["items"]["Gold Skulltula Token"] = 50;
  EXPECT_EQ(player.verdict(), "no");
  player.query["items"]["Boomerang"] = 1;
  EXPECT_EQ(player.verdict(), "yes");
}

TEST(OcarinaGoMode, TheUserChoosesWhetherSongsAndRewardsCount) {
  REQUIRE_SHARED();
  Player player("01_default", {"Nocturne of Shadow"});
  EXPECT_EQ(player.knowing()["missing"],
            parseUserJson(R"([{"items": {"Nocturne of Shadow": 1}}])"));
  player.query["free"] = {"default", "songs"};
  EXPECT_EQ(player.verdict(), "yes");
  player.query["free"] = {"keys", "songs"};
  EXPECT_THAT(player.knowing()["missing"].dump(), HasSubstr("Light Medallion"));
}

TEST(OcarinaGoMode, AHintNeedsAWayToEveryLocationOfItsRegion) {
  REQUIRE_SHARED();
  const std::string hint = R"({"items": ["Light Arrows"], "in": ["Kokiri Forest"]})";
  Player player("01_default", {"Light Arrows", "Stone of Agony"});
  const Json no = player.knowing(hint);
  EXPECT_EQ(no["counterexample"], parseUserJson(R"({"KF Storms Grotto Chest": "Light Arrows"})"));
  EXPECT_EQ(no["missing"][0]["items"].size(), 1U);
  player.query["collected"] = {"KF Storms Grotto Chest"};
  EXPECT_EQ(player.verdict(hint), "yes");
  player.query["definition"] = "held";
  EXPECT_EQ(player.verdict(hint), "no");
}

TEST(OcarinaGoMode, OnlyTheLocationsThatCouldHoldTheItemCount) {
  REQUIRE_SHARED();
  const auto stops = [](const std::string& item, const std::string& region) {
    const Json hint = {{"items", {item}}, {"in", {region}}};
    return setOf(Player("01_default", {item}).knowing(hint.dump())["fetch"][0]["in"]);
  };
  EXPECT_EQ(stops("Nocturne of Shadow", "LON_LON_RANCH"), std::set<std::string>{"Song from Malon"});
  EXPECT_EQ(stops("Light Arrows", "Lon Lon Ranch"),
            (std::set<std::string>{"LLR Freestanding PoH", "LLR Talons Chickens"}));
}

TEST(OcarinaGoMode, AnItemIsNeverBehindItself) {
  REQUIRE_SHARED();
  const Json yes = Player("01_default", {"Mirror Shield"})
                       .knowing(R"({"items": ["Mirror Shield"], "in": ["Spirit Temple"]})");
  EXPECT_EQ(yes["verdict"], "yes");
  EXPECT_THAT(yes["noSeeds"].dump(), HasSubstr("Mirror Shield out of reach"));
}

TEST(OcarinaGoMode, InterchangeableItemsMayLieEitherWayRound) {
  REQUIRE_SHARED();
  const Player archer("01_default", {"Bow", "Stone of Agony"});
  const std::string oneOutOfReach = R"("in": ["KF Storms Grotto Chest", "KF Kokiri Sword Chest"]})";
  EXPECT_EQ(archer.verdict(R"({"items": ["Bow"], )" + oneOutOfReach), "no");
  EXPECT_EQ(archer.verdict(R"({"items": ["Bow", "Bow"], )" + oneOutOfReach), "yes");

  const Player climber("01_default", {"Progressive Hookshot"});
  const std::string twoRegions = R"("in": ["Lon Lon Ranch", "Kokiri Forest"]})";
  EXPECT_EQ(climber.verdict(R"({"items": {"Progressive Hookshot": 1}, )" + twoRegions), "no");
  EXPECT_EQ(climber.verdict(R"({"items": {"Progressive Hookshot": 2}, )" + twoRegions), "yes");
}

TEST(OcarinaGoMode, AnyTwentyOfTheThirtyTriforcePiecesWillDo) {
  REQUIRE_SHARED();
  Player player("08_triforce_20_of_30", {"Triforce Piece", "Stone of Agony"});
  player.query["items"]["Triforce Piece"] = 15;
  // One chest of the forest is out of reach, and both of the ranch are within it.
  const auto hints = [](int inForest) {
    return R"({"items": {"Triforce Piece": 2}, "in": ["Lon Lon Ranch"]},
              {"in": ["Kokiri Forest"], "items": {"Triforce Piece": )" +
           std::to_string(inForest) + "}}";
  };
  EXPECT_EQ(player.verdict(hints(4)), "yes");
  const Json no = player.knowing(hints(3));
  EXPECT_EQ(no["counterexample"]["KF Storms Grotto Chest"], "Triforce Piece");
}

TEST(OcarinaGoMode, TheOtherAgeNeedsAWayToTravelInTimeFirst) {
  REQUIRE_SHARED();
  for (const std::string start : {"child", "adult"}) {
    const bool child = start == "child";
    Player player("09_triforce_7_of_8_keysy", {"Triforce Piece", "Song of Time"});
    player.query["seed"]["randomized_settings"]["starting_age"] = start;
    player.query["items"].update({{"Triforce Piece", 6}, {"Ocarina", 1}});
    const Json piece = {{"items", {"Triforce Piece"}},
                        {"in", {child ? "Kak Anju as Adult" : "KF Kokiri Sword Chest"}}};
    const Json song = {{"items", {"Song of Time"}},
                       {"in", {child ? "Song from Saria" : "Song from Windmill"}}};
    EXPECT_EQ(player.verdict(piece.dump()), "no") << start;
    const Json route = player.knowing(piece.dump() + "," + song.dump())["route"];
    const std::size_t travel = firstStep(route, "sets", {"Time Travel"});
    ASSERT_LT(travel, route.size()) << start;
    EXPECT_GT(firstStep(route, "age", child ? "adult" : "child"), travel);
    EXPECT_NE(route.back()["age"], start);
  }
}

TEST(OcarinaGoMode, ATimeOfDayNeedsAWayToWhereTimePasses) {
  REQUIRE_SHARED();
  // Its spawns are shuffled, so the logic checks the time of day.
  Player player("03_scrub_tournament", {"Light Arrows", "Suns Song"});
  const std::string atTheDog = R"({"items": ["Light Arrows"], "in": ["Market Lost Dog"]})";
  const std::string atDampe =
      R"({"items": ["Light Arrows"], "in": ["Graveyard Dampe Gravedigging Tour"]})";
  const Json route = player.knowing(atDampe)["route"];
  EXPECT_LT(firstStep(route, "strat", "Wait for night"),
            firstStep(route, "collects", {"Light Arrows"}));

  // With the child kept from every place where time passes, only the Sun's Song brings night.
  const Scenario scenario = ocarina().game().prepare({{}, {}, player.query["seed"], {}});
  for (const Step& step : scenario.world->steps) {
    const std::string& room = scenario.world->rooms[step.room].name;
    if (step.name == "Wait for night" && room != "Ganons Castle Grounds") {
      player.query["avoid"].push_back(room + "/Wait for night");
    }
  }
  EXPECT_EQ(player.knowing(atTheDog)["missing"][0]["items"].size(), 1U);
  player.query["items"]["Suns Song"] = 1;
  EXPECT_EQ(player.verdict(atTheDog), "yes");
  EXPECT_THAT([&] { player.knowing(atDampe); },
              ::testing::ThrowsMessage<InputError>(HasSubstr("contradictory")));
}

TEST(OcarinaGoMode, ARequiredItemNeedNotBeNamed) {
  REQUIRE_SHARED();
  Player player("01_default", {"Light Arrows"});
  const std::string hint = R"({"required": true, "in": ["Lon Lon Ranch"]})";
  EXPECT_EQ(player.verdict(hint), "yes");
  player.query["items"].erase("Mirror Shield");
  EXPECT_EQ(player.verdict(hint), "no");
}

/// Tries every placement of two items, each at one of its own locations.
std::string verdictByEnumeration(const Json& query, const std::vector<std::string>& items,
                                 const std::vector<std::vector<LocationId>>& places) {
  const Question question = TypedQuery::read({query}, ocarina().game()).question;
  const Shuffle& shuffle = *question.scenario.shuffle;
  const auto beatable = [&](LocationId first, LocationId second, bool withTheRest) {
    Problem problem = question.problemFor(Goal::beating(question).targets);
    problem.pickups = true;
    for (const LocationId location : problem.placement.ids()) {
      if (shuffle.known.contains(location) || shuffle.free.contains(problem.placement[location]))
        continue;
      const ItemId item = std::exchange(problem.placement[location], kNo<ItemId>);
      if (withTheRest) problem.progress.addItem(question.world(), item);
    }
    for (const std::size_t at : {0U, 1U}) {
      const ItemId item = problem.placement[at == 0 ? first : second] =
          question.names().equipment(items[at]);
      if (withTheRest) problem.progress.addItem(question.world(), item, -1);
    }
    Effort effort{.certify = false};
    return isYes(guess(problem, effort, {.trim = false}));
  };
  std::string verdict = "contradictory";
  for (const LocationId first : places[0]) {
    for (const LocationId second : places[1]) {
      if (first == second || !beatable(first, second, true)) continue;
      if (!beatable(first, second, false)) return "no";
      verdict = "yes";
    }
  }
  return verdict;
}

TEST(OcarinaGoMode, AgreesWithTryingEveryPlacement) {
  REQUIRE_SHARED();
  std::vector<std::string> majors = {
      "Megaton Hammer", "Hover Boots", "Iron Boots",    "Bow",      "Dins Fire",
      "Mirror Shield",  "Bomb Bag",    "Lens of Truth", "Boomerang"};
  const Json log = logOf("01_default");
  const Scenario scenario = ocarina().game().prepare({{}, {}, logPath("01_default"), {}});
  std::vector<LocationId> open =
      scenario.shuffle->homes[scenario.names->equipment("Bow")].members();
  std::erase_if(open, [&](LocationId at) {
    return scenario.shuffle->known.contains(at) ||
           scenario.shuffle->free.contains(scenario.placement[at]);
  });
  std::mt19937 random(7);
  std::map<std::string, int> verdicts;
  for (int trial = 0; trial < 40; ++trial) {
    std::ranges::shuffle(majors, random);
    Json query = {{"ask", "go-mode"},
                  {"seed", logPath("01_default")},
                  {"items", itemsBut(log, {majors[0], majors[1]})}};
    std::vector<std::vector<LocationId>> places(2);
    for (const std::size_t at : {0U, 1U}) {
      std::sample(open.begin(), open.end(), std::back_inserter(places[at]), 3, random);
      Json hint = {{"items", {majors[at]}}};
      for (const LocationId location : places[at])
        hint["in"].push_back(scenario.world->nameOf(location));
      query["knowledge"].push_back(hint);
    }
    const std::string expected = verdictByEnumeration(query, majors, places);
    ++verdicts[expected];
    if (expected == "contradictory") {
      EXPECT_THROW(ask(ocarina(), query), InputError);
    } else {
      EXPECT_EQ(ask(ocarina(), query)["verdict"], expected) << query["knowledge"];
    }
  }
  EXPECT_GE(verdicts["yes"], 5);
  EXPECT_GE(verdicts["no"], 5);
}

}  // namespace
}  // namespace smtroid::testing

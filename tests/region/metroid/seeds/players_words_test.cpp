// The names that players use, where the data has others.
#include "tests/region/metroid/seeds/seed_support.h"

namespace smtroid::testing {
namespace {

TEST(PlayersWords, NameALocationAsVariaDoes) {
  const Json seed = {{"placement", {{"Missile (Crateria moat)", "Ice"}}}};
  EXPECT_EQ(itemAt(planet().game().prepare({{}, {}, seed, {}}), "Causeway"), "Ice");
  const Json query = {{"from", "Meadow/Ship"}, {"to", "missile crateria moat"}};
  EXPECT_EQ(verdict(planet(), query, "{}"), "no");
  EXPECT_EQ(verdict(planet(), query, R"({"items": ["Grapple"]})"), "yes");
}

TEST(PlayersWords, NameAFlagByItsBoss) {
  const Json query = {{"from", "Lair"}, {"to", "Wardrobe/Door"}};
  EXPECT_EQ(verdict(planet(), query, R"({"flags": ["Kraid"]})"), "yes");
  EXPECT_EQ(verdict(planet(), query, R"({"flags": ["defeated kraid"]})"), "yes");
  EXPECT_EQ(verdict(planet(), query, R"({"flags": ["Mother Brain"]})"), "no");
}

TEST(PlayersWords, StartAtTheHubOfARoomAndSayWhich) {
  const auto ran =
      run({"reach", "Guard Post/Right Door", "--from", "Guard Post", "--data", kPlanet});
  EXPECT_EQ(ran.status, 0) << ran.errors;
  EXPECT_THAT(ran.out, HasSubstr("Guard Post/Left Door (the room's hub)"));
}

TEST(PlayersWords, HoldInTheRealGame) {
  REQUIRE_GAME_DATA();
  const Scenario scenario = wholeGame().prepare({});
  const WorldNames& names = *scenario.names;
  const Json table = readUserJson(sourcePath("region/metroid/tables/varia_locations.json"));
  for (const auto& room : table["rooms"].items()) {
    for (const auto& node : room.value().items()) {
      EXPECT_EQ(names.location(node.value()),
                names.location({std::stoi(room.key()), std::stoi(node.key())}))
          << node.value();
    }
  }
  EXPECT_EQ(names.flag("Kraid"), names.flag("f_DefeatedKraid"));
  EXPECT_EQ(scenario.world->nameOf(names.place("Business Center", WorldNames::Prefer::Hub)),
            "Business Center/Main Junction");
}

}  // namespace
}  // namespace smtroid::testing

// `go-mode` as a user meets it, on the demo world. There, at tier Basic, the items come in the
// order Morph, Missile, Bombs, Super, HiJump, PowerBomb, Varia.
#include <gmock/gmock.h>

#include "region/io/data_folder.h"
#include "region/support/error.h"
#include "tests/support/asking.h"
#include "tests/support/paths.h"

namespace smtroid::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::ThrowsMessage;

/// All that it takes but Varia.
const std::string kLate =
    R"("items": ["Morph", "Missile", "Bombs", "Super", "HiJump", "PowerBomb"])";

Json goMode(const std::string& keys) {
  return ask(checkerFor({std::string(kDemoData)}),
             parseUserJson(R"({"ask": "go-mode", "skill": "basic", )" + keys + "}"));
}

Json knowing(const std::string& knowledge, const std::string& keys = kLate) {
  return goMode(keys + R"(, "knowledge": [)" + knowledge + "]");
}

void expectRefused(const std::string& knowledge, const std::string& cause,
                   const std::string& keys = kLate) {
  EXPECT_THAT([&] { knowing(knowledge, keys); }, ThrowsMessage<InputError>(HasSubstr(cause)));
}

TEST(GoMode, HeldPicksNothingUp) {
  Json result = knowing(R"({"items": ["Varia"], "in": ["Cooling Chamber"]})",
                        kLate + R"(, "definition": "held")");
  EXPECT_EQ(result["verdict"], "no");
  EXPECT_TRUE(result.contains("proof"));
  EXPECT_EQ(result["missing"], parseUserJson(R"([{"items": {"Varia": 1}}])"));
  EXPECT_EQ(result["missingIsFewest"], true);
}

TEST(GoMode, FreeItemsArePickedUpWhereTheSeedHasThem) {
  const std::string keys = kLate + R"(, "definition": "held", "free": ["Varia"])";
  EXPECT_EQ(goMode(keys)["verdict"], "yes");
  EXPECT_EQ(goMode(keys + R"(, "avoid": ["Cooling Chamber"])")["verdict"], "no");
}

TEST(GoMode, YesSaysWhatToFetchAndLeavesOutWhatIsNotNeeded) {
  Json result = knowing(R"({"items": ["Varia"], "in": ["Supply Closet", "Antenna Hut/Item"]},
                                 {"items": ["ETank"], "in": ["Caverns"]})");
  ASSERT_EQ(result["verdict"], "yes");
  ASSERT_EQ(result["fetch"].size(), 1);
  EXPECT_EQ(result["fetch"][0]["item"], "Varia");
  EXPECT_EQ(result["fetch"][0]["in"].size(), 3);
  EXPECT_EQ(result["plan"].size(), 1);
  EXPECT_FALSE(result["route"].empty());
}

TEST(GoMode, NoGivesThePlacementThatDefeatsThePlayer) {
  Json result = knowing(R"({"items": ["Varia"], "in": ["Antenna Hut", "Crash Site"]})",
                        R"("items": ["Morph"])");
  ASSERT_EQ(result["verdict"], "no");
  EXPECT_EQ(result["counterexample"].size(), 1);
  Json items = result["missing"][0]["items"];
  EXPECT_FALSE(items.contains("Varia"));
  items["Morph"] = items.value("Morph", 0) + 1;
  EXPECT_EQ(knowing(R"({"items": ["Varia"], "in": ["Antenna Hut", "Crash Site"]})",
                    R"("items": )" + items.dump())["verdict"],
            "yes");
}

TEST(GoMode, APlacementThatLocksAnItemBehindItselfDoesNotCount) {
  const std::string keys =
      R"("items": ["Morph", "Missile", "Bombs", "HiJump", "PowerBomb", "Varia"])";
  Json result = knowing(R"({"items": ["Super"], "in": ["Antenna Hut", "Foundry"]})", keys);
  EXPECT_EQ(result["verdict"], "yes");
  EXPECT_EQ(result["fetch"][0]["in"], Json::array({"Antenna Hut/Item"}));
  EXPECT_EQ(result["noSeeds"].size(), 1);
  expectRefused(R"({"items": ["Super"], "in": ["Foundry"]})", "Super out of reach", keys);
}

TEST(GoMode, ARequiredItemCountsAsKnown) {
  const std::string required = R"({"required": true, "in": ["Supply Closet"]})";
  Json result = knowing(required);
  EXPECT_EQ(result["verdict"], "yes");
  EXPECT_EQ(result["fetch"][0]["required"], true);
  EXPECT_EQ(knowing(required, R"("items": ["Morph"])")["verdict"], "no");
  expectRefused(required, "can be replaced", R"("items": "all")");
}

TEST(GoMode, AHintThatAFindExplainsSaysNoMore) {
  const std::string keys = R"("items": ["Morph", "Missile", "Bombs", "HiJump", "PowerBomb"],
      "seed": {"placement": {"Crash Site/Cliff Item": "Super", "Fungus Gallery": "PowerBomb"}},
      "collected": ["Crash Site/Cliff Item"])";
  EXPECT_EQ(knowing(R"({"required": true, "in": ["Surface"]})", keys)["verdict"], "no");
  EXPECT_EQ(knowing(R"({"required": true, "in": ["Supply Closet"]})", keys)["verdict"], "yes");
  EXPECT_EQ(knowing(R"({"items": ["Super", "Varia"], "in": ["Surface"]})", keys)["verdict"], "yes");
}

TEST(GoMode, TheSameHintTwiceIsNoSecondItem) {
  const std::string hint = R"({"items": ["Varia"], "in": ["Surface"]})";
  EXPECT_EQ(knowing(hint + "," + hint)["verdict"], "yes");
}

TEST(GoMode, GoalsOfSomeOutOfSeveral) {
  const std::string keys = R"("items": ["Morph"], "rules": {"goal": {"or": [
      {"and": ["Varia", "Super"]}, {"and": ["Varia", "HiJump"]}, {"and": ["Super", "HiJump"]}]}})";
  const std::string in = R"("in": ["Antenna Hut", "Supply Closet/Tunnel Item"]})";
  EXPECT_EQ(knowing(R"({"items": ["Varia", "HiJump"], )" + in, keys)["verdict"], "yes");
  Json one = knowing(R"({"items": ["Varia"], )" + in, keys);
  EXPECT_EQ(one["verdict"], "no");
  EXPECT_EQ(one["missing"][0]["items"].size(), 1);
}

TEST(GoMode, NothingElseOfTheSeedSwaysTheAnswer) {
  const std::string shuffled = R"(, "seed": {"placement": {
      "Cooling Chamber/Item": "Morph", "Antenna Hut/Item": "Varia",
      "Sinkhole/Item": "Bombs", "Bomb Vault/Item": "ETank"}})";
  for (const std::string& keys : {kLate, std::string(R"("items": ["Morph"])")}) {
    for (const char* hint : {"", R"({"items": ["Varia"], "in": ["Surface"]})",
                             R"({"required": true, "in": ["Supply Closet"]})"}) {
      Json plain = knowing(hint, keys);
      Json other = knowing(hint, keys + shuffled);
      plain.erase("query");
      other.erase("query");
      EXPECT_EQ(plain, other) << hint;
    }
  }
}

TEST(GoMode, ContradictoryKnowledgeNamesItsCause) {
  expectRefused(R"({"items": ["Varia", "Varia"], "in": ["Surface"]})", "only 1 Varia");
  expectRefused(R"({"items": ["Varia", "Super"], "in": ["Antenna Hut"]})", "too few locations");
  expectRefused(R"({"items": ["Varia"], "in": ["Old Shaft"]})", "no item location");
  expectRefused(R"({"items": ["Varia"], "in": ["Surface"]}, {"items": ["Super"], "in": ["Caverns"]},
                   {"items": ["Varia"], "in": ["Foundry"]})",
                "entry 3 puts Varia in Foundry, but with entry 1 there");
  expectRefused(R"({"items": ["Morph"], "in": ["Caverns"]})", "no Morph",
                R"("collected": ["Antenna Hut/Item"])");
}

TEST(GoMode, BadKnowledgeNamesItsEntry) {
  expectRefused(R"({"items": ["Varia"], "in": ["Cavern"]})", "Caverns");
  expectRefused(R"({"items": ["Varya"], "in": ["Caverns"]})", "knowledge: entry 1: items");
  expectRefused(R"({"items": ["Varia"]})", R"("in" is missing)");
  expectRefused(R"({"in": ["Caverns"]})", "give either");
  expectRefused(R"({"items": ["Varia"], "required": true, "in": ["Caverns"]})", "give either");
  expectRefused("", "definition", R"("definition": "hold")");
}

std::string shown(const std::string& items, const std::string& spoilers,
                  const std::string& format = "text") {
  return run({"go-mode", "--data", std::string(kDemoData), "--skill", "basic", "--items", items,
              "--knowledge", R"([{"required": true, "in": ["Supply Closet"]}])", "--spoilers",
              spoilers, "--format", format})
      .out;
}

TEST(GoMode, HonoursSpoilers) {
  const std::string late = "Morph,Missile,Bombs,Super,HiJump,PowerBomb";
  EXPECT_THAT(shown(late, "all"), HasSubstr("Varia"));
  EXPECT_THAT(shown("Morph", "all"), HasSubstr("Varia"));
  for (const char* format : {"text", "json"}) {
    EXPECT_THAT(shown(late, "places", format), HasSubstr("Tunnel Item"));
    EXPECT_THAT(shown(late, "places", format), Not(HasSubstr("Varia")));
    EXPECT_THAT(shown("Morph", "places", format), Not(HasSubstr("Varia")));
    EXPECT_THAT(shown(late, "none", format), Not(HasSubstr("Tunnel Item")));
  }
}

TEST(GoMode, ATimeoutIsUnknown) {
  REQUIRE_GAME_DATA();
  const auto result =
      run({"go-mode", "--data", gameDataPath(), "--items", "all", "--timeout", "0.001"});
  EXPECT_EQ(result.status, 3) << result.out << result.errors;
}

}  // namespace
}  // namespace smtroid::testing

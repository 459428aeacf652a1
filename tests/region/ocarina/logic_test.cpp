// The format of Ocarina of Time's logic files, on worlds of a few regions.
#include <gmock/gmock.h>

#include <random>

#include "queries/checker.h"
#include "region/support/error.h"
#include "tests/support/asking.h"
#include "tests/support/paths.h"

namespace smtroid::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

const std::string kHelpers = R"j({
  # A comment, with a " in it.
  "is_child": "age == 'child'", "is_adult": "age == 'adult'",
  "can_play(song)": "Ocarina and song and has_all_notes_for_song(song)",
  "Bombs": "Bomb_Bag",
  "can_use(item)": "(item == Bow and is_adult and item)  # A comment in a rule.
                    or (item == Slingshot and is_child and item)")j";

Checker logicOf(const std::string& regions, const std::string& helpers = "", Limits limits = {}) {
  return Checker({DataFolder::of("logic", {{"LogicHelpers.json", kHelpers + helpers + "}"},
                                           {"World/Overworld.json", "[" + regions + "]"}})},
                 limits);
}

/// A root that the child can leave, by the rule, for the region Goal.
std::string behind(const std::string& rule) {
  return R"j({"region_name": "Root", "exits": {"Yard": "is_child or Time_Travel"}},
             {"region_name": "Goal"}, {"region_name": "Yard", "exits": {"Goal": ")j" +
         rule + "\"}}";
}

std::string reach(Checker& checker, const std::string& keys, const Json& to = "Goal") {
  Json query = parseUserJson("{" + keys + "}");
  query.update({{"ask", "reach"}, {"to", to}});
  return ask(checker, query)["verdict"];
}

bool passes(const std::string& rule, const std::string& keys = "") {
  Checker checker = logicOf(behind(rule));
  const std::string verdict = reach(checker, keys);
  EXPECT_NE(verdict, "unknown") << rule;
  return verdict == "yes";
}

void expectRefused(const std::string& regions, const std::string& cause,
                   const std::string& helpers = "") {
  EXPECT_THAT(
      [&] {
        Checker checker = logicOf(regions, helpers);
        reach(checker, "");
      },
      ThrowsMessage<InputError>(HasSubstr(cause)));
}

TEST(OcarinaRules, HelpersAreMacrosAndQuotesBypassThem) {
  EXPECT_TRUE(passes("can_use(Slingshot)", R"("items": ["Slingshot"])"));
  EXPECT_FALSE(passes("can_use(Bow)", R"("items": ["Bow"])"));
  EXPECT_TRUE(passes("can_use(Bow)", R"("items": ["Bow", "Time Travel"])"));
  EXPECT_TRUE(passes("Bombs", R"("items": ["Bomb Bag"])"));
  EXPECT_FALSE(passes("'Bombs'", R"("items": ["Bomb Bag"])"));
}

TEST(OcarinaRules, AnyLineEndingEndsAComment) {
  for (const std::string ending : {"\n", "\r\n", "\r"})
    EXPECT_TRUE(passes("False # or else" + ending + "or True"));
}

TEST(OcarinaRules, ItemsMayHavePlayersNames) {
  EXPECT_TRUE(passes("Progressive_Hookshot and Bow", R"("items": ["hookshot", "Fairy Bow"])"));
  EXPECT_FALSE(passes("(Progressive_Hookshot, 2)", R"("items": ["Hookshot"])"));
}

TEST(OcarinaRules, AHeldItemIsNotPickedUpAgainInGoMode) {
  // Each of the two chests holds a small key in the original game.
  const auto verdict = [](int needed, int held, const std::string& toSecond = "True") {
    const std::string key = "Small Key (Forest Temple)";
    Checker checker = logicOf(R"j({"region_name": "Root", "locations": {
        "Forest Temple First Room Chest": "True", "Forest Temple First Stalfos Chest": ")j" +
                              toSecond + R"j(", "Ganon": "(Small_Key_Forest_Temple, )j" +
                              std::to_string(needed) + R"j()"}})j");
    return ask(
        checker,
        Json{{"ask", "go-mode"}, {"definition", "held"}, {"items", {{key, held}}}})["verdict"];
  };
  EXPECT_EQ(verdict(2, 0), "yes");
  EXPECT_EQ(verdict(2, 1), "yes");
  EXPECT_EQ(verdict(3, 1), "no");
  EXPECT_EQ(verdict(3, 2), "no");
  // The held key can only be the first, so it does not open the way to the second.
  EXPECT_EQ(verdict(2, 1, "(Small_Key_Forest_Temple, 2)"), "no");
  EXPECT_EQ(verdict(2, 1, "Small_Key_Forest_Temple"), "yes");
}

TEST(OcarinaRules, AHeldKeyIsNotPickedUpAgainInEitherLayout) {
  const auto verdict = [](int needed, const std::string& shuffle) {
    const auto layout = [&](const std::string& chest) {
      return R"j([{"region_name": "Lobby", "dungeon": "Forest Temple", "locations": {")j" + chest +
             R"j(": "True"}, "exits": {"Top": "(Small_Key_Forest_Temple, )j" +
             std::to_string(needed) + R"j()"}}])j";
    };
    Checker checker({DataFolder::of(
        "logic", {{"LogicHelpers.json", "{}"},
                  {"World/Overworld.json", R"([{"region_name": "Root", "exits": {"Lobby": "True"}},
                      {"region_name": "Top", "locations": {"Ganon": "True"}}])"},
                  {"World/Forest Temple.json", layout("Forest Temple First Room Chest")},
                  {"World/Forest Temple MQ.json", layout("Forest Temple MQ Wolfos Chest")}})});
    Json query = parseUserJson(R"j({"ask": "go-mode", "items": ["Small Key (Forest Temple)"],
        "definition": "held",
        "seed": {"settings": {"mq_dungeons_mode": "count", "mq_dungeons_count": 1}}})j");
    query["seed"]["settings"]["shuffle_smallkeys"] = shuffle;
    return ask(checker, query)["verdict"];
  };
  for (const std::string shuffle : {"vanilla", "dungeon"}) {
    EXPECT_EQ(verdict(1, shuffle), "yes");
    EXPECT_EQ(verdict(2, shuffle), "no");
  }
}

TEST(OcarinaRules, ValuesOfDifferentTypesAreUnequal) {
  EXPECT_FALSE(passes("shuffle_overworld_entrances == 'off'"));
  EXPECT_TRUE(passes("chicken_count < 8 and not open_door_of_time and bridge != 'open'"));
  EXPECT_TRUE(passes("'Deku Tree' in dungeon_shortcuts",
                     R"("seed": {"settings": {"dungeon_shortcuts_choice": "all"}})"));
}

TEST(OcarinaRules, OnePickupCanCountAsSeveral) {
  const std::string ring = R"j("items": ["Small Key Ring (Fire Temple)"])j";
  EXPECT_TRUE(passes("(Small_Key_Fire_Temple, 11)", ring));
  EXPECT_FALSE(passes("(Small_Key_Fire_Temple, 12)", ring));
  EXPECT_FALSE(passes("Boss_Key_Fire_Temple", ring));
  EXPECT_TRUE(passes("Boss_Key_Fire_Temple",
                     ring + R"(, "seed": {"settings": {"keyring_give_bk": true}})"));
  EXPECT_TRUE(passes("has_hearts(6)", R"("items": {"Heart Container": 2, "Piece of Heart": 4})"));
  EXPECT_FALSE(passes("has_hearts(6)", R"("items": {"Heart Container": 1, "Piece of Heart": 7})"));
  const std::string rewards = R"("items": ["Goron Ruby", "Fire Medallion", "Light Medallion"])";
  EXPECT_TRUE(passes("has_dungeon_rewards(3) and has_medallions(2)", rewards));
  EXPECT_FALSE(passes("has_stones(2) or has_medallions(3)", rewards));
  EXPECT_FALSE(passes("has_medallions(2)", R"("items": {"Fire Medallion": 2})"));
  EXPECT_FALSE(passes("has_bottle", R"("items": ["Rutos Letter", "Bottle with Big Poe"])"));
  EXPECT_TRUE(passes("has_bottle", R"("items": {"Rutos Letter": 2})"));
}

TEST(OcarinaRules, TricksComeFromTheSeedOrTheSkill) {
  const std::string seed = R"("seed": {"settings": {"allowed_tricks": ["logic_jump"]}})";
  EXPECT_FALSE(passes("logic_jump"));
  EXPECT_TRUE(passes("logic_jump", seed));
  EXPECT_TRUE(passes("logic_jump", R"("skill": "all")"));
  EXPECT_FALSE(passes("logic_jump", seed + R"(, "skill": {"without": ["jump"]})"));
}

TEST(OcarinaRules, EitherAgeMayDoWhatHereAsksFor) {
  const std::string bean = "is_adult and here(is_child and Magic_Bean)";
  EXPECT_TRUE(passes(bean, R"("items": ["Magic Bean Pack", "Time Travel"])"));
  EXPECT_FALSE(passes(bean, R"("items": ["Time Travel"])"));
  EXPECT_FALSE(passes("at('Goal', True)"));
}

TEST(OcarinaRules, AnOpenSettingMustAllowItWhateverItIs) {
  const std::string rule = "(bridge == 'stones' and Bow) or (bridge != 'stones' and Slingshot)";
  const std::string seed = R"("seed": {"settings": {"bridge": "random"}}, )";
  EXPECT_FALSE(passes(rule, seed + R"("items": ["Slingshot"])"));
  EXPECT_TRUE(passes(rule, seed + R"("items": ["Slingshot", "Bow"])"));
}

/// The child starts in a town where time stands still. The gate to the field opens to a Bow.
const std::string kTown = R"j(
  {"region_name": "Root", "exits": {"Town": "is_child"}},
  {"region_name": "Town", "exits": {"Field": "Bow", "Shop": "at_night", "Hut": "at_dampe_time",
                                    "Hill": "Slingshot", "Ganons Castle Grounds": "Boomerang"}},
  {"region_name": "Field", "time_passes": true, "exits": {"Lane": "at_day"}},
  {"region_name": "Lane", "exits": {"Cellar": "at_night"}},
  {"region_name": "Hill", "exits": {"Inn": "at_day"}},
  {"region_name": "Ganons Castle Grounds"}, {"region_name": "Inn"},
  {"region_name": "Cellar"}, {"region_name": "Shop"}, {"region_name": "Hut"})j";
const std::string kTimed =
    R"("seed": {"settings": {"spawn_positions": ["adult"]}, "locations": {}}, )";

TEST(OcarinaTime, IsCheckedOnlyWhereEntrancesAreShuffled) {
  Checker town = logicOf(kTown);
  EXPECT_EQ(reach(town, "", "Shop"), "yes");
  EXPECT_EQ(reach(town, kTimed, "Shop"), "no");
}

TEST(OcarinaTime, ComesFromWhereTimePassesByWayOfTheRoot) {
  for (const Engine engine : {Engine::Auto, Engine::Smt}) {
    Checker town = logicOf(kTown, "", {.engine = engine});
    EXPECT_EQ(reach(town, kTimed + R"("items": ["Bow"])", "Hut"), "yes");
    // The lane is entered by day, and then the day stays.
    EXPECT_EQ(reach(town, kTimed + R"("items": ["Bow"])", "Cellar"), "no");
  }
  Checker town = logicOf(kTown);
  const std::string castle = kTimed + R"("items": ["Boomerang", "Slingshot"])";
  EXPECT_EQ(reach(town, castle, "Hut"), "yes");
  EXPECT_EQ(reach(town, castle, "Inn"), "no");
  EXPECT_EQ(reach(town, castle, {{"at", "Hill"}, {"time", "night"}}), "yes");
  EXPECT_EQ(reach(town, castle, {{"at", "Hill"}, {"time", "day"}}), "no");
}

TEST(OcarinaTime, TheSunsSongBringsNightButNotDampe) {
  Checker town = logicOf(kTown);
  const std::string song = kTimed + R"("items": ["Ocarina", "Suns Song"])";
  EXPECT_EQ(reach(town, song, "Shop"), "yes");
  EXPECT_EQ(reach(town, song, {{"at", "Town"}, {"time", "day"}}), "yes");
  EXPECT_EQ(reach(town, song, "Hut"), "no");
}

TEST(OcarinaEntrances, ShortcutsAndBlueWarpsGoByTheDungeonThatHostsTheBoss) {
  Checker logic = logicOf(R"j(
    {"region_name": "Root", "exits": {"Deku Tree Before Boss": "True"}},
    {"region_name": "Deku Tree Before Boss", "exits": {"Queen Gohma Boss Room": "True"}},
    {"region_name": "Queen Gohma Boss Room"}, {"region_name": "Death Mountain"},
    {"region_name": "KF Outside Deku Tree"},
    {"region_name": "King Dodongo Boss Room",
     "exits": {"Death Mountain": "region_has_shortcuts('King Dodongo Boss Room')"}})j");
  const auto seed = [](const std::string& shortened) {
    return R"("seed": {"locations": {}, "settings": {"shuffle_bosses": "full", "dungeon_shortcuts": [")" +
           shortened + R"("]}, "entrances": {"Deku Tree Before Boss -> Queen Gohma Boss Room":
           {"region": "King Dodongo Boss Room", "from": "Dodongos Cavern Before Boss"}}})";
  };
  EXPECT_EQ(reach(logic, seed("Deku Tree"), "KF Outside Deku Tree"), "yes");
  EXPECT_EQ(reach(logic, seed("Deku Tree"), "Death Mountain"), "no");
  EXPECT_EQ(reach(logic, seed("Dodongos Cavern"), "KF Outside Deku Tree"), "no");
}

TEST(OcarinaStart, AStartThatCannotBeComeBackToIsLeftOnlyOnce) {
  Checker logic = logicOf(R"j(
    {"region_name": "Root", "exits": {"Goal": "'Left' and 'Right'", "Half": "'Left'"}},
    {"region_name": "Ledge", "exits": {"West": "True", "East": "True"}},
    {"region_name": "West", "events": {"Left": "True"}},
    {"region_name": "East", "events": {"Right": "True"}},
    {"region_name": "Goal"}, {"region_name": "Half"})j");
  EXPECT_EQ(reach(logic, R"("from": "Ledge")", "Half"), "yes");
  EXPECT_EQ(reach(logic, R"("from": "Ledge")", "Goal"), "no");
  EXPECT_EQ(reach(logic, R"("from": "Ledge", "return": true)", "West"), "no");
}

TEST(OcarinaFiles, ACheckoutKeepsThemUnderData) {
  const ScratchFolder folder;
  folder.write("data/LogicHelpers.json", kHelpers + "}");
  folder.write("data/World/Overworld.json",
               "\xEF\xBB\xBF[\r\n" + behind("is_child\r\n\tand True") + "]");
  const auto answer = run({"reach", "Goal", "--data", folder.path()});
  EXPECT_THAT(answer.out, HasSubstr("  child\n    Root -> Yard -> Goal\n")) << answer.errors;
}

TEST(OcarinaFiles, FaultsAreNamedWithTheirPlace) {
  expectRefused(behind("Bow and\\n"), "Overworld.json:2 (at /2/exits/Goal): expected a name");
  expectRefused(behind("Bow Slingshot"), R"(after "Bow", found "Slingshot")");
  expectRefused(behind("Slingshott"), "did you mean \"Slingshot\"");
  EXPECT_THAT(logicOf(behind("brige == 'open'")).game().warnings(),
              ::testing::Contains(HasSubstr("did you mean \"bridge\"")));
  expectRefused(behind("can_use(Bow, Bow)"), "takes 1 argument, and is given 2");
  expectRefused(behind("not Bow"), "applies only to settings");
  expectRefused(behind("(Bow, 99999999999)"), "a number up to 1000");
  expectRefused(behind("at('Yrad', True)"), "did you mean \"Yard\"");
  expectRefused(R"({"region_name": "Root", "exits": {"Gaol": "True"}})", "unknown region \"Gaol\"");
  expectRefused(R"({"region_name": "Root", "locations": {"New Chest": "True"}})", "version 8.2");
  expectRefused(R"({"region_name": "Root"}, {"region_name": "Root"})", "defined twice");
}

TEST(OcarinaFiles, NestingAndExpansionHaveLimits) {
  expectRefused(behind(std::string(100'000, '(')), "nested more than 60 deep");
  expectRefused(behind("loop"), "does one call itself?", R"(, "loop": "Bow and loop")");
  std::string doubling = R"j(, "h0(x)": "x")j";
  for (int level = 1; level <= 40; ++level) {
    const std::string inner = "h" + std::to_string(level - 1) + "(x and x)";
    doubling += ", \"h" + std::to_string(level) + "(x)\": \"" + inner + " and " + inner + "\"";
  }
  expectRefused(behind("h40(True)"), "expand to more than", doubling);
  expectRefused(behind("has_hearts(1000)"), "more than 50 hearts");
}

TEST(OcarinaFiles, AnyBytesGiveAnAnswerOrAnInputError) {
  const std::vector<std::string> pieces = {"(",
                                           ")",
                                           "[",
                                           "]",
                                           ",",
                                           " and ",
                                           " or ",
                                           "not ",
                                           " == ",
                                           " < ",
                                           " in ",
                                           "'",
                                           "Bow",
                                           "'Yard'",
                                           "3",
                                           "at(",
                                           "here(",
                                           "can_use(",
                                           "age",
                                           "at_night",
                                           "has_hearts(",
                                           "skipped_trials",
                                           "#",
                                           "\xFF",
                                           "\\\\",
                                           "\"",
                                           "\n",
                                           "dungeon_shortcuts",
                                           "region_has_shortcuts(",
                                           "True"};
  std::mt19937 random(11);
  int answered = 0;
  for (int trial = 0; trial < 3000; ++trial) {
    std::string rule;
    for (auto length = 1 + random() % 6; length > 0; --length)
      rule += pieces[random() % pieces.size()];
    try {
      Checker checker = logicOf(behind(rule));
      if (reach(checker, R"("certify": false)") == "unknown") {
        EXPECT_THAT(checker.game().warnings(), ::testing::Contains(HasSubstr("not understood")))
            << rule;
      }
      ++answered;
    } catch (const InputError& error) {
      EXPECT_THAT(error.what(), HasSubstr("Overworld.json")) << rule;
    }
  }
  EXPECT_GT(answered, 50);
}

}  // namespace
}  // namespace smtroid::testing

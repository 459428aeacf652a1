// `diff` and `audit` on invented logic in the format of the Ocarina of Time Randomizer.
#include <gmock/gmock.h>

#include <ostream>

#include "tests/support/lone_room.h"
#include "tests/support/shell.h"

namespace smtroid::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::MatchesRegex;
using ::testing::UnorderedElementsAreArray;

// The loft lies beyond the Hookshot, and only the nook leads back into it.
constexpr const char* kVillage = R"json({
  "LogicHelpers": {
    "is_child": "age == 'child'", "is_adult": "age == 'adult'",
    "can_use(item)": "item and ((item == Bow and is_adult) or (item == Slingshot and is_child))",
    "can_fall": "damage_multiplier != 'ohko' or Nayrus_Love"},
  "Overworld": {
    "Root": {"events": {"Gate Open": "open_kakariko == 'open' or Zeldas_Letter"},
             "exits": {"Green": "age == starting_age or Time_Travel"}},
    "Green": {"locations": {"Market Lost Dog": "True"},
              "exits": {"Yard": "'Gate Open'", "Loft": "Progressive_Hookshot", "Cave": "True"}},
    "Yard": {"locations": {"Kak Anju as Child": "can_use(Slingshot)"}},
    "Loft": {"exits": {"Nook": "can_fall or Progressive_Hookshot"}},
    "Nook": {"locations": {"LH Sun": "True"}, "exits": {"Loft": "True"}}},
  "Cave": {"Cave": {"locations": {"Deku Tree Map Chest": "Bomb_Bag"}}},
  "Cave MQ": {"Cave": {"locations": {"Deku Tree MQ Map Chest": "Bomb_Bag"}}}})json";

/// `patch` is merged into the files above, in which regions are keyed by their names.
std::string writeVillage(const ScratchFolder& folder, const std::string& name,
                         const Json& patch = Json::object()) {
  Json files = Json::parse(kVillage);
  files.merge_patch(patch);
  folder.write(name + "/LogicHelpers.json", files["LogicHelpers"].dump(1));
  files.erase("LogicHelpers");
  for (const auto& file : files.items()) {
    Json regions = Json::array();
    for (const auto& region : file.value().items()) {
      regions.emplace_back(region.value())["region_name"] = region.key();
    }
    folder.write(name + "/World/" + file.key() + ".json", regions.dump(1));
  }
  return folder.path(name);
}

Json withRule(const std::string& region, const char* type, const char* name,
              const std::string& rule) {
  Json patch;
  patch["Overworld"][region][type][name] = rule;
  return patch;
}

Json withDog(const std::string& rule) {
  return withRule("Green", "locations", "Market Lost Dog", rule);
}

Json diffOfVillages(const Json& before, const Json& after, const Words& flags = {}) {
  const ScratchFolder folder;
  Words words = {"diff", writeVillage(folder, "old", before), writeVillage(folder, "new", after),
                 "--format", "json"};
  words.insert(words.end(), flags.begin(), flags.end());
  const auto ran = run(words);
  EXPECT_LT(ran.status, 2) << ran.errors;
  return Json::parse(ran.out)["results"][0];
}

struct RuleRow {
  const char* name;
  std::string change;
  const char* before;
  const char* after;
};

std::ostream& operator<<(std::ostream& out, const RuleRow& row) { return out << row.name; }

const std::vector<RuleRow> kRuleRows = {
    {"PulledIntoAHelper", "equivalent", "Bow and (Nayrus_Love or damage_multiplier != 'ohko')",
     "Bow and can_fall"},
    {"Distributed", "equivalent", "Bow and (Ocarina or logic_hop)",
     "(Bow and Ocarina) or (logic_hop and Bow)"},
    {"DoneHereByTheOneWhoAsks", "equivalent", "here(plant_beans or Bow)",
     "here(plant_beans or Bow) or plant_beans"},
    {"DoneHereByTheOtherAge", "easier", "can_use(Bow)", "here(can_use(Bow))"},
    {"Brackets", "harder", "Bow or Ocarina and not warp_songs",
     "(Bow or Ocarina) and not warp_songs"},
    {"LowerCount", "easier", "(Gold_Skulltula_Token, 20)", "(Gold_Skulltula_Token, 10)"},
    {"CountOfASetting", "both", "(Gold_Skulltula_Token, 20)",
     "(Gold_Skulltula_Token, bridge_tokens)"},
    {"OneValueRulesOutAnother", "equivalent", "bridge == 'open'",
     "bridge == 'open' and bridge != 'stones'"},
    {"StonesByNameOrByCount", "equivalent", "has_stones(3)",
     "Kokiri_Emerald and Goron_Ruby and Zora_Sapphire"},
    {"AFraction", "equivalent", "bridge_tokens < 1.5", "bridge_tokens <= 1"},
    {"AnotherFraction", "harder", "0.25 < 0.5", "0.5 < 0.25"},
    {"AGlitchInGlitchlessLogic", "equivalent", "Bow", "Bow or glitch_hover"},
    {"ACallOfAnotherVersion", "harder", "Bow", "Bow and has_soul(Keese)"},
};

class DiffOfARule : public ::testing::TestWithParam<RuleRow> {};

TEST_P(DiffOfARule, IsThatForTheRuleAndForItsLocation) {
  const Json result = diffOfVillages(withDog(GetParam().before), withDog(GetParam().after));
  ASSERT_EQ(result["verdict"], "yes") << result;
  EXPECT_EQ(result["findings"][0]["change"], GetParam().change);
  EXPECT_EQ(result["findings"][0]["location"], "Market Lost Dog");
  if (GetParam().change == "equivalent") {
    EXPECT_EQ(result["findings"].size(), 1U);
    EXPECT_TRUE(result["findings"][0].contains("proof"));
  }
}

INSTANTIATE_TEST_SUITE_P(Rows, DiffOfARule, ::testing::ValuesIn(kRuleRows),
                         ::testing::PrintToStringParamName());

TEST(OcarinaDiff, TheWitnessIsTheSmallestAndNamesOnlyTheSettingsThatMatter) {
  const Json result =
      diffOfVillages(withDog("(warp_songs or Bow) and Ocarina"),
                     withDog("((warp_songs or Bow) and Ocarina) or (Bomb_Bag and Boomerang) or "
                             "(is_adult and logic_hop and bridge == 'open')"));
  const Json& finding = result["findings"][0];
  const Json& witness = finding["witnesses"][0];
  EXPECT_THAT(witness["items"], IsEmpty());
  EXPECT_THAT(witness["tech"], ElementsAre("logic_hop"));
  EXPECT_EQ(witness["age"], "adult");
  EXPECT_EQ(witness["settings"].dump(), R"({"bridge":"open"})");
  EXPECT_THAT(finding["strats"][0]["details"],
              ElementsAre("now also works with (Bomb_Bag and Boomerang)", HasSubstr("logic_hop")));
  EXPECT_EQ(result["reachability"]["change"], "easier");
  EXPECT_THAT(result["findings"][1]["gained"], ElementsAre("Market Lost Dog"));
}

TEST(OcarinaDiff, AChangeInAHelperCountsWhereItIsUsed) {
  const Json result = diffOfVillages(
      Json::object(), Json::parse(R"json({"LogicHelpers": {"can_use(item)": "item"}})json"));
  EXPECT_EQ(result["findings"][0]["location"], "Kak Anju as Child");
  EXPECT_EQ(result["findings"][0]["witnesses"][0]["age"], "adult");
  EXPECT_THAT(asString(result["findings"][0]["strats"][0]["details"][0]),
              HasSubstr("can_use: no longer needs"));
  EXPECT_THAT(result["findings"][1]["gained"], ElementsAre("Kak Anju as Child"));
}

TEST(OcarinaDiff, RulesCanDifferWhereTheWorldsDoNot) {
  const std::vector<std::pair<std::string, Json>> edits = {
      {"easier", withRule("Green", "exits", "Yard", "'Gate Open' or open_kakariko == 'open'")},
      {"harder", withRule("Loft", "exits", "Nook", "Progressive_Hookshot")}};
  for (const auto& [change, patch] : edits) {
    const Json result = diffOfVillages(Json::object(), patch);
    ASSERT_EQ(result["findings"].size(), 1U);
    EXPECT_EQ(result["findings"][0]["change"], change);
    EXPECT_EQ(result["reachability"]["change"], "equivalent");
    EXPECT_GT(result["reachability"]["proof"]["obligations"], 0);
  }
}

TEST(OcarinaDiff, ARegionThatIsSplitChangesNoLocation) {
  const Json result = diffOfVillages(Json::object(), Json::parse(R"json({"Overworld": {
      "Green": {"exits": {"Yard": null, "Porch": "'Gate Open'"}}, "Porch": {"exits": {"Yard": "True"}}}})json"));
  EXPECT_EQ(result["findings"][0]["strats"][0]["edit"], "removed");
  EXPECT_EQ(result["reachability"]["change"], "equivalent");
}

TEST(OcarinaDiff, AWayBackThatOnlyThoseWhoCameCanTakeChangesNoLocation) {
  const Json result = diffOfVillages(Json::object(), Json::parse(R"json({"Overworld": {
      "Nook": {"exits": {"Ledge": "True"}}, "Ledge": {"exits": {"Loft": "True", "Green": "True"}}}})json"));
  EXPECT_EQ(result["findings"][0]["change"], "easier");
  EXPECT_EQ(result["reachability"]["change"], "equivalent");
}

TEST(OcarinaDiff, ThePlayerWhoShowsItHasWhatItTakesToGetThere) {
  const Json result =
      diffOfVillages(withRule("Nook", "locations", "LH Sun", "Bow"),
                     withRule("Nook", "locations", "LH Sun", "Bow or not plant_beans"));
  EXPECT_THAT(result["findings"][1]["gained"], ElementsAre("LH Sun"));
  EXPECT_EQ(result["findings"][1]["witnesses"][0]["items"].dump(), R"({"Progressive Hookshot":1})");
}

TEST(OcarinaReview, NamesWhatThereWasNoTimeFor) {
  const ScratchFolder folder;
  const std::string old = writeVillage(folder, "old");
  const auto diff =
      run({"diff", old, writeVillage(folder, "new", withDog("Bow")), "--timeout", "0"});
  EXPECT_EQ(diff.status, 3);
  EXPECT_THAT(diff.out,
              AllOf(HasSubstr("now needs Bow"), HasSubstr("rules of Green: the time limit")));
  const auto audit = run({"audit", "--data", old, "--timeout", "0"});
  EXPECT_EQ(audit.status, 3);
  EXPECT_THAT(audit.out, HasSubstr("Overworld"));
}

TEST(OcarinaDiff, ALayoutIsAVariableUnlessTheSeedFixesIt) {
  const Json patch = Json::parse(
      R"({"Cave MQ": {"Cave": {"locations": {"Deku Tree MQ Map Chest": "Bomb_Bag and not plant_beans"}}}})");
  const auto changeWith = [&](const char* seed) {
    return diffOfVillages(Json::object(), patch, {"--seed", seed})["findings"][0];
  };
  EXPECT_EQ(changeWith(R"({"settings": {}})")["witnesses"][0]["settings"],
            Json::parse(R"({"mq_dungeons_specific": ["Cave"], "plant_beans": true})"));
  EXPECT_EQ(changeWith(R"({"settings": {"plant_beans": false}})")["change"], "equivalent");
  EXPECT_EQ(changeWith(R"({"settings": {}, "dungeons": {"Cave": "vanilla"}})")["change"],
            "equivalent");
}

TEST(OcarinaDiff, ItsProofsHoldForOtherSolvers) {
  const ScratchFolder folder;
  writeVillage(folder, "old");
  writeVillage(folder, "new", withRule("Loft", "exits", "Nook", "Progressive_Hookshot"));
  const auto ran = shell(folder.path(),
                         "smtroid diff old new --proof p.smt2 >/dev/null; z3 p.smt2; cvc5 p.smt2");
  EXPECT_THAT(ran.out, MatchesRegex("(unsat\n){2,}")) << ran.errors;
}

TEST(OcarinaDiff, BadInputIsNamed) {
  const ScratchFolder folder;
  const std::string old = writeVillage(folder, "old");
  const std::vector<std::pair<Words, std::string>> causes = {
      {{"diff", old, writeVillage(folder, "a", withDog("Bow and"))}, "Overworld.json:"},
      {{"diff", old, writeVillage(folder, "b", {{"LogicHelpers", {{"can_fall", "can_fall"}}}})},
       "call itself"},
      {{"diff", old, old, "--seed", R"({"bridge": "open"})"}, R"(no "settings")"},
      {{"diff", old, "builtin:demo"}, "another game's logic"}};
  for (const auto& [words, cause] : causes) {
    const auto ran = run(words);
    EXPECT_EQ(ran.status, 2) << cause;
    EXPECT_THAT(ran.errors, HasSubstr(cause));
  }
}

TEST(OcarinaAudit, FindsEachFaultAndNothingElse) {
  const std::vector<std::pair<Json, std::vector<std::string>>> rows = {
      {Json::object(), {}},
      {withDog("False"), {}},
      {withDog("not_ohko or Boww"),
       {"dangling-reference warning Market Lost Dog",
        "dangling-reference warning Market Lost Dog"}},
      {withRule("Green", "exits", "Yrad", "True"), {"dangling-reference error Yrad"}},
      {withDog("is_child and can_use(Bow)"), {"dead-strat error Market Lost Dog"}},
      {withDog("is_child and (can_use(Bow) or Bomb_Bag)"), {"dead-branch warning Market Lost Dog"}},
      {withDog("Bow or (Bow and Bomb_Bag)"), {"dead-branch note Market Lost Dog"}},
      {withRule("Yard", "events", "Bell Rung", "'Bell Rung' and Bow"),
       {"flag-never-set warning Bell Rung"}},
      {withRule("Attic", "exits", "Green", "True"), {"unreachable-region note"}},
      {withRule("Attic", "events", "Bell Rung", "True"), {"unreachable-region warning"}},
      {Json::parse(
           R"({"Overworld": {"Green": {"exits": {"Cave": "is_adult"}}}, "Cave": {"Cave": {"events": {"Echo": "is_child"}}}})"),
       {"flag-never-set note Echo"}}};
  for (const auto& [patch, expected] : rows) {
    const ScratchFolder folder;
    EXPECT_THAT(outlinesOf(findingsOf({"audit", "--data", writeVillage(folder, "data", patch)})),
                UnorderedElementsAreArray(expected))
        << patch;
  }
}

TEST(OcarinaAudit, ARuleThatDoesNotParseIsAFindingAndIsNotSettled) {
  const ScratchFolder folder;
  const auto ran = run({"audit", "--data", writeVillage(folder, "data", withDog("Bow and"))});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.out, AllOf(HasSubstr("[malformed]"), HasSubstr("but 1 part is not settled")));
}

TEST(OcarinaAudit, TheCodeOfACheckoutSaysWhatIsDefined) {
  const ScratchFolder folder;
  writeVillage(folder, "checkout/data", withDog("Skates and rink_is_open and logic_glide"));
  folder.write(
      "checkout/ItemList.py",
      "items = {'Skates': 1, 'Bow': 1, 'Slingshot': 1, 'Nayrus Love': 1, 'Zeldas Letter': 1,\n"
      "'Time Travel': 1, 'Progressive Hookshot': 1, 'Bomb Bag': 1}");
  folder.write(
      "checkout/LocationList.py",
      R"(["Market Lost Dog", "Kak Anju as Child", "LH Sum", "Deku Tree Map Chest", "Deku Tree MQ Map Chest"])");
  folder.write("checkout/SettingsList.py",
               "rink_is_open = damage_multiplier = open_kakariko = Checkbutton()");
  const Json findings = findingsOf({"audit", "--data", folder.path("checkout")});
  EXPECT_THAT(outlinesOf(findings), ElementsAre("dangling-reference error Market Lost Dog",
                                                "dangling-reference error LH Sun"));
  EXPECT_THAT(asString(findings[0]["message"]), HasSubstr("logic_glide"));
}

}  // namespace
}  // namespace smtroid::testing

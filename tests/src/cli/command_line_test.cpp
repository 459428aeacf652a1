// The program as a user meets it, on the demo world: flags, exit statuses and both formats.
#include <gmock/gmock.h>

#include <set>

#include "src/cli/commands/commands.h"
#include "tests/support/paths.h"
#include "tests/support/shell.h"

namespace smtroid::testing {
namespace {

using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

Run onDemo(Words words) {
  words.insert(words.end(), {"--data", std::string(kDemoData)});
  return run(words);
}

Json resultsOf(Words words) {
  words.insert(words.end(), {"--format", "json"});
  const Run ran = onDemo(words);
  EXPECT_EQ(ran.status, 0) << ran.errors;
  const Json document = Json::parse(ran.out);
  EXPECT_EQ(document["schema"], 1);
  return document["results"];
}

TEST(ExitStatuses, AnAnswerIsZeroEvenIfItIsNo) {
  EXPECT_EQ(onDemo({"reach", "Sinkhole/Item"}).status, 0);
  const auto no = onDemo({"reach", "Sinkhole/Item", "--return"});
  EXPECT_EQ(no.status, 0);
  EXPECT_THAT(no.out, StartsWith("no: "));
}

TEST(ExitStatuses, AFailedExpectationIsOne) {
  EXPECT_EQ(onDemo({"beat", "--expect", "yes"}).status, 0);
  const auto failed = onDemo({"beat", "--expect", "no"});
  EXPECT_EQ(failed.status, 1);
  EXPECT_THAT(failed.out, HasSubstr("expected no, but the answer is yes"));

  const auto list = onDemo({"available", "--expect", R"(["Sinkhole/Item", "Bomb Vault/Item"])"});
  EXPECT_EQ(list.status, 1);
  EXPECT_THAT(list.out, AllOf(HasSubstr("expected but not found: Bomb Vault/Item"),
                              HasSubstr("found but not expected: Antenna Hut/Item")));
}

TEST(ExitStatuses, RunningOutOfTimeIsThreeAndNeverANo) {
  const auto ran = onDemo({"unlock", "Service Hatch Lock", "--timeout", "0", "--format", "json"});
  EXPECT_EQ(ran.status, 3);
  const Json result = Json::parse(ran.out)["results"][0];
  EXPECT_EQ(result["verdict"], "unknown");
  EXPECT_THAT(result["reason"].get<std::string>(), HasSubstr("time limit"));
  EXPECT_FALSE(result.contains("proof"));
}

TEST(ExitStatuses, TheWorstWinsInTheOrderTwoOneThree) {
  const ScratchFolder folder;
  // A way in that is not understood leaves the answer open.
  folder.write("overlay/region/hut.json", R"({"id": 2, "name": "Antenna Hut",
      "nodes": [{"id": 1, "name": "Door", "nodeType": "door"},
                {"id": 2, "name": "Attic", "nodeType": "junction"}],
      "strats": [{"link": [1, 2], "name": "Climb", "requires": [{"levitate": 3}]}]})");
  const auto status = [&](const std::string& queries) {
    return run({"check", folder.write("queries.json", "[" + queries + "]"), "--data",
                std::string(kDemoData), "--data", folder.path("overlay")})
        .status;
  };
  const std::string held = R"({"ask": "reach", "to": "Sinkhole/Item", "expect": "yes"},)";
  const std::string failed = R"({"ask": "reach", "to": "Sinkhole/Item", "expect": "no"},)";
  const std::string unknown = R"({"ask": "reach", "to": "Antenna Hut/Attic"},)";
  const std::string bad = R"({"ask": "reach", "to": "Nowhere"},)";
  EXPECT_EQ(status(held), 0);
  EXPECT_EQ(status(unknown + held), 3);
  EXPECT_EQ(status(unknown + failed + held), 1);
  EXPECT_EQ(status(failed + unknown), 1);
  EXPECT_EQ(status(bad + failed + unknown), 2);
  EXPECT_EQ(status(unknown + failed + bad), 2);
}

TEST(Flags, GiveTheSameResultAsTheKeysOfAQuery) {
  const std::vector<std::pair<Words, const char*>> pairs = {
      {{"reach", "Sinkhole/Item", "--return", "--items", "HiJump,Missile:3"},
       R"({"ask": "reach", "to": "Sinkhole/Item", "return": true,
           "items": {"HiJump": 1, "Missile": 3}})"},
      {{"reach", "--no-return", "--from", "[9, 5]", "--to", R"({"at": [11, 2]})", "--capacity",
        "energy:199", "--resources", "energy=130", "--name", "hot"},
       R"({"ask": "reach", "return": false, "from": [9, 5], "to": {"at": [11, 2]}, "name": "hot",
           "capacity": {"energy": 199}, "resources": {"energy": 130}})"},
      {{"unlock", "Launch Lock", "--flags", "f_BeaconLit", "--pickups", "false", "--skill", "hard"},
       R"({"ask": "unlock", "lock": "Launch Lock", "flags": ["f_BeaconLit"], "pickups": false,
           "skill": "hard"})"},
      {{"available", "--collected", "Antenna Hut/Item", "--avoid", "Sinkhole", "--avoid",
        "Crash Site/Ladder", "--certify=false"},
       R"({"ask": "available", "collected": ["Antenna Hut/Item"], "certify": false,
           "avoid": ["Sinkhole", "Crash Site/Ladder"]})"},
      {{"beat", "--seed", R"({"placement": {"Antenna Hut/Item": "Nothing"}})", "--expect", "no"},
       R"({"ask": "beat", "seed": {"placement": {"Antenna Hut/Item": "Nothing"}},
           "expect": "no"})"}};
  const ScratchFolder folder;
  for (const auto& [words, query] : pairs) {
    // Parsed again without their order, which follows the order of typing.
    const auto unordered = [](const Json& value) { return nlohmann::json::parse(value.dump()); };
    EXPECT_EQ(unordered(resultsOf(words)),
              unordered(resultsOf({"check", folder.write("query.json", query)})));
  }
}

TEST(Flags, AreDefaultsForCheckThatAQueryOverrides) {
  const ScratchFolder folder;
  const std::string file = folder.write("queries.json", R"({
      "defaults": {"ask": "reach", "to": "Sinkhole/Item", "return": true, "items": ["Morph"]},
      "queries": [{}, {"items": []}]})");
  const Json results = resultsOf({"check", file, "--items", "HiJump"});
  EXPECT_EQ(results[0]["verdict"], "yes");
  EXPECT_EQ(results[1]["verdict"], "no");
}

TEST(QueryDefaults, ASkillObjectMergesOverTheDefault) {
  const ScratchFolder folder;
  const std::string file = folder.write("queries.json", R"({
      "defaults": {"ask": "reach", "from": [9, 5], "to": [9, 2], "skill": "medium"},
      "queries": [{}, {"skill": {"with": ["Pump Station/Piston Climb"]}},
                  {"skill": {"with": ["Pump Station/Piston Climb"], "base": "basic"}}]})");
  const Json results = resultsOf({"check", file});
  EXPECT_EQ(results[0]["verdict"], "no");
  EXPECT_EQ(results[1]["verdict"], "yes");
  EXPECT_EQ(results[2]["verdict"], "no");
}

TEST(JsonOutput, TheStepsOfARouteMeet) {
  const Json doors = readUserJson(sourcePath("demo/world/connection/doors.json"));
  std::set<Json> connected;
  for (const Json& door : doors["connections"]) {
    for (const std::size_t side : {0U, 1U}) {
      const Json& near = door["nodes"][side];
      const Json& far = door["nodes"][1 - side];
      connected.insert(
          Json::array({near["roomName"], near["nodeid"], far["roomName"], far["nodeid"]}));
    }
  }
  const Json result = resultsOf({"beat", "--skill", "basic"})[0];
  ASSERT_EQ(result["verdict"], "yes");
  Json last = {{"room", "Crash Site"}, {"to", 1}};
  for (const Json& step : result["route"]) {
    EXPECT_TRUE(
        (step["room"] == last["room"] && step["from"] == last["to"]) ||
        connected.contains(Json::array({last["room"], last["to"], step["room"], step["from"]})))
        << last << " then " << step;
    EXPECT_TRUE(step.at("strat").is_string() && step.at("implicit").is_boolean() &&
                step.at("uses").is_array() && step.at("after").at("energy") >= 1)
        << step;
    last = step;
  }
  EXPECT_EQ(last["sets"], Json::array({"f_BeatSuperMetroid"}));
  EXPECT_EQ(last["unlocks"], Json::array({"Launch Lock"}));
}

TEST(JsonOutput, ANoHasAProofUnlessItIsNotCertified) {
  const Json proved = resultsOf({"unlock", "Service Hatch Lock"})[0];
  EXPECT_THAT(proved["proof"]["checkedBy"].get<std::string>(), StartsWith("Z3"));
  EXPECT_GT(proved["proof"]["obligations"], 0);
  EXPECT_FALSE(proved.contains("route") || proved.contains("seconds"));

  const Json quick = resultsOf({"unlock", "Service Hatch Lock", "--no-certify", "--stats"})[0];
  EXPECT_EQ(quick["verdict"], "no");
  EXPECT_EQ(quick["certified"], false);
  EXPECT_FALSE(quick.contains("proof"));
  for (const char* key : {"load", "search", "solver"}) EXPECT_GE(quick["seconds"].at(key), 0);
}

TEST(JsonOutput, TheQueryInAResultAsksTheSameAgain) {
  const ScratchFolder folder;
  const Json first = resultsOf({"reach", "Bombs", "--skill", "medium", "--items", "Super"});
  EXPECT_EQ(first[0]["query"]["from"], "Crash Site/Ship");
  EXPECT_EQ(resultsOf({"check", folder.write("again.json", first[0]["query"].dump())}), first);
}

TEST(Output, IsTheSameBytesForAnyNumberOfJobs) {
  for (const char* format : {"text", "json"}) {
    const auto with = [&](const char* jobs) {
      return onDemo({"check", sourcePath("demo/queries.json"), "--verbose", "--format", format,
                     "--jobs", jobs});
    };
    const auto one = with("1");
    EXPECT_EQ(one.status, 0) << one.errors;
    EXPECT_EQ(one.out, with("5").out);
  }
}

TEST(TextOutput, ARouteShowsItsAssumptionsThenEachRoomWithTricksAndCosts) {
  const std::string text = onDemo({"reach", "Furnace Walk/Right Door", "--from",
                                   "Pump Station/Recharger", "--items", "Morph"})
                               .out;
  EXPECT_THAT(text, StartsWith("yes: you can reach Furnace Walk/Right Door"));
  EXPECT_THAT(text, ContainsRegex("Assumed\n.*the built-in demo world.*items +Morph\n.*Route.*"
                                  "\n  Pump Station\n.*\n  Furnace Walk\n"));
  EXPECT_THAT(text,
              ContainsRegex("Mockball Under the Vents\n +[^\n]*canMockball[^\n]*99 -> 9[^0-9]"));
}

TEST(TextOutput, BeatListsPickupsAndBossesBeforeTheRoute) {
  const std::string text = onDemo({"beat", "--skill", "basic"}).out;
  const std::string summary = text.substr(0, text.find("\nRoute"));
  EXPECT_THAT(summary, StartsWith("yes: you can beat the game"));
  EXPECT_THAT(summary, ContainsRegex("Morph +Antenna Hut/Item.*Bombs +Bomb Vault/Item.*Warden"));
  EXPECT_THAT(text.substr(summary.size()), HasSubstr("GET Morph"));
}

TEST(List, NamesEachKindOfThing) {
  const std::map<std::string, std::string> samples = {{"rooms", "Sinkhole"},
                                                      {"nodes", "Crash Site/Ship"},
                                                      {"locations", "Bomb Vault/Item"},
                                                      {"items", "Varia"},
                                                      {"flags", "f_BeaconLit"},
                                                      {"locks", "Vault Lock"},
                                                      {"tech", "canIBJ"},
                                                      {"notables", "Pump Station/Piston Climb"},
                                                      {"tiers", "very-hard"}};
  for (const auto& [kind, name] : samples) {
    EXPECT_THAT("\n" + onDemo({"list", kind}).out, HasSubstr("\n" + name)) << kind;
    EXPECT_THAT(resultsOf({"list", kind}).dump(), HasSubstr(R"("name":")" + name)) << kind;
  }
  EXPECT_THAT(onDemo({"list", "tech", "--skill", "basic"}).out,
              AllOf(ContainsRegex("canWallJump +enabled"), ContainsRegex("canIBJ +not enabled")));
}

TEST(List, KeepsWhatLiesWhereToItselfWithoutSpoilers) {
  for (const char* kind : {"locations", "nodes"}) {
    EXPECT_THAT(onDemo({"list", kind}).out, HasSubstr("Varia"));
    EXPECT_THAT(onDemo({"list", kind, "--spoilers", "places"}).out,
                AllOf(HasSubstr("Cooling Chamber/Item"), Not(HasSubstr("Varia"))));
  }
}

TEST(Help, EachCommandHasAnExampleThatWorks) {
  const ScratchFolder folder;
  std::filesystem::create_directory_symlink(sourcePath("demo"), folder.path("demo"));
  for (const Command& command : commands()) {
    EXPECT_THAT(run({"--help"}).out, HasSubstr("\n  " + command.name + " "));
    const std::string example = exampleOf(command);
    EXPECT_THAT(example, HasSubstr("smtroid " + command.name));
    EXPECT_THAT(run({command.name, "--help"}).out, HasSubstr(example));
    const auto ran = shell(folder.path(), example);
    EXPECT_EQ(ran.status, 0) << example << '\n' << ran.errors << ran.out;
  }
}

TEST(Output, ThatCannotBeWrittenIsAnError) {
  const auto ran = shell(sourcePath(""), "smtroid beat >/dev/full");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.errors, HasSubstr("could not be written"));
}

}  // namespace
}  // namespace smtroid::testing

// `verify`: saved results hold on the data that they came from and after harmless changes, and
// fail, by name, when the data or the result has been tampered with.
#include <gmock/gmock.h>

#include <algorithm>
#include <functional>

#include "tests/support/asking.h"
#include "tests/support/paths.h"
#include "tests/support/random_world.h"

namespace smtroid::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using Edit = std::function<void(Json&)>;

const std::string kSample = kSavedWorld + "/results-0.1.json";
const std::string kSmtSample = kSavedWorld + "/results-0.1-smt.json";

Json saved(const std::string& name, const std::string& file = kSample) {
  const Json results = readUserJson(file)["results"];
  return *std::ranges::find_if(results, [&](const Json& result) { return result["name"] == name; });
}

Run verifyResult(const Json& result, const std::vector<std::string>& flags = {}) {
  std::vector<std::string> words = {"verify", "-", "--data", kSavedWorld};
  words.insert(words.end(), flags.begin(), flags.end());
  return run(words, result.dump());
}

Run verifyWithRooms(const Json& result, const Edit& edit) {
  Json rooms = readUserJson(kSavedWorld + "/region/rooms.json");
  edit(rooms["rooms"]);
  const ScratchFolder overlay;
  overlay.write("region/changed.json", rooms.dump());
  return verifyResult(result, {"--data", overlay.path()});
}

void expectRejected(Json result, const Edit& tamper, const std::string& words) {
  tamper(result);
  const auto outcome = verifyResult(result);
  EXPECT_EQ(outcome.status, 1) << words << outcome.errors;
  EXPECT_THAT(outcome.out, HasSubstr(words));
}

Json& stepOf(Json& result, const std::string& strat) {
  return *std::ranges::find_if(result["route"],
                               [&](const Json& step) { return step["strat"] == strat; });
}

void reverse(Json& list) { std::reverse(list.begin(), list.end()); }

TEST(Verify, ReadsWhatTheFirstReleaseSaved) {
  const auto outcome = run({"verify", kSample, kSmtSample, "--data", kSavedWorld});
  EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.errors;
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("route: yes; its route was replayed"),
                                 HasSubstr("invariant: no; Z3 has checked its invariant again"),
                                 HasSubstr("10 held, 0 failed")));
}

TEST(Verify, TakesTheLinesOfServe) {
  const auto served =
      run({"serve", "--data", kSavedWorld},
          "{\"ask\": \"beat\"}\nnonsense\n{\"ask\": \"beat\", \"certify\": false}\n");
  const auto outcome = run({"verify", "-", "--data", kSavedWorld, "--format", "json"}, served.out);
  EXPECT_EQ(outcome.status, 0) << outcome.errors;
  const Json results = parseUserJson(outcome.out)["results"];
  ASSERT_EQ(results.size(), 2U);
  EXPECT_EQ(results[0]["method"], "invariant");
  EXPECT_EQ(results[1]["method"], "asked again");
}

TEST(Verify, WithNoTimeLeftAnInvariantNeitherHoldsNorFails) {
  const auto outcome = verifyResult(saved("invariant"), {"--timeout", "0", "--format", "json"});
  const Json result = parseUserJson(outcome.out)["results"][0];
  EXPECT_EQ(result["verdict"], "unknown");
  EXPECT_THAT(asString(result["reason"]), HasSubstr("time limit"));
}

TEST(Verify, NamesTheStratThatBreaksARoute) {
  const auto outcome = verifyWithRooms(
      saved("route"), [](Json& rooms) { rooms[1]["strats"][2]["requires"][0]["spikeHits"] = 4; });
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(
      outcome.out,
      AllOf(HasSubstr(R"("Last Spikes" (3 to 4) in "Cellar": its requirements are not met)"),
            HasSubstr("the verdict is now no")));
}

TEST(Verify, NamesTheStratThatLeavesAnInvariant) {
  for (const std::string& file : {kSample, kSmtSample}) {
    const auto outcome = verifyWithRooms(saved("invariant", file), [](Json& rooms) {
      rooms[1]["strats"][1]["requires"] = Json::array();
    });
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, AllOf(HasSubstr("Second Spikes"), HasSubstr("verdict is now yes")));
  }
}

TEST(Verify, SaysSoWhenOnlyTheEvidenceIsOutOfDate) {
  const auto outcome = verifyWithRooms(saved("invariant"), [](Json& rooms) {
    rooms[1]["strats"][0]["requires"][1] = {{"thornHits", 3}};
  });
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out,
              AllOf(HasSubstr("The saved invariant no longer holds"), HasSubstr("First Spikes"),
                    HasSubstr("The verdict itself still holds")));
}

TEST(Verify, SurvivesReorderingAndAnAddedRoom) {
  for (const std::string& file : {kSample, kSmtSample}) {
    const auto outcome = verifyWithRooms(readUserJson(file), [](Json& rooms) {
      for (Json& room : rooms) {
        reverse(room["strats"]);
        reverse(room["nodes"]);
      }
      Json added = rooms[0];
      added["id"] = 1;
      added["name"] = "Annex";
      rooms.push_back(added);
      reverse(rooms);
    });
    // The annex has the porch's item too, but out of reach.
    EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.errors;
  }
}

TEST(Verify, RejectsATamperedRoute) {
  const Json route = saved("route");
  const auto at = [](const char* strat, const char* key, const Json& value) {
    return [=](Json& result) { stepOf(result, strat)[key] = value; };
  };
  expectRejected(route, at("Climb", "strat", "Fly"), "no such strat");
  expectRejected(route, at("Climb", "room", "Attic"), "no such room");
  expectRejected(route, at("Climb", "stratId", 3), "no such strat");
  expectRejected(route, at("Second Spikes", "uses", Json::array()), R"("uses" is ["Grapple"])");
  expectRejected(route, at("First Spikes", "after", {{"energy", 99}}), R"("after.energy" is 39)");
  expectRejected(route, at("First Spikes", "after", {{"energy", 1}}), R"("after.energy" is 39)");
  expectRejected(route, at("Collect Item", "collects", {"ETank"}), R"("collects" is ["Morph"])");
  expectRejected(route, at("Drop", "sets", Json::array()), R"("sets" is ["f_Lever"])");
  expectRejected(
      route, [](Json& result) { result["route"] = Json::array(); }, "short of its goal");
  for (std::size_t step = 0; step < route["route"].size(); ++step) {
    expectRejected(
        route, [&](Json& result) { result["route"].erase(step); }, "saved route");
  }
}

TEST(Verify, RejectsATamperedInvariant) {
  const auto tampered = [](const char* pointer, const Json& value) {
    return [=](Json& result) { result["proof"]["invariant"][Json::json_pointer(pointer)] = value; };
  };
  const Json fronts = saved("invariant");
  expectRejected(fronts, tampered("/rooms", Json::array()), "the start does not lie inside");
  expectRejected(fronts, tampered("/rooms/1/nodes", Json::object()), "Come In Normally");
  expectRejected(fronts, tampered("/fronts/1/0/0", 2), "leaves the invariant");
  expectRejected(fronts, tampered("/layers/0/targetsMet", 1), "the start does not lie inside");
  const Json formulas = saved("invariant", kSmtSample);
  for (const Json& formula : {Json(true), Json(false), Json("choice 0")}) {
    const std::vector<Json> all(formulas["proof"]["invariant"]["formulas"].size(), formula);
    expectRejected(formulas, tampered("/formulas", all), "saved invariant no longer holds");
  }
}

TEST(Verify, RejectsATamperedVerdictQueryOrList) {
  const auto with = [](const char* pointer, const Json& value) {
    return [=](Json& result) { result[Json::json_pointer(pointer)] = value; };
  };
  expectRejected(saved("route"), with("/verdict", "no"), R"("verdict" is "yes")");
  expectRejected(saved("invariant"), with("/verdict", "yes"), R"("verdict" is "no")");
  expectRejected(saved("route"), with("/query/items", Json::array()), "Second Spikes");
  expectRejected(saved("route"), with("/query/avoid", {"Porch/Climb"}), "does not allow it");
  expectRejected(saved("route"), with("/query/from", "Attic/Door"), "does not apply to this data");
  expectRejected(saved("invariant"), with("/query/items", {"Grapple"}), "verdict is now yes");
  expectRejected(saved("list"), with("/locations", {"Porch/Item"}), R"(also has "Cellar/Item")");
  expectRejected(saved("claim"), with("/counterexample/inventory", {{"Morph", 1}}),
                 R"("after.energy" is 99, but was saved as 199)");
}

Json answerOn(std::vector<std::string> words) {
  words.insert(words.end(), {"--data", kSavedWorld, "--format", "json"});
  Json result = parseUserJson(run(words).out)["results"][0];
  const auto outcome = verifyResult(result);
  EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.errors;
  return result;
}

TEST(Verify, ReplaysTheRoutesInsideAnAnswer) {
  const auto renaming = [](const char* route) {
    return [=](Json& result) { result[Json::json_pointer(route)][0]["strat"] = "Made Up"; };
  };
  const std::string words = R"(no longer holds: step 1, strat "Made Up")";
  expectRejected(saved("claim"), renaming("/counterexample/evidence/0/route"), words);
  expectRejected(answerOn({"needs", "Cellar/Item"}), renaming("/route"), words);
  expectRejected(answerOn({"needs", "Porch/Item", "--vary", "tier"}), renaming("/route"), words);
  expectRejected(answerOn({"available", "--routes"}), renaming("/routes/Porch~1Item"), words);
  expectRejected(answerOn({"softlocks", "--items", "Morph"}), renaming("/traps/0/places/0/route"),
                 words);
}

TEST(Verify, RechecksTheInvariantsInsideAnAnswer) {
  const auto emptying = [](const char* proof) {
    return [=](Json& result) {
      result[Json::json_pointer(proof)]["invariant"]["rooms"] = Json::array();
    };
  };
  const std::string words = ": the start does not lie inside";
  expectRejected(answerOn({"available"}), emptying("/proof"), words);
  expectRejected(answerOn({"prove", R"(reach("Cellar/Item") or ETank)"}),
                 emptying("/counterexample/evidence/0/proof"), words);
}

TEST(Verify, AFlagChangesTheSavedQuery) {
  EXPECT_EQ(verifyResult(saved("route"), {"--avoid", "Cellar"}).status, 1);
}

TEST(Verify, AnUnknownStaysUnknown) {
  Json result = saved("route");
  result["verdict"] = "unknown";
  EXPECT_EQ(verifyResult(result).status, 3);
}

TEST(Verify, RefusesWhatIsNoSavedResult) {
  Json shortLabel = saved("invariant");
  shortLabel["proof"]["invariant"]["fronts"][0][0] = {1};
  Json wrongSort = saved("invariant", kSmtSample);
  wrongSort["proof"]["invariant"]["formulas"][0] = {"not", 3};
  Json nameless = saved("route");
  nameless["route"][1].erase("strat");
  const std::vector<std::pair<std::string, std::string>> inputs = {
      {"", "holds no result"},
      {"{\"results\": [", "line 1"},
      {R"({"schema": 2, "results": []})", "needs a newer smtroid"},
      {R"({"queries": []})", "smtroid check"},
      {R"({"verdict": "yes"})", R"(result 1: "query" is missing)"},
      {R"({"verdict": "yes", "spoilers": "none"})", "--spoilers"},
      {shortLabel.dump(), "fronts[0]: "},
      {wrongSort.dump(), "3 is not a formula"},
      {nameless.dump(), R"(route[1]: "strat" is missing)"}};
  for (const auto& [input, words] : inputs) {
    const auto outcome = run({"verify", "-", "--data", kSavedWorld}, input);
    EXPECT_EQ(outcome.status, 2) << words;
    EXPECT_THAT(outcome.errors, HasSubstr(words));
  }
}

TEST(Verify, ResultsOfRandomWorldsSurviveReordering) {
  for (std::uint32_t seed = 0; seed < 8; ++seed) {
    RandomWorld world = RandomWorld::generate(seed);
    const ScratchFolder folder;
    for (const auto& [path, text] : world.files()) folder.write(path, text);
    const std::string queries = folder.write("queries.json", Json(world.queries).dump());
    const auto results = run({"check", queries, "--data", folder.path(), "--format", "json"});
    for (Json& room : world.rooms) reverse(room["strats"]);
    for (const auto& [path, text] : world.files()) folder.write(path, text);
    const auto outcome = run({"verify", "-", "--data", folder.path()}, results.out);
    EXPECT_EQ(outcome.status, 0) << "seed " << seed << outcome.out << outcome.errors;
  }
}

TEST(Verify, ResultsOfTheRealGameSurviveReordering) {
  REQUIRE_GAME_DATA();
  const std::string data = gameDataPath();
  const ScratchFolder overlay;
  for (const auto& file : std::filesystem::recursive_directory_iterator(data + "/region")) {
    if (file.path().extension() != ".json") continue;
    Json room = readUserJson(file.path());
    if (!room.contains("strats")) continue;
    reverse(room["strats"]);
    overlay.write("region/" + room["id"].dump() + ".json", room.dump());
  }
  const std::string queries = overlay.write("queries.json", R"({
    "defaults": {"ask": "reach", "from": "Landing Site/Ship", "to": "Ridley's Room/Ridley"},
    "queries": [{"items": "all", "expect": "yes"},
                {"items": ["Morph", "Bombs", "Super", "SpeedBooster"], "skill": "expert",
                 "expect": "no"}]})");
  const auto results =
      run({"check", queries, "--data", data, "--format", "json", "--timeout", "900"});
  ASSERT_EQ(results.status, 0) << results.errors;
  const auto outcome = run(
      {"verify", "-", "--data", data, "--data", overlay.path(), "--timeout", "900"}, results.out);
  EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.errors;
}

}  // namespace
}  // namespace smtroid::testing

// The property `monotone`: on a room that is worked out by hand, and against every inventory of
// seeded random worlds.
#include <gmock/gmock.h>

#include <set>

#include "queries/checker.h"
#include "queries/prove/claim_ledger.h"
#include "src/formats/text/report_text.h"
#include "src/report/answer_entry.h"
#include "tests/support/asking.h"
#include "tests/support/paths.h"
#include "tests/support/random_world.h"
#include "tests/support/shell.h"

namespace smtroid::testing {
namespace {

using ::testing::HasSubstr;

// A guard lets in whoever has no Missiles, and can be shot by whoever has. The ledge takes Morph or
// HiJump, and 6 Missiles more; whoever has HiJump cannot roll.
constexpr const char* kGuardedRoom = R"({
  "id": 900, "name": "Hall",
  "nodes": [
    {"id": 1, "name": "Start", "nodeType": "junction"},
    {"id": 2, "name": "Inside", "nodeType": "item", "nodeItem": "Morph"},
    {"id": 3, "name": "Ledge", "nodeType": "item", "nodeItem": "Bombs"}],
  "strats": [
    {"link": [1, 2], "name": "Pass", "requires": [{"or": [
      {"not": "Missile"}, {"ammo": {"type": "Missile", "count": 2}}]}]},
    {"link": [2, 3], "name": "Roll",
     "requires": ["Morph", {"not": "HiJump"}, {"ammo": {"type": "Missile", "count": 6}}]},
    {"link": [2, 3], "name": "Jump",
     "requires": ["HiJump", {"ammo": {"type": "Missile", "count": 6}}]}]})";

class GuardedHall : public ::testing::Test {
 protected:
  GuardedHall() {
    std::filesystem::copy(sourcePath("demo/world"), folder_.path(),
                          std::filesystem::copy_options::recursive);
    std::filesystem::remove_all(folder_.path("region"));
    std::filesystem::remove_all(folder_.path("connection"));
    folder_.write("region/hall.json", kGuardedRoom);
  }

  testing::Run prove(const std::string& vary, const Words& flags = {}) const {
    Words words = {"prove",  "--property", "monotone", "--from",      "Hall/Start",
                   "--vary", vary,         "--data",   folder_.path()};
    words.insert(words.end(), flags.begin(), flags.end());
    return run(words);
  }
  Json saved(const std::string& vary = "Morph,HiJump,Missile:9", const Words& flags = {}) const {
    Words all = flags;
    all.insert(all.end(), {"--format", "json"});
    return parseUserJson(prove(vary, all).out)["results"][0];
  }
  testing::Run verify(const Json& result) const {
    return run({"verify", "-", "--data", folder_.path()}, result.dump());
  }
  const ScratchFolder& folder() const { return folder_; }

 private:
  ScratchFolder folder_;
};

TEST_F(GuardedHall, TakesNoBoxesWhereNoStepCanDoHarm) {
  const Json result = saved("Morph,Varia");
  EXPECT_EQ(result["verdict"], "yes");
  EXPECT_TRUE(result["evidence"]["claims"].empty()) << result["evidence"];
}

TEST_F(GuardedHall, HoldsWhereEachStepThatIsLostHasAnotherInItsPlace) {
  const Json result = saved();
  EXPECT_EQ(result["verdict"], "yes");
  EXPECT_FALSE(result.contains("harmless"));
  EXPECT_EQ(result["evidence"]["harmlessFrom"].dump(), R"({"HiJump":1,"Missile":1})");
  // Inside, with and without each of those. On the ledge, one route with HiJump and one without.
  EXPECT_THAT(prove("Morph,HiJump,Missile:9").out, HasSubstr("It rests on 6 replays of 3 routes."));
  EXPECT_EQ(verify(result).status, 0) << verify(result).out;
  EXPECT_EQ(saved("Morph,HiJump,Missile:9", {"--engine", "smt"})["verdict"], "yes");
}

TEST_F(GuardedHall, ExportsEveryReplayForOtherSolvers) {
  SKIP_UNLESS(shell(folder().path(), "command -v z3").status == 0, "the program z3");
  const std::string file = folder().path("proof.smt2");
  ASSERT_EQ(prove("Morph,HiJump,Missile:9", {"--proof", file}).status, 0);
  EXPECT_EQ(shell(folder().path(), "grep -c 'Claim: a route' proof.smt2").out, "6\n");
  EXPECT_THAT(
      shell(folder().path(), "grep 'Claim: whoever' proof.smt2").out,
      HasSubstr("but as many HiJump, and as many Missile unless both have at least 1, can"));
  EXPECT_THAT(shell(folder().path(), "z3 proof.smt2").out, ::testing::MatchesRegex("(unsat\n)+"));
}

TEST_F(GuardedHall, IsNotVerifiedIfItTakesTooMuchToBeHarmless) {
  for (const char* thing : {"HiJump", "Missile"}) {
    Json result = saved();
    result["evidence"]["harmlessFrom"].erase(thing);
    EXPECT_THAT(verify(result).out, HasSubstr("some step may be the worse for more")) << thing;
  }
}

TEST_F(GuardedHall, IsNotVerifiedIfARouteIsClaimedForABoxThatItFailsIn) {
  for (const bool also : {false, true}) {
    Json result = saved();
    Json& claims = result["evidence"]["claims"];
    Json& rolling = *std::ranges::find_if(claims, [](const Json& claim) {
      return claim.contains("route") && !claim["atMost"].empty();
    });
    if (also) {
      rolling["also"] = {{{"atLeast", rolling["atLeast"]}, {"atMost", Json::object()}}};
    } else {
      rolling["atMost"] = Json::object();
    }
    EXPECT_THAT(verify(result).out, HasSubstr("failed its replay"));
  }
}

TEST_F(GuardedHall, IsNotVerifiedIfAnInvariantIsClaimedForABoxWithARoute) {
  Json result = saved();
  Json& barred = *std::ranges::find_if(result["evidence"]["claims"],
                                       [](const Json& one) { return one.contains("invariant"); });
  barred["also"] = {{{"atLeast", Json::object()}, {"atMost", Json::object()}}};
  EXPECT_THAT(verify(result).out, HasSubstr("Z3 rejected an invariant"));
}

TEST(Monotone, ThatIsNotSettledSaysWhichThingsAre) {
  Checker& checker = checkerFor({std::string(kDemoData)});
  Result result =
      checker.ask({Json{{"ask", "prove"}, {"property", "monotone"}, {"vary", {"Bombs", "Varia"}}}});
  const auto& asked = std::get<ProveQuestion>(result.asked);
  Effort effort;
  ClaimLedger ledger(asked, effort.certifier());
  const bool bombsFirst = asked.space.dimensions().front().name == "Bombs";
  ASSERT_TRUE(ledger.relyOnHarmless(bombsFirst ? Point{1, 0} : Point{0, 1}));
  ProveAnswer open(asked);
  open.harmless = ledger.harmless();
  result.answer = open;
  EXPECT_THAT(report::entryToText(report::entryOf(result, {})),
              HasSubstr("however the rest is varied\n  Varia\n  It is not settled for Bombs."));
}

/// What `available` says with each inventory of a few things.
class EveryAvailability {
 public:
  inline static const Json kVaried = {{"Morph", 1}, {"Varia", 1}, {"ETank", 1}, {"Missile", 2}};

  EveryAvailability(Checker& checker, Json query) {
    query.update({{"ask", "available"}, {"certify", false}});
    for (int code = 0; code < 24; ++code) {
      query["items"] = {{"Morph", code % 2},
                        {"Varia", code / 2 % 2},
                        {"ETank", code / 4 % 2},
                        {"Missile", code / 8}};
      const Json result = ask(checker, query);
      EXPECT_NE(result["verdict"], "unknown") << result["reason"];
      reached_[countsOf(query["items"])] = result["locations"].get<std::set<std::string>>();
    }
  }

  static Point countsOf(const Json& items) {
    Point counts;
    for (const auto& thing : kVaried.items()) counts.push_back(items.value(thing.key(), 0));
    return counts;
  }

  /// The pairs of inventories at or under these, of which the greater loses a location that the
  /// goal names. An empty goal names all.
  int lossesUnder(const Point& lesser, const Point& greater, const std::string& goal) const {
    int losses = 0;
    for (const auto& [less, withLess] : reached_) {
      for (const auto& more : reached_) {
        if (!liesUnder(less, more.first) || !liesUnder(less, lesser) ||
            !liesUnder(more.first, greater))
          continue;
        losses +=
            std::ranges::any_of(
                withLess,
                [&](const std::string& location) {
                  return !more.second.contains(location) &&
                         (goal.empty() || (goal + " ").starts_with("reach " + location + " "));
                })
                ? 1
                : 0;
      }
    }
    return losses;
  }

 private:
  std::map<Point, std::set<std::string>> reached_;
};

TEST(Monotone, HoldsOnRandomWorldsUnlessALocationIsLostAndThenShowsALeastLoss) {
  std::map<std::string, int> seen;
  for (std::uint32_t seed = 0; seed < 60; ++seed) {
    const RandomWorld world = RandomWorld::generate(seed);
    const ScratchFolder folder;
    for (const auto& [path, text] : world.files()) folder.write(path, text);
    Checker checker(std::vector{folder.path()}, Limits{900});
    Json query = {{"pickups", seed % 4 == 0}, {"return", seed % 3 == 0}};
    SCOPED_TRACE(::testing::Message() << "seed " << seed << ": " << query);
    const EveryAvailability every(checker, query);
    query.update(
        {{"ask", "prove"}, {"property", "monotone"}, {"vary", EveryAvailability::kVaried}});
    const Json result = ask(checker, query);
    const Point top = EveryAvailability::countsOf(EveryAvailability::kVaried);
    ASSERT_EQ(result["verdict"], every.lossesUnder(top, top, "") == 0 ? "yes" : "no") << result;
    EXPECT_EQ(run({"verify", "-", "--data", folder.path()}, result.dump()).status, 0);
    if (!result["evidence"]["claims"].empty()) ++seen[result["verdict"]];
    if (result["verdict"] == "yes") continue;
    const Json& found = result["counterexample"];
    EXPECT_EQ(found["minimal"], true);
    EXPECT_EQ(every.lossesUnder(EveryAvailability::countsOf(found["inventory"]),
                                EveryAvailability::countsOf(found["larger"]),
                                found["evidence"][0]["goal"]),
              1);
  }
  EXPECT_GT(seen["yes"], 10);
  EXPECT_GT(seen["no"], 5);
}

TEST(Monotone, GivesTheSameEvidenceOnAnyNumberOfThreads) {
  REQUIRE_SHARED();
  const auto answer = [](const char* jobs) {
    return run({"prove", "--property", "monotone", "--data", gameDataPath(), "--from",
                "Landing Site/Ship", "--skill", "basic", "--items", "all", "--vary",
                "Morph,Bombs,Varia,Missile:3", "--format", "json", "--timeout", "900", "--jobs",
                jobs})
        .out;
  };
  const std::string alone = answer("1");
  EXPECT_EQ(parseUserJson(alone)["results"][0]["verdict"], "yes");
  EXPECT_TRUE(alone == answer("3"));
}

}  // namespace
}  // namespace smtroid::testing

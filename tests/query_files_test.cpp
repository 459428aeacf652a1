// Holds every query of every query file to its `expect`: the project's own, and the shared cases.
// To add a regression test, put a queries.json, and any world that it needs, under tests/worlds.
#include <gtest/gtest.h>

#include <algorithm>
#include <cctype>

#include "queries/checker.h"
#include "queries/result.h"
#include "tests/support/asking.h"
#include "tests/support/paths.h"

namespace smtroid::testing {
namespace {

namespace fs = std::filesystem;

/// Shared cases whose expectation the data contradicts, by name, with the rule that shows it.
///
/// Both ask to come back from Blue Brinstar with no Missiles and no pickups. The only way up is
/// through Pit Room's left door. Its lock has no `lock` condition, so by the region format it is
/// active from the start (the data's note says the same), and its one unlock strat needs Missile
/// and Morph. They are held to the proved no instead, and the next test shows that the lock is the
/// cause.
bool isDisputed(const std::string& path, const std::string& name) {
  return path.starts_with(sharedPath("cases/game")) &&
         (name == "Morph Ball needs nothing" || name == "The first Missiles with Morph Ball");
}

TEST(DisputedCases, PitRoomsLeftLockIsWhatBarsTheWayBack) {
  REQUIRE_SHARED();
  for (const char* dataSet : {"sm-current", "sm-v0.10"}) {
    Json query = parseUserJson(R"({"ask": "reach", "from": "Landing Site/Ship", "return": true,
                                   "to": "First Missile Room/Item", "items": ["Morph"]})");
    query["seed"] = parseUserJson(R"({"doors": [{"at": [12, 1], "color": "blue"}]})");
    EXPECT_EQ(ask(realGame(dataSet), query)["verdict"], "yes");
    query["to"] = "Morph Ball Room/Right Item";
    query.erase("items");
    EXPECT_EQ(ask(realGame(dataSet), query)["verdict"], "yes");
  }
}

void expectAllHold(const std::string& path) {
  const QueryFile file = QueryFile::read(path);
  ASSERT_FALSE(file.queries.empty());
  Checker checker(file.data.empty() ? std::vector{std::string(kDemoData)} : file.data, {900, 2});
  for (const Query& query : file.queries) {
    try {
      const Result result = checker.ask(query);
      ASSERT_TRUE(result.expectation) << query.origin << " expects nothing";
      if (isDisputed(path, result.question.name)) {
        EXPECT_EQ(result.verdict(), Verdict::No) << query.origin;
        continue;
      }
      EXPECT_TRUE(result.expectation->held)
          << query.origin << ": " << result.expectation->difference << " " << result.reason();
    } catch (const std::exception& error) {
      ADD_FAILURE() << error.what();
    }
  }
}

std::vector<std::string> ownFiles() {
  std::vector<std::string> paths;
  for (const char* folder : {"tests/worlds", "demo"}) {
    if (!fs::exists(sourcePath(folder))) continue;
    for (const auto& entry : fs::recursive_directory_iterator(sourcePath(folder))) {
      if (entry.path().filename().string().ends_with("queries.json")) {
        paths.push_back(entry.path().lexically_relative(sourcePath("")).string());
      }
    }
  }
  std::ranges::sort(paths);
  return paths;
}

std::vector<std::string> sharedFiles() {
  std::vector<std::string> paths = {"game/current.json",   "game/v0.10.json",
                                    "format/queries.json", "peer/queries.json",
                                    "seeds/queries.json",  "oot/queries.json"};
  for (int world = 1; world <= 20; ++world) {
    paths.push_back(std::string("small/world-0") + (world < 10 ? "0" : "") + std::to_string(world) +
                    "/queries.json");
  }
  return paths;
}

std::string asTestName(const ::testing::TestParamInfo<std::string>& info) {
  std::string name = info.param;
  std::ranges::replace_if(
      name, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '_');
  return name;
}

class OwnQueries : public ::testing::TestWithParam<std::string> {};
TEST_P(OwnQueries, GiveTheirExpectedAnswers) { expectAllHold(sourcePath(GetParam())); }
INSTANTIATE_TEST_SUITE_P(Files, OwnQueries, ::testing::ValuesIn(ownFiles()), asTestName);

class SharedCases : public ::testing::TestWithParam<std::string> {};
TEST_P(SharedCases, GiveTheirExpectedAnswers) {
  REQUIRE_SHARED();
  expectAllHold(sharedPath("cases/" + GetParam()));
}
INSTANTIATE_TEST_SUITE_P(Files, SharedCases, ::testing::ValuesIn(sharedFiles()), asTestName);

}  // namespace
}  // namespace smtroid::testing

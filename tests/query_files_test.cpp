// Holds every query of every query file to its `expect`: the project's own, and the shared cases.
// To add a regression test, put a queries.json, and any world that it needs, under tests/worlds.
#include <glob.h>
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

void expectAllHold(const std::string& path) {
  const QueryFile file = QueryFile::read(path);
  ASSERT_FALSE(file.queries.empty());
  Checker& checker = checkerFor(file.data.empty() ? Words{std::string(kDemoData)} : file.data);
  for (const Query& query : file.queries) {
    try {
      const Result result = checker.ask(query);
      ASSERT_TRUE(result.expectation) << query.origin << " expects nothing";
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
    for (const auto& entry : fs::recursive_directory_iterator(sourcePath(folder))) {
      if (entry.path().filename().string().ends_with("queries.json")) {
        paths.push_back(entry.path().lexically_relative(sourcePath("")).string());
      }
    }
  }
  std::ranges::sort(paths);
  return paths;
}

/// Under shared/cases. A * stands for every name that is there.
const std::vector<std::string> kSharedFiles = {
    "format/queries.json",  //
    "game/bosses.json",     "game/current.json",   "game/v0.10.json",     "model/queries.json",
    "oot/queries.json",     "oot/trade-item.json", "peer/queries.json",   "seeds/queries.json",
    "small/*/queries.json", "small/*/lose.json",   "player/mid-run.json", "varia/queries.json",
};

std::vector<std::string> pathsMatching(const std::string& pattern) {
  glob_t found{};
  glob(pattern.c_str(), 0, nullptr, &found);
  std::vector<std::string> paths(found.gl_pathv, found.gl_pathv + found.gl_pathc);
  globfree(&found);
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
  const std::vector<std::string> paths = pathsMatching(sharedPath("cases/" + GetParam()));
  EXPECT_FALSE(paths.empty());
  for (const std::string& path : paths) expectAllHold(path);
}
INSTANTIATE_TEST_SUITE_P(Files, SharedCases, ::testing::ValuesIn(kSharedFiles), asTestName);

}  // namespace
}  // namespace smtroid::testing

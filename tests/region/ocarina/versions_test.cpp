// Real checkouts of the randomizer's versions and forks, held to their own search.
#include "tests/region/ocarina/versions.h"

#include <gmock/gmock.h>

#include "queries/checker.h"
#include "queries/result.h"
#include "region/ocarina/read/checkout.h"
#include "region/ocarina/seeds/settings_string.h"

namespace smtroid::testing {
namespace {

struct VersionCases {
  std::string name;
  /// Logs of one world, whose settings are not drawn at random. The first is raced.
  Words seeds;
};

class OcarinaVersions : public ::testing::TestWithParam<VersionCases> {
 protected:
  void SetUp() override {
    REQUIRE_SHARED();
    version_.emplace(GetParam().name);
    REQUIRE_REPOSITORY(version_->repository);
  }

  std::optional<OcarinaVersion> version_;
};

TEST_P(OcarinaVersions, GiveTheirExpectedAnswers) {
  Checker& checker = checkerFor({version_->data()});
  EXPECT_THAT(checker.game().warnings(), ::testing::IsEmpty());
  const QueryFile file = QueryFile::read(version_->queries);
  ASSERT_FALSE(file.queries.empty());
  for (const Query& query : file.queries) {
    const Result result = checker.ask(query);
    EXPECT_TRUE(result.expectation.value().held)
        << query.origin << ": " << result.expectation->difference << " " << result.reason();
  }
}

void expectSameSetting(const smtroid::ocarina::Value& decoded, const Json& named) {
  if (const auto* words = std::get_if<Words>(&decoded)) {
    EXPECT_EQ(setOf(*words), setOf(named));
  } else if (const auto* word = std::get_if<std::string>(&decoded)) {
    EXPECT_EQ(*word, named);
  } else if (const auto* number = std::get_if<int>(&decoded)) {
    EXPECT_EQ(*number, named);
  } else {
    EXPECT_EQ(std::get<bool>(decoded), named);
  }
}

TEST_P(OcarinaVersions, ReadASettingsStringAsItsLogNamesIt) {
  const auto tables = smtroid::ocarina::tablesOf({DataFolder::open(version_->data())});
  for (const std::string& seed : GetParam().seeds) {
    const Json log = readUserJson(OcarinaVersion::logPath(seed));
    int compared = 0;
    for (const auto& [name, value] :
         smtroid::ocarina::decodeSettings(asString(log[":settings_string"]), *tables)) {
      // The order of the distributions is that of a folder's listing.
      if (!log["settings"].contains(name) || name == "hint_dist") continue;
      SCOPED_TRACE(seed + " " + name);
      expectSameSetting(value, log["settings"][name]);
      ++compared;
    }
    EXPECT_GT(compared, 80) << seed;
  }
}

TEST_P(OcarinaVersions, NeverContradictTrueHintsNorPromiseMoreThanTheSeedKeeps) {
  Checker& checker = checkerFor({version_->data()});
  const std::string path = OcarinaVersion::logPath(GetParam().seeds.front());
  const Json log = readUserJson(path);
  const Json told = ask(checker, {{"ask", "go-mode"}, {"seed", path}, {"hints", true}});
  ASSERT_GT(told["query"]["knowledge"].size(), 10U);
  const Words checks = checksInOrder(ask(checker, {{"ask", "beat"}, {"seed", path}}));
  for (const std::size_t tenths : {0U, 5U, 8U, 10U}) {
    Words checked = checks;
    checked.resize(checks.size() * tenths / 10);
    const Json result = ask(checker, {{"ask", "go-mode"},
                                      {"brief", true},
                                      {"seed", racersView(log, checked)},
                                      {"collected", checked},
                                      {"knowledge", told["query"]["knowledge"]}});
    EXPECT_NE(result["verdict"], tenths == 10 ? "no" : "unknown") << tenths;
    if (result["verdict"] != "yes") continue;
    Json fetched = Json::array();
    for (const Json& errand : result["fetch"]) {
      for (const std::string location : errand["in"]) {
        if (log["locations"].contains(location))
          fetched.push_back({{"items", {itemOf(log["locations"][location])}}, {"in", {location}}});
      }
    }
    EXPECT_EQ(ask(checker, {{"ask", "go-mode"},
                            {"seed", path},
                            {"collected", checked},
                            {"knowledge", fetched}})["verdict"],
              "yes")
        << tenths;
  }
}

INSTANTIATE_TEST_SUITE_P(
    Checkouts, OcarinaVersions,
    ::testing::Values(VersionCases{"8.0", {"80_s7_a"}}, VersionCases{"8.1", {"81_s7_a"}},
                      VersionCases{"8.2", {"82_s8_a", "82_scrub_a", "82_glitched_a"}},
                      VersionCases{"8.2.21", {"dev_plenty_a"}},
                      VersionCases{"8.2.49", {"8249_s8_a"}}, VersionCases{"8.3", {"83_s8_a"}},
                      VersionCases{"9.0", {"90_s9_a", "90_league_a", "90_er_a", "90_advanced_a"}},
                      VersionCases{"fenhl", {"fenhl_s8_a", "fenhl_mixed_c"}},
                      VersionCases{"rrealmuto", {"rob_s8_a"}}),
    [](const auto& cases) {
      std::string name = cases.param.name;
      std::ranges::replace(name, '.', '_');
      return name;
    });

}  // namespace
}  // namespace smtroid::testing

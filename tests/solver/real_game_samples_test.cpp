// A few of the random questions that the benchmark asks by the thousand.
#include <gtest/gtest.h>

#include "queries/checker.h"
#include "queries/result.h"
#include "tests/support/asking.h"
#include "tests/support/paths.h"
#include "tests/support/samples.h"

namespace smtroid::testing {
namespace {

class RandomInventories : public ::testing::TestWithParam<const char*> {};

TEST_P(RandomInventories, AreAllSettled) {
  REQUIRE_GAME_DATA(GetParam());
  Checker& checker = realGame(GetParam());
  for (unsigned seed = 0; seed < 18; ++seed) {
    const Json result = ask(checker, randomInventoryQuery(checker.game(), seed));
    EXPECT_NE(result["verdict"], "unknown")
        << "seed " << seed << ": " << result.value("reason", "");
    EXPECT_TRUE(result["locations"].size() == 100 || result.contains("proof")) << "seed " << seed;
  }
}

INSTANTIATE_TEST_SUITE_P(DataSets, RandomInventories, ::testing::Values("sm-current", "sm-v0.10"));

/// Each has a trap that the closure does not see, far from any refill.
TEST(OddStarts, GetAYesOrANo) {
  REQUIRE_SHARED();
  const QueryFile file = QueryFile::read(sharedPath("cases/slow/queries.json"));
  for (const Query& query : std::span(file.queries).first(5)) {
    const Result result = realGame().ask(query);
    EXPECT_NE(result.verdict(), Verdict::Unknown) << query.origin << ": " << result.reason();
    EXPECT_TRUE(!result.expectation || result.expectation->held) << query.origin;
  }
}

TEST(RandomShuffles, EachGetARouteOrAProof) {
  REQUIRE_GAME_DATA();
  int routes = 0;
  int proofs = 0;
  for (unsigned seed = 0; seed < 12; ++seed) {
    const Json result = ask(realGame(), randomShuffleQuery(realGame().game(), seed));
    EXPECT_NE(result["verdict"], "unknown")
        << "seed " << seed << ": " << result.value("reason", "");
    routes += result.contains("route") ? 1 : 0;
    proofs += result.contains("proof") ? 1 : 0;
  }
  EXPECT_GT(routes, 0);
  EXPECT_GT(proofs, 0);
  EXPECT_EQ(routes + proofs, 12);
}

}  // namespace
}  // namespace smtroid::testing

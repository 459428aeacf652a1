// What one query leaves for the next changes no answer.
#include <gtest/gtest.h>

#include <random>

#include "queries/checker.h"
#include "region/io/data_sources.h"
#include "tests/support/asking.h"

namespace smtroid::testing {
namespace {

TEST(Tracker, GetsTheProvedListsWhateverItAskedBefore) {
  const std::vector<std::string> demo = {std::string(kDemoData)};
  for (const LargeWorld largeWorld : {LargeWorld(), LargeWorld{0, 0, 0, 1}}) {
    Checker tracker(demo, {.largeWorld = largeWorld});
    std::mt19937 random(1);
    Json query = {{"ask", "available"}, {"skill", "basic"}, {"collected", Json::array()}};
    std::size_t mostCollected = 0;
    for (int update = 0; update < 60; ++update) {
      const Json proved = ask(checkerFor(demo), query)["locations"];
      Json quick = query;
      quick["certify"] = false;
      ASSERT_EQ(ask(tracker, quick)["locations"], proved) << query;
      // Now and then the player takes back a click.
      Json& collected = query["collected"];
      if (!collected.empty() && (proved.empty() || random() % 4 == 0)) {
        collected.erase(random() % collected.size());
      } else {
        collected.push_back(proved.at(random() % proved.size()));
      }
      mostCollected = std::max(mostCollected, collected.size());
    }
    EXPECT_GT(mostCollected, 5);
  }
}

}  // namespace
}  // namespace smtroid::testing

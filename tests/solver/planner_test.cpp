#include <gtest/gtest.h>

#include "solver/plan/portfolio.h"
#include "tests/support/sketch.h"

namespace smtroid::testing {
namespace {

class GatherAll : public ::testing::Test {
 protected:
  /// Taking the prize wakes a boss, and the way out needs `key`.
  std::size_t stepsWhereTheWayOutNeeds(FactId key) {
    sketch_.edge(home_, lair_);
    sketch_.edge(lair_, lair_, kFree, {prize_});
    sketch_.edge(lair_, lair_, sketch_.needs(HasFact{prize_}), {boss_});
    sketch_.edge(home_, home_, sketch_.needs(HasFact{boss_}));
    sketch_.edge(lair_, home_, sketch_.needs(HasFact{key}));
    return gatherAll(sketch_.problem(home_, home_), {}).route.size();
  }

  Sketch sketch_;
  VertexId home_ = sketch_.spot();
  VertexId lair_ = sketch_.spot();
  FactId prize_ = sketch_.flag("prize");
  FactId boss_ = sketch_.flag("boss");
};

TEST_F(GatherAll, TakesAPrizeWhoseBossOpensTheWayOut) {
  EXPECT_EQ(stepsWhereTheWayOutNeeds(boss_), 3);
}

TEST_F(GatherAll, LeavesAPrizeWithNoWayOut) {
  EXPECT_EQ(stepsWhereTheWayOutNeeds(sketch_.flag("never")), 0);
}

}  // namespace
}  // namespace smtroid::testing

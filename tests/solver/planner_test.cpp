#include <gtest/gtest.h>

#include "solver/plan/planner.h"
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

TEST_F(GatherAll, GoesBeyondTheOneWayStepThatLeavesTheMostRoom) {
  const VertexId pit = sketch_.spot();
  const VertexId hall = sketch_.spot();
  const FactId bait = sketch_.flag("bait");
  for (const FactId fact : {bait, prize_, boss_})
    sketch_.edge(home_, home_, sketch_.needs(HasFact{fact}));
  sketch_.edge(home_, pit, kFree, {bait});
  sketch_.edge(home_, lair_, kFree, {prize_});
  sketch_.edge(lair_, hall);
  sketch_.edge(hall, lair_, kFree, {boss_});
  const Problem problem = sketch_.problem(home_, home_);
  EXPECT_TRUE(gatherAll(problem, {}).route.empty());
  const Route route = gatherBeyond(problem, {});
  ASSERT_EQ(route.size(), 3U);
  EXPECT_EQ(sketch_.world.stepOf(route.back()).sets, std::vector{boss_});
}

/// Returns its far end.
VertexId corridorFrom(Sketch& sketch, VertexId at, int length) {
  for (int step = 0; step < length; ++step) {
    const VertexId next = sketch.spot();
    sketch.edge(at, next);
    sketch.edge(next, at);
    at = next;
  }
  return at;
}

TEST(Planner, GetsPastAGoalInATrapThatHasMoreBranchesThanItHasRetries) {
  Sketch sketch;
  const VertexId home = sketch.spot();
  const VertexId trap = sketch.spot();
  const VertexId cave = sketch.spot();
  const VertexId prize = sketch.spot();
  const auto drop = [&](VertexId from, VertexId to) {
    const FactId flag = sketch.flag("dropped");
    sketch.edge(home, home, sketch.needs(HasFact{flag}));
    sketch.edge(from, to, kFree, {flag});
    return flag;
  };
  drop(home, trap);
  VertexId ledge = trap;
  for (int depth = 0; depth < 8; ++depth) {
    const VertexId above = std::exchange(ledge, sketch.spot());
    drop(above, ledge);
    drop(above, ledge);
  }
  const VertexId hall = sketch.spot();
  sketch.edge(cave, hall, sketch.needs(HasFact{drop(home, cave)}));
  sketch.edge(prize, home, sketch.needs(HasFact{drop(corridorFrom(sketch, hall, 20), prize)}));
  Problem problem = sketch.problem(home, home);
  Target either;
  for (const VertexId goal : {trap, prize}) either.vertices.insert(goal);
  problem.targets.insert(problem.targets.begin(), either);
  const std::optional<Route> route = planRoute(problem, {}, {.first = PlanStage::Thorough});
  ASSERT_TRUE(route);
  EXPECT_TRUE(tryReplay(problem, *route));
}

TEST(Planner, MeetsATargetWithNoWayBackBeforeItRisksAnythingElse) {
  Sketch sketch;
  const VertexId start = sketch.spot();
  const VertexId ledge = sketch.spot();
  const VertexId cave = sketch.spot();
  const VertexId goal = sketch.spot();
  const FactId lamp = sketch.flag("lamp");
  sketch.edge(start, cave, kFree, {lamp});
  sketch.edge(corridorFrom(sketch, cave, 5), goal, sketch.needs(HasFact{lamp}));
  sketch.edge(start, ledge);
  sketch.edge(ledge, goal);
  Problem problem = sketch.problem(start, goal);
  problem.targets.emplace(problem.targets.begin())->vertices.insert(ledge);
  const SearchContext context(problem, {});
  const std::optional<Route> route = Planner(context).plan({.retries = 0});
  ASSERT_TRUE(route);
  EXPECT_TRUE(tryReplay(problem, *route));
}

TEST(Planner, GoesOnFromTheSecondOfTwoOneWayStepsToTheSameFlag) {
  Sketch sketch;
  const VertexId start = sketch.spot();
  const VertexId pit = sketch.spot();
  const VertexId ledge = sketch.spot();
  const VertexId goal = sketch.spot();
  const FactId lever = sketch.flag("lever");
  sketch.edge(start, pit, kFree, {lever});
  sketch.edge(start, ledge, kFree, {lever});
  sketch.edge(corridorFrom(sketch, ledge, 100), goal, sketch.needs(HasFact{lever}));
  const Problem problem = sketch.problem(start, goal);
  const SearchContext context(problem, {});
  const std::optional<Route> route = Planner(context).plan({});
  ASSERT_TRUE(route);
  EXPECT_TRUE(tryReplay(problem, *route));
}

TEST(Planner, ThatForagesTakesThePacksOnItsWayAndGoesFarForNoMore) {
  Sketch sketch;
  const Item pack{.name = "pack", .resource = sketch.pool("ammo", 0), .amount = 5};
  const VertexId start = sketch.spot();
  const VertexId middle = corridorFrom(sketch, start, 5);
  const FactId near = sketch.pickup(middle, pack);
  const FactId far = sketch.pickup(corridorFrom(sketch, middle, 20), pack);
  Problem problem = sketch.problem(start, corridorFrom(sketch, middle, 40));
  problem.pickups = true;
  const SearchContext context(problem, {});
  const auto gains = [&](bool forages) {
    Walker walker(context);
    Walk walk = walker.start();
    walker.extend(
        walk,
        Planner(context).plan({.only = IdSet<FactId>(), .forages = forages}).value_or(Route()));
    EXPECT_TRUE(walker.finished(walk));
    return walk.progress.facts;
  };
  EXPECT_TRUE(gains(false).empty());
  EXPECT_TRUE(gains(true).contains(near));
  EXPECT_FALSE(gains(true).contains(far));
}

}  // namespace
}  // namespace smtroid::testing

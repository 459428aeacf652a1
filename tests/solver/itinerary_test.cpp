#include "solver/plan/itinerary.h"

#include <gtest/gtest.h>

#include "tests/support/sketch.h"

namespace smtroid::testing {
namespace {

TEST(Itinerary, RefusesATankAfterWhichARefillLeavesTooLittleInReserve) {
  Sketch sketch;
  const ResourceId energy = sketch.pool("energy", 100);
  const ResourceId reserves = sketch.pool("reserves", 100);
  const VertexId start = sketch.spot();
  const VertexId farm = sketch.spot();
  const VertexId goal = sketch.spot();
  sketch.pickup(start, {.name = "tank", .resource = energy, .amount = 100});
  sketch.edge(start, farm, sketch.needs(Refill{reserves, 150, energy}));
  sketch.edge(farm, goal, sketch.needs(AtLeast{reserves, 50}));
  Problem problem = sketch.problem(start, goal);
  problem.pickups = true;
  problem.levels.set(reserves, 0);
  const SearchContext context(problem, {});
  const Route route = {EdgeId{1}, EdgeId{2}};
  Itinerary itinerary(context, route);
  EXPECT_FALSE(itinerary.replace(0, 0, {EdgeId{0}}));
  EXPECT_EQ(itinerary.settle(), route);
}

TEST(Itinerary, FollowsARouteThatWorksWithOnlyAMiddlingOneOfManyOutcomes) {
  constexpr int kMixes = 100;
  Sketch sketch;
  const ResourceId missiles = sketch.pool("missiles", kMixes);
  const ResourceId supers = sketch.pool("supers", 2 * kMixes);
  const VertexId start = sketch.spot();
  const VertexId won = sketch.spot();
  const VertexId goal = sketch.spot();
  RequirementPool& pool = sketch.world.requirements;
  const auto paying = [&](int some, int others) {
    return pool.all({pool.add(Spend{missiles, some}), pool.add(Spend{supers, others})});
  };
  std::vector<RequirementId> mixes;
  for (int some = 1; some < kMixes; ++some) mixes.push_back(paying(some, kMixes - some));
  sketch.edge(start, won, pool.any(mixes));
  sketch.edge(won, goal, paying(20, 180));
  const Problem problem = sketch.problem(start, goal);
  const SearchContext context(problem, {});
  const Route route = {EdgeId{0}, EdgeId{1}};
  EXPECT_EQ(Itinerary(context, route).route(), route);
}

}  // namespace
}  // namespace smtroid::testing

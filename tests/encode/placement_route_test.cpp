#include "encode/routes/placement_route.h"

#include <gtest/gtest.h>

#include "tests/support/sketch.h"

namespace smtroid::testing {
namespace {

TEST(RouteWorks, WithWhicheverOfHundredsOfMixesTheRouteStates) {
  constexpr int kMixes = 300;
  Sketch sketch;
  const ResourceId missiles = sketch.pool("missiles", kMixes);
  const ResourceId supers = sketch.pool("supers", kMixes);
  std::vector<RequirementId> mixes;
  for (int fired = 1; fired < kMixes; ++fired) {
    mixes.push_back(sketch.world.requirements.all(
        {sketch.needs(Spend{missiles, fired}), sketch.needs(Spend{supers, kMixes - fired})}));
  }
  const VertexId arena = sketch.spot();
  const VertexId beyond = sketch.spot();
  sketch.edge(arena, beyond, sketch.world.requirements.any(mixes));
  const Problem problem = sketch.problem(arena, beyond);

  Terms terms;
  const PlacementTerms placements(terms, sketch.world, {}, {});
  const auto leaving = [&](int someMissiles, int someSupers) {
    ReplayedStep fight{EdgeId{0}, {}, {}, {}};
    fight.after.set(missiles, someMissiles);
    fight.after.set(supers, someSupers);
    return routeWorks(terms, problem, placements, {}, {fight});
  };
  for (const int left : {1, 150, 299}) {
    EXPECT_EQ(leaving(left, kMixes - left), kTrue) << left;
    EXPECT_EQ(leaving(left + 1, kMixes - left), kFalse) << left;
  }
}

}  // namespace
}  // namespace smtroid::testing

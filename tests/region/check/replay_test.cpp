#include "region/check/replay.h"

#include <gtest/gtest.h>

#include "tests/support/sketch.h"

namespace smtroid::testing {
namespace {

TEST(ReplayEach, FindsTheOneMixOfManyThatEachRouteNeeds) {
  // Enough for some to be dropped at every stage but the last.
  constexpr int kShots = 100;
  Sketch sketch;
  const ResourceId missiles = sketch.pool("missiles", kShots);
  const ResourceId supers = sketch.pool("supers", kShots);
  const auto firing = [&](int first, int second) {
    return sketch.world.requirements.all(
        {sketch.needs(Spend{missiles, first}), sketch.needs(Spend{supers, second})});
  };
  const VertexId start = sketch.spot();
  const VertexId afterFight = sketch.spot();
  const VertexId goal = sketch.spot();
  std::vector<RequirementId> mixes;
  for (int shots = 0; shots <= kShots; ++shots) mixes.push_back(firing(shots, kShots - shots));
  sketch.edge(start, afterFight, sketch.world.requirements.any(mixes));
  for (const RequirementId mix : mixes) sketch.edge(afterFight, goal, mix);
  sketch.edge(afterFight, goal, firing(kShots, 1));
  const Problem problem = sketch.problem(start, goal);

  std::vector<Route> routes;
  for (const EdgeId last : sketch.world.edgesFrom(afterFight))
    routes.push_back({*sketch.world.edgesFrom(start).begin(), last});
  std::vector<Trip> trips;
  trips.reserve(routes.size());
  for (const Route& route : routes) trips.push_back({&problem.targets.front(), &route});
  const auto replayed = replayEach(problem, trips);
  for (std::size_t at = 0; at < routes.size(); ++at)
    EXPECT_EQ(replayed[at].has_value(), at < mixes.size()) << at;
}

}  // namespace
}  // namespace smtroid::testing

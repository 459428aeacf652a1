#include "solver/relax/weaken.h"

#include <gtest/gtest.h>

#include "tests/support/random_proofs.h"
#include "tests/support/sketch.h"

namespace smtroid::testing {
namespace {

struct Growth {
  int labels = 0;
  int vertices = 0;
  int facts = 0;
};

/// Fails the test if the weak one lacks a state of the other.
void addGrowth(const World& world, const Layer& old, const Layer& weak, Growth& growth) {
  EXPECT_TRUE(weak.may.includes(old.may) && weak.must == old.must);
  growth.facts += old.may.includes(weak.may) ? 0 : 1;
  for (const VertexId vertex : world.vertices.ids()) {
    for (const Levels& levels : old.fronts[vertex])
      EXPECT_TRUE(frontCovers(weak.fronts[vertex], levels));
    for (const Levels& levels : weak.fronts[vertex])
      growth.labels += frontCovers(old.fronts[vertex], levels) ? 0 : 1;
    growth.vertices += old.fronts[vertex].empty() && !weak.fronts[vertex].empty() ? 1 : 0;
  }
}

Growth growthOnRandomWorlds(Loosen loosen) {
  Growth growth;
  forEachRandomInvariant(
      80, {.simplify = false}, [&](const Problem& problem, const Invariant& old) {
        const Invariant weak = weakened(SearchContext(problem, {}), old, loosen);
        EXPECT_TRUE(std::holds_alternative<Proof>(Proof::check(problem, weak, {}, 1)));
        for (std::size_t at = 0; at < old.layers.size(); ++at)
          addGrowth(*problem.world, old.layers[at], weak.layers.at(at), growth);
      });
  return growth;
}

TEST(Weakened, InItsLevelsAnInvariantStaysOneWithTheSameVerticesAndFacts) {
  const Growth growth = growthOnRandomWorlds(Loosen::Levels);
  EXPECT_GT(growth.labels, 100);
  EXPECT_EQ(growth.vertices, 0);
  EXPECT_EQ(growth.facts, 0);
}

TEST(Weakened, InEverythingAnInvariantStaysOne) {
  const Growth growth = growthOnRandomWorlds(Loosen::Everything);
  EXPECT_GT(growth.vertices, 100);
  EXPECT_GT(growth.facts, 10);
}

TEST(Weakened, AFrontKeepsOnlyTheTradeOffsThatBarTheGoal) {
  Sketch sketch;
  const ResourceId energy = sketch.pool("energy", 100);
  const ResourceId ammo = sketch.pool("ammo", 100);
  const VertexId start = sketch.spot();
  const VertexId arena = sketch.spot();
  const VertexId goal = sketch.spot();
  const auto costs = [&](int someEnergy, int someAmmo) {
    return sketch.world.requirements.all(
        {sketch.needs(Spend{energy, someEnergy}), sketch.needs(Spend{ammo, someAmmo})});
  };
  for (int share = 10; share < 100; share += 10)
    sketch.edge(start, arena, costs(share, 100 - share));
  sketch.edge(arena, goal, costs(55, 55));
  const Problem problem = sketch.problem(start, goal);
  const auto old = std::get<Invariant>(propose(problem, {}, {.simplify = false}));
  const Invariant weak = weakened(SearchContext(problem, {}), old, Loosen::Levels);
  EXPECT_TRUE(std::holds_alternative<Proof>(Proof::check(problem, weak, {}, 1)));
  EXPECT_EQ(old.layers.front().fronts[arena].size(), 9U);
  // Either energy is short, or ammo is.
  ASSERT_EQ(weak.layers.front().fronts[arena].size(), 2U);
  // And by no more than it takes.
  for (const Levels& label : weak.layers.front().fronts[arena]) {
    EXPECT_EQ(std::min(label[energy], label[ammo]), 54);
    EXPECT_EQ(std::max(label[energy], label[ammo]), 100);
  }
}

}  // namespace
}  // namespace smtroid::testing

#include "solver/relax/coarsening.h"

#include <gtest/gtest.h>

#include "queries/checker.h"
#include "queries/typed_query.h"
#include "solver/propose.h"
#include "tests/support/random_world.h"

namespace smtroid::testing {
namespace {

std::size_t verticesIn(const World& world, const Invariant& invariant) {
  std::size_t count = 0;
  for (const VertexId vertex : world.vertices.ids())
    count += invariant.layers.front().fronts[vertex].empty() ? 0 : 1;
  return count;
}

bool isAccepted(const Problem& problem, const Invariant& invariant) {
  return std::holds_alternative<Proof>(Proof::check(problem, invariant, {}, 1));
}

TEST(Coarsening, LearnsWhatBarsAGoalAndThenGivesAWeakerInvariantThatZ3Accepts) {
  std::map<std::string, int> seen;
  for (std::uint32_t seed = 0; seed < 150; ++seed) {
    const RandomWorld random = RandomWorld::generate(seed);
    Checker checker(std::vector{DataFolder::of("random", random.files())});
    for (Json query : random.queries) {
      query.update({{"pickups", false}, {"return", false}});
      SCOPED_TRACE(::testing::Message() << "seed " << seed << ": " << query);
      if (query["ask"] != "reach" && query["ask"] != "unlock") continue;
      const TypedQuery typed = TypedQuery::read({query}, checker.game());
      Problem problem = typed.question.problemFor(std::get<GoalQuestion>(typed.asked).goal.targets);
      const World& world = *problem.world;
      const auto memory = newSearchMemory(world);
      const SearchEffort effort{.memory = memory.get(), .largeWorld = {0, 0, 0, 1}};
      if (!std::holds_alternative<Invariant>(propose(problem, effort))) continue;

      Coarsening coarsening(world);
      const bool knewNothing = !coarsening.invariantFor(problem, effort);
      const std::optional<Invariant> learnt = coarsening.learnFrom(problem, effort);
      if (!learnt) continue;
      const std::optional<Invariant> weakest = coarsening.weakestFor(problem, effort);
      ASSERT_TRUE(weakest);
      EXPECT_TRUE(isAccepted(problem, *learnt));
      EXPECT_TRUE(isAccepted(problem, *weakest));
      seen["learnt"] += knewNothing ? 1 : 0;
      seen["wider"] += verticesIn(world, *weakest) > verticesIn(world, *learnt) ? 1 : 0;
      seen["layered"] += weakest->layers.size() > 1 ? 1 : 0;
    }
  }
  EXPECT_GT(seen["learnt"], 5);
  EXPECT_GT(seen["wider"], 10);
  EXPECT_GT(seen["layered"], 0);
}

}  // namespace
}  // namespace smtroid::testing

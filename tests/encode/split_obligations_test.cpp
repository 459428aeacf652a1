// Z3 checks the split obligations, and `--proof` writes the whole ones. On seeded random worlds,
// the first may hold only where the second do, and must hold for whatever the search proposes.
#include <gtest/gtest.h>

#include <random>

#include "solver/smt/smt_solver.h"
#include "tests/support/random_proofs.h"

namespace smtroid::testing {
namespace {

bool obligationsHold(const Problem& problem, const Invariant& invariant, Obligations::Form form) {
  const Deadline never;
  const Obligations obligations = Obligations::of(problem, invariant, form, never);
  SmtSolver solver(obligations.terms, never, Z3Context::Reused);
  for (const Given& given : obligations.given) {
    if (given.value != kNo<TermId>) solver.define(given.variable, given.value);
  }
  return std::ranges::none_of(obligations.groups, [&](const Obligations::Group& group) {
    std::vector<TermId> failures;
    for (const Obligation& obligation : group.all) failures.push_back(obligation.failure);
    solver.push();
    solver.add(group.assumed);
    if (group.readsCounts) solver.add(obligations.meanings);
    solver.addAny(failures);
    const bool fails = solver.satisfiable();
    solver.pop();
    return fails;
  });
}

void spoil(Problem& problem, Invariant& invariant, std::mt19937& random) {
  const World& world = *problem.world;
  Layer& layer = invariant.layers[random() % invariant.layers.size()];
  const auto fact = idAt<FactId>(random() % world.facts.size());
  const auto resource = idAt<ResourceId>(random() % 3);
  switch (random() % 5) {
    case 0: return layer.may.erase(fact);
    case 1: layer.must.insert(fact); return;
    case 2: return problem.progress.addItem(world, idAt<ItemId>(random() % world.items.size()));
    case 3: return layer.fronts.set(idAt<VertexId>(random() % world.vertices.size()), {});
    default:
      const auto vertex = idAt<VertexId>(random() % world.vertices.size());
      std::vector<Levels> front = layer.fronts[vertex];
      for (Levels& label : front) label.set(resource, label[resource] - 1);
      layer.fronts.set(vertex, front);
  }
}

TEST(SplitObligations, HoldForWhatTheSearchProposesAndOnlyWhereTheWholeOnesDo) {
  std::mt19937 random(1);
  std::map<bool, int> spoilt;
  forEachRandomInvariant(40, {}, [&](const Problem& problem, const Invariant& invariant) {
    ASSERT_TRUE(obligationsHold(problem, invariant, Obligations::Form::Split));
    for (int trial = 0; trial < 3; ++trial) {
      Problem other = problem;
      Invariant changed = invariant;
      spoil(other, changed, random);
      const bool holds = obligationsHold(other, changed, Obligations::Form::Split);
      ++spoilt[holds];
      ASSERT_TRUE(!holds || obligationsHold(other, changed, Obligations::Form::Whole));
    }
  });
  EXPECT_GT(spoilt[true], 50);
  EXPECT_GT(spoilt[false], 50);
}

}  // namespace
}  // namespace smtroid::testing

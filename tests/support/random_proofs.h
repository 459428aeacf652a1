// The invariants that the search proposes for the queries of seeded random worlds.
#pragma once

#include <gtest/gtest.h>

#include <functional>

#include "queries/checker.h"
#include "queries/typed_query.h"
#include "solver/propose.h"
#include "tests/support/random_world.h"

namespace smtroid::testing {

/// A failure within `visit` names the seed and the query.
inline void forEachRandomInvariant(
    std::uint32_t worlds, const ProposeOptions& options,
    const std::function<void(const Problem&, const Invariant&)>& visit) {
  for (std::uint32_t seed = 0; seed < worlds; ++seed) {
    const RandomWorld world = RandomWorld::generate(seed);
    Checker checker(std::vector{DataFolder::of("random", world.files())});
    for (const Json& query : world.queries) {
      SCOPED_TRACE(::testing::Message() << "seed " << seed << ": " << query);
      const TypedQuery typed = TypedQuery::read({query}, checker.game());
      const auto* asked = std::get_if<GoalQuestion>(&typed.asked);
      if (asked == nullptr) continue;
      const Problem problem = typed.question.problemFor(asked->goal.targets);
      const Proposal proposal = propose(problem, {}, options);
      if (const auto* invariant = std::get_if<Invariant>(&proposal)) visit(problem, *invariant);
    }
  }
}

}  // namespace smtroid::testing

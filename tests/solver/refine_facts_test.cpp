#include "solver/relax/refine_facts.h"

#include <gtest/gtest.h>

#include "queries/checker.h"
#include "queries/typed_query.h"
#include "tests/support/asking.h"
#include "tests/support/paths.h"

namespace smtroid::testing {
namespace {

TEST(LikeliestHarm, IsTheFlagThatARouteCountsOnBothHavingAndLacking) {
  REQUIRE_SHARED();
  // The only way out of Tourian starts the escape, and that shuts the way to the rest of the game.
  const TypedQuery typed = TypedQuery::read({{{"ask", "reach"},
                                              {"from", "Metroid Room 1/Right Door"},
                                              {"to", "West Sand Pit/Top Left - Left Item"},
                                              {"items", "all"},
                                              {"skill", "hard"}}},
                                            realGame().game());
  const Problem problem =
      typed.question.problemFor(std::get<GoalQuestion>(typed.asked).goal.targets);
  const SearchContext context(problem, {});
  const auto escape = std::get<Escape>(buildLayers(context, {.absorbAll = true}));
  const std::optional<FactId> harm = likeliestHarm(context, escape, {});
  ASSERT_TRUE(harm);
  EXPECT_EQ(problem.world->facts[*harm].name, "f_ZebesSetAblaze");

  IdSet<FactId> tried;
  tried.insert(*harm);
  EXPECT_NE(likeliestHarm(context, escape, tried), harm);
}

}  // namespace
}  // namespace smtroid::testing

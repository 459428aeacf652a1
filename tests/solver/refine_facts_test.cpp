#include "solver/relax/refine_facts.h"

#include <gtest/gtest.h>

#include "queries/checker.h"
#include "queries/typed_query.h"
#include "tests/support/asking.h"
#include "tests/support/paths.h"
#include "tests/support/sketch.h"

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

TEST(SelfDefeatingHarm, IsFoundWhetherItWasAbsorbedOrBeganALayer) {
  Sketch sketch;
  const VertexId start = sketch.spot();
  const VertexId vault = sketch.spot();
  const VertexId hall = sketch.spot();
  const VertexId goal = sketch.spot();
  const FactId alarm = sketch.flag("alarm");
  sketch.edge(start, vault);
  sketch.edge(vault, vault, kFree, {alarm});
  sketch.edge(vault, hall, sketch.needs(HasFact{alarm}));
  sketch.edge(hall, goal, sketch.needs(HasFact{alarm, Sense::Fails}));
  const Problem problem = sketch.problem(start, goal);
  const SearchContext context(problem, {});
  for (const bool absorbAll : {true, false}) {
    const auto escape = std::get<Escape>(buildLayers(context, {.absorbAll = absorbAll}));
    EXPECT_EQ(escape.detours.empty(), !absorbAll);
    EXPECT_EQ(selfDefeatingHarm(context, escape, {}), alarm);
  }
}

TEST(SelfDefeatingHarm, IsNotAFlagThatARouteLacksFirst) {
  Sketch sketch;
  const VertexId start = sketch.spot();
  const VertexId vault = sketch.spot();
  const VertexId goal = sketch.spot();
  const FactId alarm = sketch.flag("alarm");
  sketch.edge(start, vault, sketch.needs(HasFact{alarm, Sense::Fails}));
  sketch.edge(vault, vault, kFree, {alarm});
  sketch.edge(vault, goal, sketch.needs(HasFact{alarm}));
  const Problem problem = sketch.problem(start, goal);
  const SearchContext context(problem, {});
  const auto escape = std::get<Escape>(buildLayers(context, {.absorbAll = true}));
  EXPECT_EQ(selfDefeatingHarm(context, escape, {}), std::nullopt);
  EXPECT_EQ(likeliestHarm(context, escape, {}), alarm);
}

TEST(ShunnedPickups, AreThoseThatWouldShutTheRoute) {
  Sketch sketch;
  const ResourceId energy = sketch.pool("energy", 99);
  const ResourceId ammo = sketch.pool("ammo", 0);
  const VertexId start = sketch.spot();
  const VertexId gap = sketch.spot();
  const VertexId goal = sketch.spot();
  const FactId tank = sketch.pickup(start, {.name = "Tank", .resource = energy, .amount = 100});
  sketch.pickup(start, {.name = "Pack", .resource = ammo, .amount = 5});
  sketch.edge(start, gap, sketch.needs(HasCapacity{ammo, 5}));
  sketch.edge(gap, goal, sketch.needs(HasCapacity{energy, 100, Sense::Fails}));
  Problem problem = sketch.problem(start, goal);
  problem.pickups = true;
  const SearchContext context(problem, {});
  const auto escape = std::get<Escape>(buildLayers(context, {.absorbAll = true}));
  EXPECT_EQ(pickupsShunnedBy(context, escape).members(), std::vector{tank});
}

}  // namespace
}  // namespace smtroid::testing

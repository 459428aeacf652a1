#include "solver/plan/mend.h"

#include <gtest/gtest.h>

#include "queries/checker.h"
#include "queries/typed_query.h"
#include "tests/support/random_world.h"

namespace smtroid::testing {
namespace {

TEST(MendRoute, FindsAnotherWayOnRandomWorldsOnceAnItemOfTheRouteIsGone) {
  int mended = 0;
  for (std::uint32_t seed = 0; seed < 250; ++seed) {
    const RandomWorld world = RandomWorld::generate(seed);
    Checker checker(std::vector{DataFolder::of("random", world.files())});
    for (Json query : world.queries) {
      query["items"] = "all";
      query.erase("resources");
      const TypedQuery typed = TypedQuery::read({query}, checker.game());
      const auto* asked = std::get_if<GoalQuestion>(&typed.asked);
      if (asked == nullptr) continue;
      const Problem rich = typed.question.problemFor(asked->goal.targets);
      const std::optional<Route> route = quickRoute(rich, {});
      if (!route) continue;
      for (const ItemId item : rich.world->items.ids()) {
        Problem poor = rich;
        poor.progress.items[item] = 0;
        if (tryReplay(poor, *route)) continue;
        const std::optional<Route> other = mendRoute(poor, *route, {});
        if (!other) continue;
        ++mended;
        EXPECT_TRUE(tryReplay(poor, *other)) << "seed " << seed << ": " << query;
      }
    }
  }
  EXPECT_GT(mended, 10);
}

}  // namespace
}  // namespace smtroid::testing

// A closure that is given more and searched on ends where a fresh one with all of it does.
#include <gtest/gtest.h>

#include "queries/checker.h"
#include "queries/typed_query.h"
#include "solver/relax/closure.h"
#include "tests/support/random_world.h"
#include "tests/support/sketch.h"

namespace smtroid::testing {
namespace {

TEST(Closure, ResumedWithAnItemGetsAsFarAsOneThatBeganWithIt) {
  int grown = 0;
  for (std::uint32_t seed = 0; seed < 40; ++seed) {
    const RandomWorld random = RandomWorld::generate(seed);
    Checker checker(std::vector{DataFolder::of("random", random.files())}, {900});
    const TypedQuery typed = TypedQuery::read({random.queries.front()}, checker.game());
    const World& world = typed.question.world();
    // No target can be met, so neither ends early.
    const Problem plain = typed.question.start.aimedAt({{}});
    const SearchContext context(plain, {});
    const Closure before(context);
    for (const ItemId item : world.items.ids()) {
      if (world.items[item].kind != Item::Kind::Equipment) continue;
      Closure resumed = before;
      resumed.add({{item}}, {});
      Problem helped = helpedBy({{item}}, plain, {});
      // Like the resumed one, it may still do what only a player without the item can.
      helped.progressAtMost = std::exchange(helped.progress, plain.progress);
      const SearchContext fresh(helped, {});
      EXPECT_EQ(resumed.held().facts.members(), Closure(fresh).held().facts.members())
          << "seed " << seed << ", " << world.items[item].name;
      grown += resumed.held().facts == before.held().facts ? 0 : 1;
    }
  }
  EXPECT_GT(grown, 10);
}

TEST(Closure, ResumedWithATrickTakesTheEdgesOfItsTier) {
  Sketch sketch;
  const ItemId easy = sketch.world.items.add({.name = "easy", .kind = Item::Kind::Tech, .tier = 1});
  const ItemId hard = sketch.world.items.add({.name = "hard", .kind = Item::Kind::Tech, .tier = 4});
  const VertexId start = sketch.spot();
  const VertexId goal = sketch.spot();
  sketch.edge(start, goal, sketch.needs(HasItem{hard}));
  const Problem problem = sketch.problem(start, goal);
  const SearchContext context(problem, {});
  Closure closure(context);
  closure.add({{easy}}, {});
  EXPECT_FALSE(closure.reachesGoal());
  closure.add({{hard}}, {});
  EXPECT_TRUE(closure.reachesGoal());
}

}  // namespace
}  // namespace smtroid::testing

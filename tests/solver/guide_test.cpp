#include "solver/search/guide.h"

#include <gtest/gtest.h>

#include "tests/support/sketch.h"

namespace smtroid::testing {
namespace {

class GuideTest : public ::testing::Test {
 protected:
  /// For each progress in turn, with one guide. Each is made from the start's.
  std::vector<int> costsWith(const std::vector<std::function<void(Progress&)>>& changes,
                             const IdSet<StepId>& avoided = {}) {
    Problem problem = sketch_.problem(start_, goal_);
    problem.avoided = avoided;
    const SearchContext context(problem, {});
    Guide guide(context);
    std::vector<int> costs;
    for (const auto& change : changes) {
      Progress held = problem.progress;
      change(held);
      guide.assume(held);
      guide.leadTo({&goal_, 1}, {&start_, 1}, {});
      costs.push_back(guide.leastCost());
    }
    return costs;
  }
  static void nothing(Progress& /*unused*/) {}

  Sketch sketch_;
  VertexId start_ = sketch_.spot();
  VertexId goal_ = sketch_.spot();
};

TEST_F(GuideTest, ChargesForDoorsAndTricksAndFollowsWhatIsHeldEitherWay) {
  const ItemId trick =
      sketch_.world.items.add({.name = "jump", .kind = Item::Kind::Tech, .tier = 3});
  const ItemId boots = sketch_.world.items.add({"boots"});
  const VertexId door = sketch_.doorway();
  sketch_.edge(start_, door);
  sketch_.edge(door, goal_);
  sketch_.edge(start_, goal_,
               sketch_.world.requirements.any(
                   {sketch_.needs(HasItem{trick}), sketch_.needs(HasItem{boots})}));
  const auto with = [](ItemId item) { return [item](Progress& held) { held.items[item] = 1; }; };
  EXPECT_EQ(costsWith({nothing, with(trick), with(boots), nothing}), (std::vector{8, 4, 1, 8}));
}

TEST_F(GuideTest, TakesADoorAsOpenOnceThereIsRoomForWhatOpensIt) {
  const ResourceId ammo = sketch_.pool("ammo", 0);
  const FactId door = sketch_.world.facts.add({"door", Fact::Kind::Door});
  sketch_.edge(start_, start_, sketch_.needs(Spend{ammo, 5}), {door});
  sketch_.edge(start_, goal_, sketch_.needs(HasFact{door}));
  const auto room = [&](int most) {
    return [=](Progress& held) { held.capacity.set(ammo, most); };
  };
  EXPECT_EQ(costsWith({room(4), room(5)}), (std::vector{Guide::kNoWay, 1}));
}

TEST_F(GuideTest, CountsOnNoFlagThatIsNotHeldAndOnNoStepThatIsAvoided) {
  const FactId boss = sketch_.flag("boss");
  sketch_.edge(start_, start_, kFree, {boss});
  sketch_.edge(start_, goal_, sketch_.needs(HasFact{boss}));
  IdSet<StepId> avoided;
  avoided.insert(sketch_.edge(start_, goal_));
  EXPECT_EQ(costsWith({nothing, [&](Progress& held) { held.facts.insert(boss); }}, avoided),
            (std::vector{Guide::kNoWay, 1}));
}

}  // namespace
}  // namespace smtroid::testing

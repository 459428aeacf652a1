// Routes that only the detours of the layers lead to: the planner misses them.
#include "solver/plan/repair_route.h"

#include <gtest/gtest.h>

#include "queries/checker.h"
#include "queries/typed_query.h"
#include "tests/support/asking.h"
#include "tests/support/paths.h"

namespace smtroid::testing {
namespace {

TEST(RepairRoute, OpensTheWayToRidleyWithNoSuitAndComesBackRefilled) {
  REQUIRE_GAME_DATA();
  const TypedQuery query = TypedQuery::read({parseUserJson(R"({
      "ask": "reach", "from": "Landing Site/Ship", "to": "f_DefeatedRidley",
      "capacity": {"energy": 1499, "reserves": 400, "missiles": 5, "supers": 30, "powerBombs": 5},
      "items": ["Morph", "Bombs", "Charge", "HiJump", "Spazer", "SpeedBooster", "Ice", "Grapple", "Wave",
                "XRayScope", "SpaceJump", "SpringBall", "Plasma", "ScrewAttack"]})")},
                                            realGame().game());
  const Problem problem =
      query.question.problemFor(std::get<GoalQuestion>(query.asked).goal.targets);
  const SearchContext context(problem, {});
  const Escape escape = std::get<Escape>(buildLayers(context, {}));
  EXPECT_TRUE(std::holds_alternative<ReplayFailure>(replay(problem, escape.route)));
  EXPECT_TRUE(std::holds_alternative<ReplayedRoute>(
      replay(problem, std::get<Route>(repairRoute(context, escape)))));
}

}  // namespace
}  // namespace smtroid::testing

// Routes that only the detours of the layers lead to: the planner misses them.
#include "solver/plan/repair_route.h"

#include <gtest/gtest.h>

#include "queries/checker.h"
#include "queries/typed_query.h"
#include "tests/support/asking.h"
#include "tests/support/paths.h"
#include "tests/support/sketch.h"

namespace smtroid::testing {
namespace {

bool repairsTheClosuresRoute(const Problem& problem) {
  const SearchContext context(problem, {});
  const auto repaired =
      repairRoute(context, std::get<Escape>(buildLayers(context, {.absorbAll = true})));
  return std::holds_alternative<Route>(repaired) && tryReplay(problem, std::get<Route>(repaired));
}

TEST(RepairRoute, DoesNotSetAFlagOnTheWayIntoADeadEndThoughThatIsCheaper) {
  Sketch sketch;
  const ResourceId ammo = sketch.pool("ammo", 5);
  const VertexId start = sketch.spot();
  const VertexId goal = sketch.spot();
  const FactId open = sketch.flag("open");
  sketch.edge(start, sketch.doorway(), kFree, {open});
  sketch.edge(start, start, sketch.needs(Spend{ammo, 1}), {open});
  sketch.edge(start, goal, sketch.needs(HasFact{open}));
  EXPECT_TRUE(repairsTheClosuresRoute(sketch.problem(start, goal)));
}

TEST(RepairRoute, GoesOnInAPitWithoutTheShortCutIntoIt) {
  Sketch sketch;
  const ResourceId energy = sketch.pool("energy", 5);
  const VertexId start = sketch.spot();
  const VertexId pit = sketch.spot();
  const VertexId goal = sketch.spot();
  const FactId first = sketch.flag("first");
  const FactId shortCut = sketch.flag("short cut");
  const FactId second = sketch.flag("second");
  sketch.edge(start, pit, sketch.needs(Spend{energy, 1}));
  sketch.edge(start, pit, sketch.needs(HasFact{shortCut}));
  sketch.edge(pit, pit, kFree, {first});
  sketch.edge(start, start, sketch.needs(HasFact{first}), {shortCut});
  sketch.edge(pit, pit, sketch.needs(HasFact{first}), {second});
  const FactId third = sketch.flag("third");
  sketch.edge(pit, pit, sketch.needs(HasFact{second}), {third});
  sketch.edge(pit, goal, sketch.needs(HasFact{third}));
  EXPECT_TRUE(repairsTheClosuresRoute(sketch.problem(start, goal)));
}

TEST(RepairRoute, MakesWhatLiesAboveAPitBeforeWhatLiesInIt) {
  Sketch sketch;
  const VertexId start = sketch.spot();
  const VertexId pit = sketch.spot();
  const VertexId goal = sketch.spot();
  const FactId below = sketch.flag("below");
  const FactId above = sketch.flag("above");
  sketch.edge(start, pit);
  sketch.edge(pit, pit, kFree, {below});
  sketch.edge(start, start, kFree, {above});
  sketch.edge(
      pit, goal,
      sketch.world.requirements.all({sketch.needs(HasFact{below}), sketch.needs(HasFact{above})}));
  EXPECT_TRUE(repairsTheClosuresRoute(sketch.problem(start, goal)));
}

TEST(RepairRoute, MakesWhatLiesAboveAPitBeforeAllThatLiesInIt) {
  Sketch sketch;
  const VertexId start = sketch.spot();
  const VertexId pit = sketch.spot();
  const VertexId cellar = sketch.spot();
  const VertexId goal = sketch.spot();
  sketch.edge(start, pit);
  sketch.edge(pit, cellar);
  std::vector<RequirementId> levers;
  for (const VertexId spot : {pit, cellar, start}) {
    const FactId lever = sketch.flag("lever");
    sketch.edge(spot, spot, kFree, {lever});
    levers.push_back(sketch.needs(HasFact{lever}));
  }
  sketch.edge(cellar, goal, sketch.world.requirements.all(levers));
  EXPECT_TRUE(repairsTheClosuresRoute(sketch.problem(start, goal)));
}

TEST(RepairRoute, MakesWhatLiesByTheStartBeforeLeavingForALargeWorld) {
  Sketch sketch;
  const VertexId start = sketch.spot();
  const VertexId hub = sketch.spot();
  const VertexId goal = sketch.spot();
  const FactId outside = sketch.flag("outside");
  const FactId home = sketch.flag("home");
  sketch.edge(start, hub);
  for (int room = 0; room < 4000; ++room) sketch.edge(hub, sketch.spot());
  sketch.edge(hub, hub, kFree, {outside});
  sketch.edge(start, start, kFree, {home});
  sketch.edge(
      hub, goal,
      sketch.world.requirements.all({sketch.needs(HasFact{outside}), sketch.needs(HasFact{home})}));
  EXPECT_TRUE(repairsTheClosuresRoute(sketch.problem(start, goal)));
}

TEST(RepairRoute, NamesTheBossBehindTheDoorThatItIsStuckAt) {
  Sketch sketch;
  const ResourceId ammo = sketch.pool("ammo", 5);
  const VertexId start = sketch.spot();
  const VertexId arena = sketch.spot();
  const VertexId goal = sketch.spot();
  const FactId door = sketch.flag("door");
  const FactId boss = sketch.flag("boss");
  sketch.world.facts[boss].milestone = true;
  sketch.edge(start, start, sketch.needs(Spend{ammo, 1}), {door});
  sketch.edge(start, arena, sketch.needs(HasFact{door}));
  sketch.edge(arena, arena, sketch.needs(Spend{ammo, 5}), {boss});
  sketch.edge(arena, goal, sketch.needs(HasFact{boss}));
  const Problem problem = sketch.problem(start, goal);
  const SearchContext context(problem, {});
  const auto unrepaired = std::get<Unrepaired>(
      repairRoute(context, std::get<Escape>(buildLayers(context, {.absorbAll = true}))));
  EXPECT_EQ(unrepaired.suspects.front(), door);
  EXPECT_EQ(unrepaired.boss, boss);
}

TEST(RepairRoute, MakesRealAnEscapeThatHeadsStraightPastABoss) {
  Sketch sketch;
  const VertexId start = sketch.spot();
  const VertexId arena = sketch.spot();
  const VertexId goal = sketch.spot();
  const VertexId sealed = sketch.spot();
  const FactId boss = sketch.flag("boss");
  sketch.edge(start, arena);
  sketch.edge(arena, arena, kFree, {boss});
  sketch.edge(arena, goal, sketch.needs(HasFact{boss}));
  sketch.edge(arena, sealed, sketch.needs(HasFact{sketch.flag("never set")}));
  const Problem problem = sketch.problem(start, goal);
  const SearchContext context(problem, {});
  const std::optional<Escape> escape = straightEscape(context);
  ASSERT_TRUE(escape);
  EXPECT_TRUE(tryReplay(problem, std::get<Route>(repairRoute(context, *escape))));
  const Problem barred = sketch.problem(start, sealed);
  EXPECT_FALSE(straightEscape(SearchContext(barred, {})));
}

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

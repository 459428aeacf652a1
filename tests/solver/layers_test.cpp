#include "solver/relax/layers.h"

#include <gtest/gtest.h>

#include "encode/invariant/proof.h"
#include "solver/plan/portfolio.h"
#include "tests/support/sketch.h"

namespace smtroid::testing {
namespace {

/// The layers that the policy comes to, once Z3 has checked them.
std::size_t provedLayers(const Problem& problem, const LayerPolicy& policy,
                         const LargeWorld& largeWorld) {
  const std::optional<Invariant> invariant =
      invariantBy(SearchContext(problem, {.largeWorld = largeWorld}), policy);
  if (!invariant) return 0;
  EXPECT_TRUE(std::holds_alternative<Proof>(Proof::check(problem, *invariant, {}, 1)));
  return invariant->layers.size();
}

/// The key to the goal lies in a pit, among doors that each take ammo which nothing gives back.
class PitOfDoors : public ::testing::Test {
 protected:
  PitOfDoors() {
    const ResourceId ammo = sketch_.pool("ammo", 10);
    const FactId key = sketch_.flag("key");
    sketch_.edge(start_, goal_, sketch_.needs(HasFact{key}));
    sketch_.edge(start_, pit_, kFree, {key});
    for (const char* name : {"red", "green", "yellow", "blue"}) {
      doors_.push_back(sketch_.flag(name));
      sketch_.edge(pit_, pit_, sketch_.needs(Spend{ammo, 1}), {doors_.back()});
    }
  }

  static constexpr LargeWorld kAtOnce{.layers = 0};
  static constexpr LargeWorld kNever{.layers = SIZE_MAX};
  Sketch sketch_;
  VertexId start_ = sketch_.spot();
  VertexId pit_ = sketch_.spot();
  VertexId goal_ = sketch_.spot();
  std::vector<FactId> doors_;
};

TEST_F(PitOfDoors, GetsOneLayerInPlaceOfOneForEachSetOfDoors) {
  const Problem problem = sketch_.problem(start_, goal_);
  EXPECT_GT(provedLayers(problem, {}, kNever), doors_.size());
  EXPECT_EQ(provedLayers(problem, {}, kAtOnce), 2U);
}

TEST_F(PitOfDoors, KeepsItsLayersWhereTheClosureWouldGetOut) {
  // The lever that opens the way out lies at the foot of a second drop.
  const VertexId cellar = sketch_.spot();
  const FactId lever = sketch_.flag("lever");
  sketch_.edge(pit_, cellar, kFree, {lever});
  sketch_.edge(pit_, start_, sketch_.needs(HasFact{lever}));
  EXPECT_GT(provedLayers(sketch_.problem(start_, goal_), {}, kAtOnce), 2U);
}

TEST(TrackingUntilOne, TellsNoTankFromSomeWithALayerForEach) {
  Sketch sketch;
  const ResourceId energy = sketch.pool("energy", 99);
  const VertexId start = sketch.spot();
  const VertexId goal = sketch.spot();
  IdSet<FactId> tanks;
  for (int count = 0; count < 5; ++count)
    tanks.insert(sketch.pickup(start, {.name = "Tank", .resource = energy, .amount = 100}));
  sketch.edge(
      start, goal,
      sketch.world.requirements.all({sketch.needs(HasCapacity{energy, 300}),
                                     sketch.needs(HasCapacity{energy, 100, Sense::Fails})}));
  Problem problem = sketch.problem(start, goal);
  problem.pickups = true;
  EXPECT_EQ(provedLayers(problem, {.absorbAll = true}, {}), 0U);
  EXPECT_EQ(provedLayers(problem, {.absorbAll = true, .trackedUntilOne = tanks}, {}), 6U);
}

/// Forty ways into a room trade energy for ammo, and a way on takes nearly all of both.
class CrowdedFront : public ::testing::Test {
 protected:
  CrowdedFront() {
    for (int shots = 0; shots < 40; ++shots) sketch_.edge(start_, room_, costs(40 - shots, shots));
  }

  RequirementId costs(int energy, int ammo) {
    return sketch_.world.requirements.all(
        {sketch_.needs(Spend{energy_, energy}), sketch_.needs(Spend{ammo_, ammo})});
  }
  Problem goingOnFor(int energy, int ammo) {
    const VertexId goal = sketch_.spot();
    sketch_.edge(room_, goal, costs(energy, ammo));
    return sketch_.problem(start_, goal);
  }

  const LayerPolicy thinning_{.thinsFirst = true};
  Sketch sketch_;
  ResourceId energy_ = sketch_.pool("energy", 100);
  ResourceId ammo_ = sketch_.pool("ammo", 100);
  VertexId start_ = sketch_.spot();
  VertexId room_ = sketch_.spot();
};

TEST_F(CrowdedFront, IsMadeWholeForARouteThatThinningMisses) {
  const Problem problem = goingOnFor(77, 83);
  const SearchContext context(problem, {});
  EXPECT_TRUE(std::holds_alternative<Thinned>(sketchLayers(context, thinning_)));
  EXPECT_TRUE(tryReplay(problem, std::get<Escape>(buildLayers(context, thinning_)).route));
}

TEST_F(CrowdedFront, IsNotMadeWholeForARouteWithEnoughToSpare) {
  const Problem problem = goingOnFor(70, 70);
  EXPECT_TRUE(std::holds_alternative<Escape>(sketchLayers(SearchContext(problem, {}), thinning_)));
}

TEST_F(CrowdedFront, IsWholeInAWidePlan) {
  EXPECT_TRUE(
      planRoute(goingOnFor(77, 83), {}, {.first = PlanStage::Wide, .last = PlanStage::Wide}));
}

TEST_F(CrowdedFront, IsWholeInAnInvariant) {
  EXPECT_EQ(provedLayers(goingOnFor(78, 83), thinning_, {}), 1U);
}

/// There is ammo for all the doors but one. Past a drop, the goal's lever lies below a second one.
class DoorsBeforeADrop : public ::testing::Test {
 protected:
  DoorsBeforeADrop() {
    const ResourceId ammo = sketch_.pool("ammo", 3);
    for (const char* name : {"red", "green", "yellow", "blue"}) {
      const FactId door = sketch_.flag(name);
      sketch_.edge(start_, start_, sketch_.needs(Spend{ammo, 1}), {door});
      open_.push_back(sketch_.needs(HasFact{door}));
    }
    const FactId lever = sketch_.flag("lever");
    sketch_.edge(start_, pit_, kFree, {sketch_.flag("fallen")});
    sketch_.edge(pit_, sketch_.spot(), kFree, {lever});
    sketch_.edge(pit_, goal_, sketch_.needs(HasFact{lever}));
  }

  Sketch sketch_;
  VertexId start_ = sketch_.spot();
  VertexId pit_ = sketch_.spot();
  VertexId goal_ = sketch_.spot();
  std::vector<RequirementId> open_;
};

TEST_F(DoorsBeforeADrop, ShareTheLayersBeyondIt) {
  const Problem problem = sketch_.problem(start_, goal_);
  const std::size_t joined = provedLayers(problem, {}, {.layers = 0});
  EXPECT_GT(joined, 0U);
  EXPECT_LT(2 * joined, provedLayers(problem, {}, {.layers = SIZE_MAX}));
}

TEST_F(DoorsBeforeADrop, AreKeptApartWhereAllTogetherWouldOpenTheGoal) {
  sketch_.edge(pit_, goal_, sketch_.world.requirements.all(open_));
  EXPECT_GT(provedLayers(sketch_.problem(start_, goal_), {}, {.layers = 0}), 0U);
}

TEST(Layers, KeptApartByRoomDoNotLetOneTrapOpenAnother) {
  Sketch sketch;
  const VertexId start = sketch.spot();
  const VertexId left = sketch.spot();
  const VertexId right = sketch.spot();
  const FactId lever = sketch.flag("lever");
  Target eitherTrap;
  for (const VertexId trap : {left, right}) {
    sketch.edge(start, trap);
    eitherTrap.vertices.insert(trap);
  }
  sketch.edge(left, left, kFree, {lever});
  sketch.edge(right, start, sketch.needs(HasFact{lever}));
  Problem problem = sketch.problem(start, start);
  problem.targets.insert(problem.targets.begin(), eitherTrap);
  EXPECT_EQ(provedLayers(problem, {}, {}), 0U);
  EXPECT_GT(provedLayers(problem, {.keepsRoomsApart = true}, {}), 2U);
}

}  // namespace
}  // namespace smtroid::testing

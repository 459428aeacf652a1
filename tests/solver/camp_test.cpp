#include "solver/plan/camp.h"

#include <gtest/gtest.h>

#include "solver/plan/scout.h"
#include "solver/propose.h"
#include "tests/support/sketch.h"

namespace smtroid::testing {
namespace {

/// A hub with a key, a nook beside it, and a goal whose last door opens only past a one-way step.
class HubWithAnEnding : public ::testing::Test {
 protected:
  HubWithAnEnding() {
    const VertexId arena = sketch_.spot();
    const VertexId goal = sketch_.spot();
    const FactId boss = sketch_.flag("boss");
    sketch_.edge(hub_, hub_, kFree, {key_});
    sketch_.edge(hub_, nook_);
    sketch_.edge(nook_, hub_);
    sketch_.edge(hub_, arena, sketch_.needs(HasFact{key_}));
    sketch_.edge(arena, arena, kFree, {boss});
    sketch_.edge(arena, goal, sketch_.needs(HasFact{boss}));
    problem_ = sketch_.problem(hub_, goal);
    scout_ = Scout::of(problem_, {}, {});
  }

  PlaceId placeOfTheNook() const { return sketch_.world.vertices[nook_].place; }

  Sketch sketch_;
  VertexId hub_ = sketch_.spot();
  VertexId nook_ = sketch_.spot();
  FactId key_ = sketch_.flag("key");
  Problem problem_;
  std::unique_ptr<Scout> scout_;
};

TEST_F(HubWithAnEnding, RoutesJoinTheEndingThatIsPlannedAfterGathering) {
  scout_->setOut({});
  EXPECT_FALSE(scout_->routeThrough(placeOfTheNook()));
  scout_->setOut({.gathers = true});
  const std::optional<Route> route = scout_->routeThrough(placeOfTheNook());
  ASSERT_TRUE(route);
  Problem through = problem_;
  through.targets.insert(through.targets.begin(),
                         Target::standingAt(sketch_.world, placeOfTheNook()));
  EXPECT_TRUE(tryReplay(through, *route));
}

TEST_F(HubWithAnEnding, ALaterQuestionGoesOnFromWhatWasGathered) {
  EXPECT_TRUE(scout_->headStarts().empty());
  scout_->setOut({.gathers = true});
  ASSERT_EQ(scout_->headStarts().size(), 1U);
  const Walk& gathered = *scout_->headStarts().front();
  EXPECT_TRUE(gathered.progress.facts.contains(key_));
  for (const bool pickups : {false, true}) {
    problem_.pickups = pickups;
    const Route route =
        std::get<Route>(propose(problem_, {}, {.trim = false, .headStarts = scout_->headStarts()}));
    EXPECT_EQ(std::ranges::mismatch(gathered.route, route).in1, gathered.route.end());
    EXPECT_TRUE(tryReplay(problem_, route));
  }
}

}  // namespace
}  // namespace smtroid::testing

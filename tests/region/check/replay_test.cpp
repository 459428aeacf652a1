#include "region/check/replay.h"

#include <gtest/gtest.h>

#include "queries/core/certifier.h"
#include "region/support/lists.h"
#include "tests/support/sketch.h"

namespace smtroid::testing {
namespace {

/// A fight that any mix of two kinds of ammo wins, and then a step for each mix that takes just
/// what it leaves. The last step takes more than any does.
class MixesOfAmmo : public ::testing::Test {
 protected:
  // Enough for some to be dropped twice before all are followed.
  static constexpr int kShots = 100;

  MixesOfAmmo() {
    const ResourceId missiles = sketch_.pool("missiles", kShots);
    const ResourceId supers = sketch_.pool("supers", kShots);
    const auto firing = [&](int first, int second) {
      return sketch_.world.requirements.all(
          {sketch_.needs(Spend{missiles, first}), sketch_.needs(Spend{supers, second})});
    };
    const VertexId start = sketch_.spot();
    const VertexId afterFight = sketch_.spot();
    const VertexId goal = sketch_.spot();
    std::vector<RequirementId> mixes;
    for (int shots = 0; shots <= kShots; ++shots) mixes.push_back(firing(shots, kShots - shots));
    sketch_.edge(start, afterFight, sketch_.world.requirements.any(mixes));
    for (const RequirementId mix : mixes) sketch_.edge(afterFight, goal, mix);
    sketch_.edge(afterFight, goal, firing(kShots, 1));
    problem_ = sketch_.problem(start, goal);
    for (const EdgeId last : sketch_.world.edgesFrom(afterFight))
      routes_.push_back({*sketch_.world.edgesFrom(start).begin(), last});
  }

  std::vector<std::optional<ReplayedRoute>> replayAll(const Deadline& deadline) const {
    const auto tripOf = [&](const Route& route) { return Trip{&problem_.targets.front(), &route}; };
    return replayEach(problem_, mapped(routes_, tripOf), deadline);
  }

  Sketch sketch_;
  Problem problem_;
  std::vector<Route> routes_;
};

TEST_F(MixesOfAmmo, TheOneThatEachRouteNeedsIsFound) {
  const auto replayed = replayAll({});
  for (std::size_t at = 0; at < routes_.size(); ++at)
    EXPECT_EQ(replayed[at].has_value(), at <= kShots) << at;
  EXPECT_FALSE(std::get<ReplayFailure>(replay(problem_, routes_.back())).inDoubt);
}

TEST_F(MixesOfAmmo, PastTheDeadlineARouteThatNeedsARareOneIsInDoubt) {
  const Deadline passed(0);
  const Route& even = routes_[kShots / 2];
  const Route& rare = routes_[3];
  EXPECT_TRUE(tryReplay(problem_, even, passed));
  EXPECT_TRUE(std::get<ReplayFailure>(replay(problem_, rare, passed)).inDoubt);
  const auto replayed = replayAll(passed);
  EXPECT_TRUE(replayed[kShots / 2]);
  EXPECT_FALSE(replayed[3]);

  Timing timing;
  const Evidence evidence =
      Certifier{passed, 1, true, timing}.settleOrSayWhy("win", problem_, offering(rare));
  EXPECT_EQ(evidence.reason(), "the time limit was reached");
}

}  // namespace
}  // namespace smtroid::testing

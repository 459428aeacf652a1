#include "solver/propose.h"

#include <gtest/gtest.h>

#include "encode/invariant/proof.h"
#include "queries/checker.h"
#include "queries/typed_query.h"
#include "solver/relax/refine_levels.h"
#include "tests/support/random_world.h"
#include "tests/support/sketch.h"

namespace smtroid::testing {
namespace {

constexpr LargeWorld kEveryWorldIsLarge{0, 0, 0, 1};

void expectSameLayers(const Invariant& one, const Invariant& other) {
  ASSERT_EQ(one.layers.size(), other.layers.size());
  for (std::size_t at = 0; at < one.layers.size(); ++at) {
    EXPECT_EQ(one.layers[at].must, other.layers[at].must);
    EXPECT_EQ(one.layers[at].may, other.layers[at].may);
    EXPECT_TRUE(one.layers[at].fronts == other.layers[at].fronts);
  }
}

void expectSame(const Proposal& one, const Proposal& other) {
  ASSERT_EQ(one.index(), other.index());
  if (const auto* route = std::get_if<Route>(&one)) {
    EXPECT_EQ(*route, std::get<Route>(other));
  } else {
    expectSameLayers(std::get<Invariant>(one), std::get<Invariant>(other));
  }
}

TEST(Propose, InALoopFindsTheSameWhetherOrNotItKnowsTheFirstLayer) {
  int shared = 0;
  for (std::uint32_t seed = 0; seed < 30; ++seed) {
    const RandomWorld random = RandomWorld::generate(seed);
    Checker checker(std::vector{DataFolder::of("random", random.files())}, {900});
    const TypedQuery typed = TypedQuery::read({random.queries.front()}, checker.game());
    const World& world = typed.question.world();
    const auto kept = newSearchMemory(world);
    for (const PlaceId place : world.places.ids()) {
      SCOPED_TRACE("seed " + std::to_string(seed) + ", " + world.nameOf(place));
      Problem problem = typed.question.start.aimedAt({Target::standingAt(world, place)});
      if (indexOf(place) % 2 == 0)
        problem.targets.push_back(Target::standingAt(world, typed.question.from));
      problem.pickups = indexOf(place) % 3 == 0;
      const auto proposeWith = [&](SearchMemory& memory) {
        forgetTrackedFacts(memory);
        return propose(problem, {{}, &memory, kEveryWorldIsLarge},
                       {.expectNo = true, .inALoop = true});
      };
      shared += kept->firstLayers.empty() ? 0 : 1;
      const Proposal proposal = proposeWith(*kept);
      expectSame(proposal, proposeWith(*newSearchMemory(world)));
      const auto* route = std::get_if<Route>(&proposal);
      EXPECT_TRUE(route != nullptr ? tryReplay(problem, *route).has_value()
                                   : std::holds_alternative<Proof>(Proof::check(
                                         problem, std::get<Invariant>(proposal), {}, 1)));
    }
  }
  EXPECT_GT(shared, 100);
}

TEST(Propose, FindsTheSameWhetherItsMethodsRaceOrTakeTurns) {
  int routes = 0;
  int invariants = 0;
  for (std::uint32_t seed = 0; seed < 30; ++seed) {
    const RandomWorld random = RandomWorld::generate(seed);
    Checker checker(std::vector{DataFolder::of("random", random.files())}, {900});
    const TypedQuery typed = TypedQuery::read({random.queries.front()}, checker.game());
    const World& world = typed.question.world();
    const auto inTurns = newSearchMemory(world);
    const auto racing = newSearchMemory(world);
    for (const PlaceId place : world.places.ids()) {
      SCOPED_TRACE("seed " + std::to_string(seed) + ", " + world.nameOf(place));
      Problem problem = typed.question.start.aimedAt(
          {Target::standingAt(world, place), Target::standingAt(world, typed.question.from)});
      problem.pickups = true;
      const Proposal one = propose(problem, {{}, inTurns.get(), kEveryWorldIsLarge, 1});
      const Proposal two = propose(problem, {{}, racing.get(), kEveryWorldIsLarge, 2});
      expectSame(one, two);
      ++(std::holds_alternative<Route>(one) ? routes : invariants);
    }
  }
  EXPECT_GT(routes, 30);
  EXPECT_GT(invariants, 30);
}

TEST(Propose, InASmallWorldRulesOutWhatTakesAKeyFromBeyondAOneWayStep) {
  Sketch sketch;
  const VertexId start = sketch.spot();
  const VertexId pit = sketch.spot();
  const VertexId vault = sketch.spot();
  const VertexId goal = sketch.spot();
  const FactId key = sketch.flag("key");
  const FactId alarm = sketch.flag("alarm");
  const FactId prize = sketch.flag("prize");
  const FactId lever = sketch.flag("lever");
  sketch.edge(start, pit);
  sketch.edge(pit, pit, kFree, {key});
  sketch.edge(start, start, sketch.needs(HasFact{key}), {prize});
  // Tracking the alarm alone shows that the goal is out of reach, but leaves the prize open.
  sketch.edge(start, start, kFree, {alarm, lever});
  sketch.edge(start, vault, sketch.needs(HasFact{lever}));
  sketch.edge(vault, goal, sketch.needs(HasFact{alarm, Sense::Fails}));
  Problem problem = sketch.problem(start, goal);
  problem.pickups = true;
  const auto mayWinThePrize = [&](const LargeWorld& largeWorld) {
    const Proposal proposal = propose(problem, {.largeWorld = largeWorld});
    return std::get<Invariant>(proposal).possibleFacts().contains(prize);
  };
  EXPECT_FALSE(mayWinThePrize({}));
  EXPECT_TRUE(mayWinThePrize(kEveryWorldIsLarge));
}

TEST(CoarseInvariant, KeepsACarriedStateThatAStepGives) {
  Sketch sketch;
  sketch.pool("energy", 99);
  const ResourceId suit = sketch.world.resources.add({"suit", Resource::Kind::State, 1});
  const VertexId start = sketch.spot();
  const VertexId charged = sketch.spot();
  const VertexId goal = sketch.spot();
  sketch.edge(start, charged, sketch.needs(Refill{suit, 1}));
  const Problem problem = sketch.problem(start, goal);
  const std::optional<Invariant> invariant =
      coarseInvariant(SearchContext(problem, {.largeWorld = kEveryWorldIsLarge}));
  ASSERT_TRUE(invariant);
  EXPECT_TRUE(std::holds_alternative<Proof>(Proof::check(problem, *invariant, {}, 1)));
}

TEST(Search, ANarrowFrontKeepsItsWealthiestLabels) {
  Sketch sketch;
  const ResourceId energy = sketch.pool("energy", 100);
  const ResourceId ammo = sketch.pool("ammo", 100);
  const VertexId spot = sketch.spot();
  const Problem problem = sketch.problem(spot, spot);
  const SearchContext context(problem, {});
  Search search(context, Search::Order::Richest, 2);
  const auto offer = [&](int someEnergy, int someAmmo) {
    Levels levels;
    levels.set(energy, someEnergy);
    levels.set(ammo, someAmmo);
    return search.offer(spot, levels);
  };
  const LabelId middling = offer(60, 10);
  const LabelId poor = offer(10, 40);
  EXPECT_EQ(offer(20, 20), kNo<LabelId>);
  const LabelId rich = offer(5, 90);
  EXPECT_FALSE(search.labels()[poor].live);
  EXPECT_EQ(search.frontAt(spot), (std::vector{middling, rich}));
  const LabelId best = offer(60, 90);
  EXPECT_EQ(search.frontAt(spot), std::vector{best});
}

TEST(Deadline, ThatAlsoWaitsForAFlagStillHeedsItsOwn) {
  std::atomic<bool> cancelled = false;
  std::atomic<bool> done = false;
  const Deadline outer(900, &cancelled);
  const Deadline inner = outer.orOnce(done);
  EXPECT_FALSE(inner.passed());
  done = true;
  EXPECT_TRUE(inner.passed());
  EXPECT_FALSE(outer.passed());
  done = false;
  cancelled = true;
  EXPECT_TRUE(inner.passed());
}

}  // namespace
}  // namespace smtroid::testing

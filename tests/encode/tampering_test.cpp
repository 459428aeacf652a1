// The promise rests on the replay and on Z3's check, so each must refuse evidence that is wrong.
#include <gmock/gmock.h>

#include "queries/checker.h"
#include "queries/typed_query.h"
#include "tests/support/asking.h"

namespace smtroid::testing {
namespace {

using ::testing::HasSubstr;

TypedQuery queryOf(const std::string& keys) {
  Json query = parseUserJson(keys);
  query["ask"] = "reach";
  return TypedQuery::read({query}, checkerFor({std::string(kDemoData)}).game());
}

/// A `reach` on the demo world, with the evidence that the search proposes for it.
template <class Offer>
struct Case {
  explicit Case(const std::string& keys) : Case(queryOf(keys)) {}
  explicit Case(const TypedQuery& query)
      : question(query.question),
        problem(question.problemFor(std::get<GoalQuestion>(query.asked).goal.targets)),
        evidence(std::get<Offer>(propose(problem, {}))) {}

  bool accepts(const Offer& given) const {
    if constexpr (std::is_same_v<Offer, Route>) {
      return std::holds_alternative<ReplayedRoute>(replay(problem, given));
    } else {
      return std::holds_alternative<Proof>(Proof::check(problem, given, {}, 1));
    }
  }

  Question question;
  Problem problem;
  Offer evidence;
};

const char* const kPlaythrough =
    R"({"to": "f_BeatSuperMetroid", "pickups": true, "skill": "basic"})";
const char* const kTooHot = R"({"from": "Pump Station/Recharger", "to": "Beacon Room/Beacon"})";
const char* const kTrap = R"({"to": "Sinkhole/Item", "return": true})";

Route without(Route route, std::size_t position) {
  route.erase(route.begin() + static_cast<std::ptrdiff_t>(position));
  return route;
}

bool moves(const World& world, EdgeId edge) {
  return world.edges()[edge].from != world.edges()[edge].to;
}

TEST(TamperedRoute, IsAcceptedUntouched) {
  const Case<Route> good(kPlaythrough);
  EXPECT_GT(good.evidence.size(), 50U);
  EXPECT_TRUE(good.accepts(good.evidence));
}

TEST(TamperedRoute, IsRejectedAmongOthersThatShareItsStart) {
  const Case<Route> good(kPlaythrough);
  const Target& goal = good.problem.targets.front();
  std::vector<Route> routes = {good.evidence};
  for (std::size_t at = 0; at < good.evidence.size(); ++at)
    routes.push_back(without(good.evidence, at));
  std::vector<Trip> trips;
  trips.reserve(routes.size());
  for (const Route& route : routes) trips.push_back({&goal, &route});
  const auto replayed = replayEach(good.problem, trips);
  for (std::size_t at = 0; at < routes.size(); ++at)
    EXPECT_EQ(replayed[at].has_value(), good.accepts(routes[at])) << at;
  EXPECT_TRUE(replayed.front().has_value());
}

TEST(TamperedRoute, IsRejectedWithAnyMoveDroppedOrSwapped) {
  const Case<Route> good(kPlaythrough);
  for (std::size_t at = 0; at < good.evidence.size(); ++at) {
    if (!moves(good.question.world(), good.evidence[at])) continue;
    EXPECT_FALSE(good.accepts(without(good.evidence, at))) << "dropped " << at;
    if (at + 1 == good.evidence.size()) continue;
    Route swapped = good.evidence;
    std::swap(swapped[at], swapped[at + 1]);
    EXPECT_FALSE(good.accepts(swapped)) << "swapped " << at;
  }
}

TEST(TamperedRoute, IsRejectedWithoutTheFirstPickup) {
  const Case<Route> good(kPlaythrough);
  const auto pickup = std::ranges::find(good.evidence, Step::Kind::Take, [&](EdgeId edge) {
    return good.question.world().stepOf(edge).kind;
  });
  ASSERT_NE(pickup, good.evidence.end());
  const auto at = static_cast<std::size_t>(pickup - good.evidence.begin());
  EXPECT_EQ(std::get<ReplayFailure>(replay(good.problem, without(good.evidence, at))).cause,
            "its requirements are not met");
}

TEST(TamperedRoute, IsRejectedIfItStopsShortOrNamesNoStep) {
  const Case<Route> good(kPlaythrough);
  EXPECT_FALSE(good.accepts({}));
  EXPECT_FALSE(good.accepts(without(good.evidence, good.evidence.size() - 1)));
  EXPECT_FALSE(good.accepts({kNo<EdgeId>}));
}

TEST(TamperedRoute, IsRejectedWhereTheQueryGivesLess) {
  const std::string crossing = R"({"from": "Furnace Walk/Left Door", "items": ["ETank"],
                                   "to": "Furnace Walk/Right Door", )";
  const Case<Route> good(crossing + R"("resources": {"energy": 121}})");
  EXPECT_TRUE(good.accepts(good.evidence));
  for (const char* less : {R"("resources": {"energy": 120}})", R"("avoid": ["Furnace Walk/Run"]})",
                           R"("skill": {"without": ["canHeatRun"]}})"}) {
    const Question question = queryOf(crossing + less).question;
    ASSERT_EQ(&question.world(), &good.question.world());
    const auto replayed = replay(question.problemFor(good.problem.targets), good.evidence);
    EXPECT_TRUE(std::holds_alternative<ReplayFailure>(replayed)) << less;
  }
}

TEST(TamperedInvariant, IsAcceptedUntouched) {
  for (const char* keys : {kTooHot, kTrap}) {
    const Case<Invariant> good(keys);
    EXPECT_TRUE(good.accepts(good.evidence)) << keys;
  }
}

TEST(TamperedInvariant, IsJudgedWholeWhereTheGuessAboutALayerIsWrong) {
  Case<Invariant> odd(kTooHot);
  const World& world = odd.question.world();
  // With pickups off no tank is gained, though the guess counts the one at an emptied location.
  Layer empty{0, {}, {}, Fronts(world.vertices.size())};
  for (const Location& location : world.locations) {
    empty.must.insert(location.emptied);
    empty.may.insert(location.emptied);
  }
  odd.evidence.layers.push_back(empty);
  EXPECT_TRUE(odd.accepts(odd.evidence));
  odd.evidence.layers.front().fronts.set(odd.problem.from, {});
  EXPECT_FALSE(odd.accepts(odd.evidence));
}

TEST(TamperedInvariant, IsRejectedEmpty) {
  Case<Invariant> bad(kTooHot);
  EXPECT_TRUE(bad.accepts(bad.evidence));
  EXPECT_FALSE(bad.accepts({}));
  for (Layer& layer : bad.evidence.layers)
    layer.fronts = Fronts(bad.question.world().vertices.size());
  EXPECT_FALSE(bad.accepts(bad.evidence));
}

TEST(TamperedInvariant, IsRejectedHoldingTheGoal) {
  Case<Invariant> bad(kTooHot);
  const World& world = bad.question.world();
  // Every state at all: no step leaves that, so only the goal is left to object.
  Layer everything{0, {}, {}, Fronts(world.vertices.size())};
  for (const FactId fact : world.facts.ids()) everything.may.insert(fact);
  const std::vector<Levels> full = {bad.problem.mostWith(everything.may).capacity};
  for (const VertexId vertex : world.vertices.ids()) everything.fronts.set(vertex, full);
  EXPECT_FALSE(bad.accepts({{everything}}));
}

TEST(TamperedInvariant, IsRejectedWithAnyBoundLoweredBelowAReachableState) {
  const Case<Invariant> good(R"({"to": "Bomb Vault/Item", "skill": "basic"})");
  const Case<Route> walk(R"({"to": "Fungus Gallery/Left Door", "skill": "basic"})");
  const World& world = good.question.world();
  ASSERT_EQ(&world, &walk.question.world());
  ASSERT_TRUE(good.accepts(good.evidence));
  const ResourceId energy{};
  const auto replayed = std::get<ReplayedRoute>(replay(walk.problem, walk.evidence));
  for (const ReplayedStep& step : replayed.steps()) {
    const VertexId vertex = world.edges()[step.edge].to;
    Invariant lowered = good.evidence;
    for (Layer& layer : lowered.layers) {
      std::vector<Levels> front = layer.fronts[vertex];
      for (Levels& bound : front)
        bound.set(energy, std::min(bound[energy], step.after[energy] - 1));
      layer.fronts.set(vertex, front);
    }
    EXPECT_FALSE(good.accepts(lowered)) << world.nameOf(vertex);
  }
}

TEST(TamperedInvariant, IsRejectedWithALayerDropped) {
  const Case<Invariant> good(kTrap);
  for (const std::size_t targetsMet : {0U, 1U}) {
    Invariant partial = good.evidence;
    ASSERT_GT(std::erase_if(partial.layers,
                            [&](const Layer& layer) { return layer.targetsMet == targetsMet; }),
              0U);
    EXPECT_FALSE(good.accepts(partial)) << targetsMet;
  }
}

TEST(TamperedInvariant, IsRejectedIfItDeniesAFactThatCanBeGained) {
  Case<Invariant> bad(R"({"from": "Beacon Room/Door", "to": "Crash Site/Ship"})");
  ASSERT_TRUE(bad.accepts(bad.evidence));
  const FactId lit = bad.question.names().flag("f_BeaconLit");
  for (Layer& layer : bad.evidence.layers) {
    layer.may.erase(lit);
    layer.must.erase(lit);
  }
  EXPECT_FALSE(bad.accepts(bad.evidence));
}

TEST(TamperedInvariant, IsRejectedForAQuestionWhoseAnswerIsYes) {
  const Case<Invariant> trapped(kTrap);
  Problem withBoots = trapped.problem;
  withBoots.progress.addItem(*withBoots.world, trapped.question.names().equipment("HiJump"));
  EXPECT_TRUE(std::holds_alternative<Rejection>(Proof::check(withBoots, trapped.evidence, {}, 1)));
}

TEST(TamperedEvidence, GivesUnknownAndNeverAVerdict) {
  Effort effort;
  const auto reasonFor = [&](const Problem& problem, const Support& offer) {
    return effort.certifier().settleOrSayWhy("get there", problem, offering(offer)).reason();
  };
  const Case<Route> yes(kPlaythrough);
  EXPECT_THAT(reasonFor(yes.problem, without(yes.evidence, 0)), HasSubstr("failed its replay"));
  const Case<Invariant> no(kTrap);
  EXPECT_THAT(reasonFor(no.problem, AnyInvariant(Invariant{})), HasSubstr("rejected an invariant"));
}

}  // namespace
}  // namespace smtroid::testing

#include "queries/softlocks/ledger.h"

#include "region/support/shrink.h"

namespace smtroid {
namespace {

/// Gives each place a step that empties the resources. It takes no route away and adds none, since
/// less is never better.
IdVector<PlaceId, StepId> addRunningOut(World& world, const std::vector<ResourceId>& lost) {
  std::vector<RequirementId> caps;
  caps.reserve(lost.size());
  for (const ResourceId id : lost)
    caps.push_back(world.requirements.add(Cap{id, world.resources[id].minimum}));
  const RequirementId emptying = world.requirements.all(caps);
  IdVector<PlaceId, StepId> steps;
  for (const Place& place : world.places)
    steps.add(world.steps.add({place.room, place.node, place.node, "Run Out", /*implicit=*/true}));
  std::vector<Edge> edges(world.edges().begin(), world.edges().end());
  for (const VertexId id : world.vertices.ids()) {
    const Vertex& vertex = world.vertices[id];
    if (vertex.standing) edges.push_back({id, id, emptying, steps[vertex.place]});
  }
  world.setEdges(std::move(edges));
  return steps;
}

/// A flag that was set earlier on the route need not be set again. That takes a test of the flag,
/// and the game may have none. So for that, and for running out, `world` becomes a changed copy.
Problem softlockProblem(const Question& question, const SoftlocksQuestion& asked,
                        std::shared_ptr<const World>& world,
                        IdVector<PlaceId, StepId>& runningOut) {
  Problem problem =
      asked.goal ? question.problemFor(asked.goal->targets)
                 : question.start.aimedAt({Target::standingAt(question.world(), question.from)});
  const bool toFlag = asked.goal && asked.goal->fact != kNo<FactId>;
  if (!toFlag && asked.lost.empty()) return problem;
  const auto own = std::make_shared<World>(question.world());
  if (toFlag)
    problem.targets.front() =
        Target::holding(*own, own->requirements.add(HasFact{asked.goal->fact}));
  if (!asked.lost.empty()) runningOut = addRunningOut(*own, asked.lost);
  problem.world = own.get();
  world = own;
  return problem;
}

}  // namespace

SoftlockLedger::SoftlockLedger(const Question& question, const SoftlocksQuestion& asked,
                               Certifier certifier)
    : certifier_(certifier),
      problem_(softlockProblem(question, asked, world_, runningOut_)),
      moments_(problem_, asked.goal ? Moments::Kinds::PlacesAndFacts : Moments::Kinds::Places,
               runningOut_) {
  for (const ResourceId id : asked.lost)
    answer_.lost.push_back(question.world().resources[id].name);
  answer_.withFacts = asked.goal.has_value();
  answer_.goal = asked.goal ? asked.goal->asAsked(question).phrase
                            : "get back to " + question.world().nameOf(question.from);
}

IdSet<StepId> SoftlockLedger::runningOut() const {
  IdSet<StepId> steps;
  for (const StepId step : runningOut_) steps.insert(step);
  return steps;
}

Problem SoftlockLedger::escapeFrom(const SoftlockAnswer::Loss& loss,
                                   const std::vector<Target>& goal) {
  Problem problem = loss.wayIn.problem.aimedAt(goal);
  for (const ReplayedStep& step : loss.routeIn().steps()) {
    for (const FactId fact : step.gains)
      problem.progress.gain(*problem.world, problem.placement, fact);
    problem.from = problem.world->edges()[step.edge].to;
    problem.levels = step.after;
  }
  return problem;
}

void SoftlockLedger::rescue(SoftlockAnswer::Loss& loss, const std::vector<Target>& goal,
                            Additions kept, const Source& route, const Certifier& certifier) {
  const Problem stuck = escapeFrom(loss, goal);
  Problem helped = helpedBy(kept, stuck, {});
  if (helped.progress != stuck.progress) throw Rejected("a way out takes more than can be held");
  Evidence wayOut =
      certifier.confirm("get out of " + stuck.world->nameOf(loss.place), std::move(helped), route);
  wayOut.world = loss.wayIn.world;
  loss.rescue = {std::move(kept), std::move(wayOut)};
}

Problem SoftlockLedger::wayInto(const std::vector<MomentId>& moments) const {
  Problem problem = problem_;
  problem.targets = {moments_.anyOf(moments)};
  return problem;
}

Problem SoftlockLedger::wayThrough(const std::vector<MomentId>& moments) const {
  Problem problem = problem_;
  problem.targets.insert(problem.targets.begin(), moments_.anyOf(moments));
  return problem;
}

void SoftlockLedger::noteWayIn(const Route& route) {
  for (const auto& [moment, steps] : moments_.along(route)) {
    if (isSafe(moment)) continue;
    if (visited_.insert(moment) || steps < wayIn(moment).size())
      waysIn_[moment].assign(route.begin(), route.begin() + static_cast<std::ptrdiff_t>(steps));
  }
}

void SoftlockLedger::noteWayThrough(const Route& route) {
  std::vector<Moments::Occurrence> open = moments_.along(route);
  std::erase_if(open, [&](const Moments::Occurrence& one) { return isSafe(one.moment); });
  // A goal that is met after one moment is met after all the earlier ones.
  std::optional<ReplayedRoute> best;
  const auto through = [&](const CountList& count) {
    auto replayed =
        tryReplay(wayThrough({open[static_cast<std::size_t>(count.front() - 1)].moment}), route,
                  certifier_.deadline);
    const bool passes = replayed.has_value();
    if (passes) best = std::move(replayed);
    return passes;
  };
  const int count = pushToward({0}, CountList{static_cast<int>(open.size())}, through).front();
  if (best) vouchUpTo(open[static_cast<std::size_t>(count - 1)].moment, route, std::move(*best));
  noteWayIn(route);
}

std::vector<std::optional<ReplayedRoute>> SoftlockLedger::replayEachOf(
    const std::vector<std::pair<MomentId, Route>>& ways, const Problem& problem) const {
  std::vector<Target> targets;
  std::vector<Trip> trips;
  targets.reserve(ways.size());
  trips.reserve(ways.size());
  for (const auto& [moment, route] : ways)
    trips.push_back({&targets.emplace_back(moments_.anyOf({moment})), &route});
  return replayEach(problem, trips, certifier_.deadline);
}

void SoftlockLedger::noteWaysThrough(const std::vector<std::pair<MomentId, Route>>& ways) {
  auto replayed = replayEachOf(ways, wayThrough({}));
  for (std::size_t at = 0; at < ways.size(); ++at) {
    if (replayed[at]) vouchUpTo(ways[at].first, ways[at].second, std::move(*replayed[at]));
    noteWayIn(ways[at].second);
  }
}

void SoftlockLedger::vouchUpTo(MomentId last, const Route& route, ReplayedRoute replayed) {
  answer_.waysOut.push_back(owning({answer_.goal + " by way of " + moments_.nameOf(last),
                                    wayThrough({last}), Yes{std::move(replayed)}}));
  for (const Moments::Occurrence& one : moments_.along(route)) {
    visited_.insert(one.moment);
    safe_.insert(one.moment);
    waysIn_.erase(one.moment);
    if (one.moment == last) break;
  }
}

void SoftlockLedger::setWayIn(MomentId moment, Route route) {
  visited_.insert(moment);
  waysIn_[moment] = std::move(route);
}

void SoftlockLedger::ruleOutUnvisited(const Source& invariant) {
  const std::vector<MomentId> rest = unvisited();
  refutations_.add("get anywhere that no route has been found to", wayInto(rest), invariant);
  checks_.push_back({Check::RulesOut::WaysIn, rest});
}

void SoftlockLedger::ruleOutWaysThrough(const std::vector<MomentId>& moments,
                                        const Source& invariant) {
  refutations_.add(answer_.goal + " after a softlock", wayThrough(moments), invariant);
  checks_.push_back({Check::RulesOut::WaysThrough, moments});
}

void SoftlockLedger::awaitProof() {
  const auto [rulesOut, moments] = std::move(checks_.front());
  checks_.pop_front();
  Evidence proof = owning(refutations_.next());
  if (rulesOut == Check::RulesOut::WaysIn) {
    answer_.rest = std::move(proof);
    for (const MomentId moment : moments) ruledOut_.insert(moment);
    return;
  }
  SoftlockAnswer::DeadEnd end{{}, {}, std::move(proof)};
  for (const MomentId moment : moments) {
    deadEndOf_[moment] = answer_.noWayOut.size();
    (moments_.placeOf(moment) != kNo<PlaceId> ? end.places : end.facts)
        .push_back(moments_.nameOf(moment));
  }
  answer_.noWayOut.push_back(std::move(end));
}

SoftlockAnswer SoftlockLedger::conclude(const std::string& doubt) && {
  answer_.doubt = doubt;
  const auto distrust = [&](const std::string& why) {
    if (answer_.doubt.empty()) answer_.doubt = why;
  };
  for (const MomentId moment : unvisited()) {
    if (!ruledOut_.contains(moment)) distrust("nothing is shown of " + moments_.nameOf(moment));
  }
  const std::vector<MomentId> unsafe = suspects();
  std::vector<std::pair<MomentId, Route>> ways;
  ways.reserve(unsafe.size());
  for (const MomentId moment : unsafe) ways.emplace_back(moment, wayIn(moment));
  auto replayed = replayEachOf(ways, wayInto({}));
  for (std::size_t at = 0; at < unsafe.size(); ++at) {
    const MomentId moment = unsafe[at];
    const std::string name = moments_.nameOf(moment);
    const std::string subject = "reach " + name;
    Evidence way =
        owning(replayed[at] ? Evidence{subject, wayInto({moment}), Yes{std::move(*replayed[at])}}
                            : certifier_.settleOrSayWhy(subject, wayInto({moment}),
                                                        offering(wayIn(moment))));
    if (way.route() == nullptr) {
      distrust(way.reason());
    } else if (isLost(moment)) {
      auto cause = causeOn(*way.route());
      answer_.losses.push_back({moments_.placeOf(moment), moments_.factOf(moment), std::move(way),
                                deadEndOf_.at(moment), std::move(cause)});
    } else {
      distrust("there is neither a way on from " + name + " nor a proof");
      answer_.unsettled.push_back(name);
    }
  }
  return std::move(answer_);
}

Evidence SoftlockLedger::owning(Evidence evidence) const {
  evidence.world = world_;
  return evidence;
}

std::optional<ReplayedStep> SoftlockLedger::causeOn(const ReplayedRoute& route) const {
  for (const auto& [moment, steps] : moments_.along(route.edges())) {
    if (isLost(moment)) return steps == 0 ? std::nullopt : std::optional(route.steps()[steps - 1]);
  }
  return std::nullopt;
}

}  // namespace smtroid

#include "solver/propose.h"

#include <fmt/core.h>

#include <climits>
#include <deque>

#include "region/names/names.h"
#include "solver/monotone/routes.h"
#include "solver/plan/planner.h"
#include "solver/plan/repair_route.h"
#include "solver/plan/trim.h"
#include "solver/race.h"
#include "solver/relax/layers.h"
#include "solver/relax/refine_facts.h"
#include "solver/relax/refine_levels.h"
#include "solver/relax/resume.h"
#include "solver/relax/weaken.h"
#include "solver/search/walk.h"

namespace smtroid {
namespace {

/// A search that heads for the goal finds most routes that need no progress well within this.
constexpr std::size_t kDirectEffort = 5'000;
/// Labels for a plan that the layers are likely to do better at.
constexpr std::size_t kLittleEffort = 50'000;
constexpr std::size_t kEffortOfMostGames = 600'000;
/// Without pickups, a round of tracking costs a small part of what the thorough plans do.
constexpr int kLazyRounds = 6;
constexpr std::size_t kTrackedSetsKept = 2;
constexpr std::size_t kFewTracked = 3;
constexpr std::size_t kFewLocations = 10;
constexpr int kHarmsTried = 2;
/// Until a player has Morph Ball, most pickups lie behind a one-way step.
constexpr int kMostVentures = 16;
constexpr int kRoundsBeforeThoroughPlans = 5;

class Proposer {
 public:
  /// Both must outlive it.
  Proposer(const Problem& problem, const SearchEffort& effort, bool inALoop = false)
      : context_(problem, {effort.deadline.orOnce(raceIsWon_), effort.memory, effort.largeWorld,
                           effort.jobs}),
        pickups_(problem.pickups),
        toWin_(isToWin(problem)),
        inALoop_(inALoop) {}

  const SearchContext& context() const { return context_; }

  LayerPolicy closureTracking(const IdSet<FactId>& tracked) const {
    return {.absorbAll = true,
            .tracked = tracked,
            .trackedUntilOne = shunned_,
            .sharesFirstLayer = inALoop_ && isLarge(),
            .thinsFirst = inALoop_};
  }

  /// For the invariant that run() has found, one that is cheaper to check.
  Invariant simplify(Invariant invariant) {
    if (isCheapToCheck(context_, invariant))
      return isLarge() ? weakened(context_, invariant, Loosen::Levels) : invariant;
    const auto tryWithout = [&](const std::vector<FactId>& facts) {
      IdSet<FactId> fewer = policy_.tracked;
      for (const FactId fact : facts) fewer.erase(fact);
      if (policy_.absorbAll && !isInVain(fewer)) stopTracking(context_, facts, policy_, invariant);
    };
    const std::vector<FactId> openings = policy_.tracked.without(flagsAmong(policy_.tracked));
    if (!openings.empty()) tryWithout(openings);
    // Levels next, since that makes each further try many times cheaper.
    if (!policy_.exactness) invariant = refineLevels(context_, policy_, std::move(invariant));
    for (const FactId fact : policy_.tracked.members()) tryWithout({fact});
    if (trackingSettledIt_) rememberTracked();
    return weakened(context_, invariant, Loosen::Levels);
  }

  Proposal run(const ProposeOptions& options) {
    Found found = options.expectNo ? std::nullopt : plan(PlanStage::Direct, kDirectEffort);
    if (!found) found = pickups_ ? withPickups(options) : withoutPickups(options);
    if (!found) return refine();
    if (trackingSettledIt_) rememberTracked();
    return std::move(*found);
  }

  std::optional<Route> runQuickly(std::size_t labels) {
    const bool small = isSmall(context_.world());
    if (auto route = plan(PlanStage::Direct, kDirectEffort)) return route;
    if (Found found = pickups_ || small || toWin_ ? std::nullopt : byClosure({})) {
      auto* route = std::get_if<Route>(&*found);
      if (route == nullptr) return std::nullopt;
      return trim(context_.problem(), std::move(*route), context_.effort(), Trim::Progress);
    }
    return planRoute(context_, {.first = PlanStage::Gathering,
                                .last = small ? PlanStage::Thorough : PlanStage::Wide,
                                .labels = labels});
  }

 private:
  using Found = std::optional<Proposal>;
  using Seeks = Attempt::Seeks;
  /// Layers that were no invariant, and whose route could not be repaired.
  struct Failure {
    IdSet<FactId> tracked;
    Escape escape;
    Unrepaired unrepaired{};
  };

  bool isLarge() const {
    return context_.world().vertices.size() >= context_.effort().largeWorld.vertices;
  }

  Found withoutPickups(const ProposeOptions& options) {
    if (Found found = options.expectNo ? std::nullopt : goStraight()) return found;
    if (Found found = close({})) return found;
    if (Found found = goOnFrom(options.headStarts)) return found;
    // The way to the end is too long to repair.
    if (Found found = toWin_ ? gather() : std::nullopt) return found;
    // In a loop, the route is likely to cheat just as the last one did.
    if (Found found = inALoop_ ? trackAsBefore() : std::nullopt) return found;
    if (Found found = repair(failures_.front())) return found;
    if (Found found = trackLikelyFacts(options)) return found;
    if (Found found = toWin_ ? std::nullopt : plan(PlanStage::Gathering, kLittleEffort))
      return found;
    return trackLazily();
  }

  Found withPickups(const ProposeOptions& options) {
    // Layers say more exactly than tracking does which locations are out of reach.
    const bool layersAreFew = !isLarge() && context_.world().locations.size() <= kFewLocations;
    std::vector<Attempt> attempts = {
        {Seeks::No,
         [&] {
           Found found = close({});
           return found || layersAreFew ? found : trackLikelyFacts(options);
         }},
        {Seeks::Yes, [&] { return gather(); }},
        {Seeks::No, [&] { return layersAreFew ? std::nullopt : trackLazily(); }},
        {Seeks::Yes, [&] { return afterGathering(options.headStarts); }},
        {Seeks::Yes, [&]() -> Found { return plan(PlanStage::Gathering); }},
        {Seeks::No, [&] { return refineFor(2); }}};
    // Most games can be beaten, and the closure of a whole one costs half as much as its route.
    if (toWin_ && !options.expectNo) std::swap(attempts[0], attempts[1]);
    if (!options.headStarts.empty())
      attempts.insert(attempts.begin(), {Seeks::Yes, [&] { return goOnFrom(options.headStarts); }});
    Found found = race(attempts);
    if (found || hasRefinedARoute()) return found;
    try {
      return abstain();
    } catch (const Interrupted&) {
      // If it only grew too large, the layers may still do.
      context_.deadline().check();
      return std::nullopt;
    }
  }

  /// Some strats need a low capacity. The planner takes every tank that it can, and the closure
  /// both has them and lacks them. So a route leaves them all, and a proof tells none from some.
  Found abstain() {
    const auto shuns = [&](const Failure& one) {
      return !pickupsShunnedBy(context_, one.escape).empty();
    };
    const auto failure = std::ranges::find_if(failures_, shuns);
    if (failure == failures_.end()) return std::nullopt;
    shunned_ = pickupsShunnedBy(context_, failure->escape);
    Problem frugal = context_.problem();
    for (const FactId fact : shunned_.members()) {
      for (const StepId step : context_.index().stepsGaining[fact]) frugal.avoided.insert(step);
    }
    Proposer without(frugal, context_.effort());
    Found found = without.withPickups({});
    if (!found || std::holds_alternative<Route>(*found)) return found;
    IdSet<FactId> tracked = failure->tracked;
    tracked.insertAll(without.policy_.tracked);
    failures_.clear();
    return close(tracked);
  }

  Found race(const std::vector<Attempt>& attempts) {
    return smtroid::race(attempts, isLarge() && context_.effort().jobs > 1, raceIsWon_);
  }

  std::optional<Route> plan(PlanStage stage, std::size_t labels = PlanRequest().labels) const {
    return planRoute(context_, {.first = stage, .last = stage, .labels = labels});
  }

  Found gather() const { return plan(PlanStage::Gathering, kEffortOfMostGames); }

  Found goOnFrom(const HeadStarts& headStarts) const {
    constexpr int kRetries = 12;
    for (const auto& walk : headStarts) {
      if (auto route =
              Planner(context_).plan(*walk, {.retries = kRetries, .effort = kLittleEffort}))
        return route;
    }
    return std::nullopt;
  }

  /// Where the goal lies behind a boss or a lock that is on the way to it.
  Found goStraight() const {
    if (!isLarge() || toWin_ || context_.problem().targets.size() > 1) return std::nullopt;
    std::optional<Escape> escape = straightEscape(context_);
    if (!escape) return std::nullopt;
    Failure failure{{}, std::move(*escape)};
    return repair(failure);
  }

  /// If the closure is no invariant, the last of `failures_` says why.
  Found close(const IdSet<FactId>& tracked) {
    auto closure = sketchLayers(context_, closureTracking(tracked));
    if (std::holds_alternative<Thinned>(closure)) {
      // Whole fronts take long for each layer, and a no seldom needs those of doors.
      const IdSet<FactId> flags = flagsAmong(tracked);
      if (Found found = flags == tracked || isInVain(flags) ? std::nullopt : close(flags))
        return found;
      closure = sketchLayers(context_, closureTracking(tracked).whole());
    }
    policy_ = closureTracking(tracked);
    if (auto* invariant = std::get_if<Invariant>(&closure)) {
      rememberClosure(context_, policy_, *invariant);
      return std::move(*invariant);
    }
    failures_.push_back({tracked, std::get<Escape>(std::move(closure))});
    return std::nullopt;
  }

  /// Doors and locks were mostly tracked just to put the detours of some route in order.
  IdSet<FactId> flagsAmong(IdSet<FactId> facts) const {
    for (const FactId fact : facts.members()) {
      if (context_.world().facts[fact].kind != Fact::Kind::Flag) facts.erase(fact);
    }
    return facts;
  }

  /// Where more facts were tracked in vain, these will not make an invariant.
  bool isInVain(const IdSet<FactId>& tracked) const {
    const auto escaped = [&](const Failure& one) { return one.tracked.includes(tracked); };
    return tracked.empty() || std::ranges::any_of(failures_, escaped);
  }

  Found closeCoarsely(const IdSet<FactId>& tracked) {
    if (isInVain(tracked)) return std::nullopt;
    policy_ = closureTracking(tracked);
    policy_.exactness.emplace(context_.world().rooms.size());
    return coarseInvariant(context_, policy_);
  }

  const Failure* failureWith(const IdSet<FactId>& tracked) const {
    const auto found = std::ranges::find(failures_, tracked, &Failure::tracked);
    return found == failures_.end() ? nullptr : &*found;
  }

  Found byClosure(const IdSet<FactId>& tracked) {
    if (failureWith(tracked) != nullptr) return std::nullopt;
    Found found = closeCoarsely(tracked);
    if (!found) found = close(tracked);
    if (!found) found = repair(failures_.back());
    trackingSettledIt_ = found && !tracked.empty();
    return found;
  }

  /// Takes all that is safe, and then goes on with no more pickups, where a route can be repaired.
  /// That finds the tight ways of a player who has next to no ammo even so.
  Found afterGathering(const HeadStarts& headStarts) const {
    Walker walker(context_);
    Walk walk = walker.start();
    Route next = headStarts.empty() ? gatherAll(context_.problem(), context_.effort()).route
                                    : headStarts.back()->route;
    for (int ventures = 0; walker.extend(walk, next) && !walker.finished(walk); ++ventures) {
      Problem rest = restAfter(context_, walk);
      rest.pickups = false;
      Proposer proposer(rest, context_.effort());
      Found found = proposer.byClosure({});
      const bool needsMore = found && std::holds_alternative<Invariant>(*found);
      if (!found) found = proposer.trackLazily();
      if (const Route* route = found ? std::get_if<Route>(&*found) : nullptr) {
        walker.extend(walk, *route);
        break;
      }
      if (!needsMore || ventures == kMostVentures) break;
      next = gatherBeyond(restAfter(context_, walk), context_.effort());
      if (next.empty()) break;
    }
    return walker.finished(walk) ? Found(std::move(walk.route)) : std::nullopt;
  }

  /// If it fails, the failure gets its suspects.
  Found repair(Failure& failure, std::size_t exactLabels = kLittleEffort / 2) const {
    if (pickups_) return std::nullopt;
    auto real = repairRoute(context_, failure.escape, exactLabels);
    if (auto* route = std::get_if<Route>(&real)) return std::move(*route);
    failure.unrepaired = std::get<Unrepaired>(std::move(real));
    return std::nullopt;
  }

  /// The closure again, with a layer for just the facts that its routes turn out to cheat on. Far
  /// from a refill nearly all progress is one-way, and a layer for each would be too many.
  Found trackLazily() {
    // What settled the last problem is mostly needed again, along with a fact or two more.
    const bool goesOn =
        failures_.size() > 1 && (inALoop_ || failures_[1].tracked.members().size() <= kFewTracked);
    IdSet<FactId> tracked = failures_[goesOn ? 1 : 0].tracked;
    for (int round = 0; round < (pickups_ ? kLazyRounds / 2 : kLazyRounds); ++round) {
      const Failure& last = *failureWith(tracked);
      if (Found found = trackAlone(last.unrepaired.boss)) return found;
      const std::optional<FactId> culprit =
          pickups_ ? likeliestHarm(context_, last.escape, tracked) : nextToTrack(last);
      if (!culprit) break;
      tracked.insert(*culprit);
      if (Found found = byClosure(tracked)) return found;
      // A route that is too long to repair may still be planned.
      if (Found found = !pickups_ && round == 1 ? gather() : std::nullopt) return found;
    }
    return std::nullopt;
  }

  /// If there is no way back from a boss, there is none from the doors before it either. They would
  /// take a round each, and explain no more than the boss does.
  Found trackAlone(std::optional<FactId> boss) {
    if (!boss) return std::nullopt;
    IdSet<FactId> tracked;
    tracked.insert(*boss);
    return isInVain(tracked) ? std::nullopt : byClosure(tracked);
  }

  /// The searches of one query tend to turn on the same few facts.
  Found trackAsBefore() {
    if (context_.memory() == nullptr) return std::nullopt;
    for (const IdSet<FactId>& tracked : context_.memory()->tracked) {
      if (Found found = byClosure(tracked)) return found;
    }
    return std::nullopt;
  }

  /// And a way back is often shut by a flag or two that the way there takes.
  Found trackLikelyFacts(const ProposeOptions& options) {
    if (Found found = trackAsBefore()) return found;
    if (!options.expectNo || context_.problem().targets.size() == 1) return std::nullopt;
    IdSet<FactId> harms;
    for (int round = 0; round < kHarmsTried; ++round) {
      const std::optional<FactId> harm = likeliestHarm(context_, failures_.front().escape, harms);
      if (!harm) break;
      harms.insert(*harm);
      if (Found found = closeCoarsely(harms)) return found;
    }
    return std::nullopt;
  }

  void rememberTracked() const {
    if (context_.memory() == nullptr) return;
    std::vector<IdSet<FactId>>& latest = context_.memory()->tracked;
    std::erase(latest, policy_.tracked);
    latest.insert(latest.begin(), policy_.tracked);
    latest.resize(std::min(latest.size(), kTrackedSetsKept));
  }

  /// Layers, tracking one more fact each time that their route turns out to have cheated. It goes
  /// on from its last call, and gives only an invariant: what else it ends in is kept as
  /// `refined_`.
  Found refineFor(int rounds) {
    for (; rounds > 0 && !refined_; --rounds) {
      policy_ = layering_;
      auto layers = buildLayers(context_, policy_);
      if (auto* invariant = std::get_if<Invariant>(&layers)) return std::move(*invariant);
      refined_ = learnFrom({layering_.tracked, std::get<Escape>(std::move(layers))});
    }
    return std::nullopt;
  }

  /// Absent if it has found a way to make the next layers tighter.
  Found learnFrom(Failure failure) {
    Walker walker(context_);
    Walk walk = walker.start();
    walker.extend(walk, failure.escape.route);
    if (walker.finished(walk)) return std::move(walk.route);
    if (Found found = repair(failure, SIZE_MAX)) return found;
    if (const Step* step = unmodelledStepAfter(context_.world(), failure.escape, walk))
      return dependsOn(*step);
    if (inALoop_ && context_.problem().targets.size() > 1 &&
        !std::exchange(layering_.keepsRoomsApart, true))
      return std::nullopt;
    const std::optional<FactId> culprit = nextToTrack(failure);
    if (!culprit) return Undecided{"no route was found, and none could be ruled out"};
    layering_.tracked.insert(*culprit);
    if (pickups_) trackMoreAfter(*culprit, failure.escape);
    return std::nullopt;
  }

  /// A long route can cheat on dozens of doors and packs, and a round for each would take too long.
  /// So the more are tracked, the further it follows the route as if it had earned them.
  void trackMoreAfter(FactId culprit, const Escape& escape) {
    Problem earned = context_.problem();
    for (std::size_t count = layering_.tracked.members().size(); count > kFewTracked; --count) {
      earned.progress.gain(*earned.world, earned.placement, culprit);
      const std::optional<FactId> next =
          factToTrack(SearchContext(earned, context_.effort()), escape, layering_.tracked);
      if (!next) return;
      layering_.tracked.insert(culprit = *next);
    }
  }

  bool hasRefinedARoute() const { return refined_ && std::holds_alternative<Route>(*refined_); }

  Proposal refine() {
    Found found = pickups_ ? std::nullopt : refineFor(kRoundsBeforeThoroughPlans);
    if (!found && !hasRefinedARoute())
      found = race({{Seeks::Yes, [&]() -> Found { return plan(PlanStage::Thorough); }},
                    {Seeks::No, [&] { return refineFor(INT_MAX); }}});
    return std::move(found ? *found : *refined_);
  }

  std::optional<FactId> nextToTrack(const Failure& failure) const {
    if (auto harm = selfDefeatingHarm(context_, failure.escape, failure.tracked)) return harm;
    for (const FactId suspect : failure.unrepaired.suspects) {
      if (!failure.tracked.contains(suspect)) return suspect;
    }
    return factToTrack(context_, failure.escape, failure.tracked);
  }

  Undecided dependsOn(const Step& unmodelled) const {
    return {fmt::format("the answer depends on {} in {}, which is not fully modelled",
                        quote(unmodelled.name),
                        quote(context_.world().rooms[unmodelled.room].name))};
  }

  std::atomic<bool> raceIsWon_ = false;
  SearchContext context_;
  bool pickups_;
  bool toWin_;
  bool inALoop_;
  // In a race, only the search for an invariant uses these.
  LayerPolicy policy_;
  /// Of the closures, the one with no fact tracked first.
  std::deque<Failure> failures_;
  bool trackingSettledIt_ = false;
  /// Pickups that a route may have to leave.
  IdSet<FactId> shunned_;
  /// For the next layers.
  LayerPolicy layering_;
  /// A route or an Undecided, once the layers have come to that.
  Found refined_;
};

}  // namespace

Proposal propose(const Problem& problem, const SearchEffort& effort,
                 const ProposeOptions& options) {
  try {
    effort.deadline.check();
    if (auto proposal = proposeMonotone(problem, options)) return std::move(*proposal);
    Proposer proposer(problem, effort, options.inALoop);
    const bool resumes = options.expectNo && !options.simplify;
    if (auto resumed = resumes ? resumeClosure(proposer.context()) : std::nullopt)
      return std::move(*resumed);
    if (auto coarse = options.expectNo
                          ? coarseInvariant(proposer.context(), proposer.closureTracking({}))
                          : std::nullopt)
      return options.simplify ? weakened(proposer.context(), *coarse, Loosen::Levels)
                              : std::move(*coarse);
    Proposal proposal = proposer.run(options);
    auto* route = std::get_if<Route>(&proposal);
    if (route != nullptr && options.trim)
      *route = trim(problem, std::move(*route), effort,
                    options.polish ? Trim::AndPolish : Trim::Progress);
    auto* invariant = std::get_if<Invariant>(&proposal);
    if (invariant != nullptr && options.simplify)
      *invariant = proposer.simplify(std::move(*invariant));
    return proposal;
  } catch (const Interrupted& stop) {
    return Undecided{stop.what()};
  }
}

void prepareLoop(const Problem& problem, const SearchEffort& effort) {
  if (Reachability::appliesTo(*problem.world)) return;
  const Proposer proposer(problem, effort, /*inALoop=*/true);
  LayerPolicy coarse = proposer.closureTracking({});
  coarse.exactness.emplace(problem.world->rooms.size());
  try {
    prepareFirstLayer(proposer.context(), coarse);
    prepareFirstLayer(proposer.context(), proposer.closureTracking({}));
  } catch (const Interrupted&) {
    return;
  }
}

std::optional<Route> quickRoute(const Problem& problem, const SearchEffort& effort,
                                std::size_t labels) {
  if (auto route = monotoneRoute(problem, {.trim = false})) return route;
  return Proposer(problem, effort).runQuickly(labels);
}

std::optional<Invariant> quickInvariant(const Problem& problem, const SearchEffort& effort) {
  effort.deadline.check();
  if (Reachability::appliesTo(*problem.world)) {
    const Reachability reached(problem);
    return reached.meetsAll() ? std::nullopt : std::optional(reached.invariant());
  }
  return invariantBy(SearchContext(problem, effort), {.absorbAll = true});
}

bool hasQuickInvariant(const Problem& problem, const SearchEffort& effort) {
  return coarseInvariant(SearchContext(problem, effort)) || quickInvariant(problem, effort);
}

Invariant simplified(const Problem& problem, Invariant closure, const SearchEffort& effort) {
  const SearchContext context(problem, effort);
  if (isCheapToCheck(context, closure)) return closure;
  LayerPolicy policy{.absorbAll = true};
  return weakened(context, refineLevels(context, policy, std::move(closure)), Loosen::Levels);
}

}  // namespace smtroid

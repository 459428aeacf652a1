#include "solver/propose.h"

#include <fmt/core.h>

#include "region/names/names.h"
#include "solver/monotone/routes.h"
#include "solver/plan/portfolio.h"
#include "solver/plan/repair_route.h"
#include "solver/plan/trim.h"
#include "solver/relax/layers.h"
#include "solver/relax/refine_facts.h"
#include "solver/relax/refine_levels.h"
#include "solver/relax/resume.h"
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
constexpr int kHarmsTried = 2;
constexpr int kRoundsBeforeThoroughPlans = 4;

bool usesUnmodelled(const World& world, RequirementId id) {
  const Requirement& requirement = world.requirements[id];
  return std::holds_alternative<Unmodelled>(requirement) ||
         std::ranges::any_of(childrenOf(requirement),
                             [&](RequirementId part) { return usesUnmodelled(world, part); });
}

class Proposer {
 public:
  Proposer(const Problem& problem, const SearchEffort& effort)
      : context_(problem, effort), pickups_(problem.pickups) {}

  const SearchContext& context() const { return context_; }

  /// That of the last layers built.
  const LayerPolicy& policy() const { return policy_; }

  Proposal run(const ProposeOptions& options) {
    if (auto route = options.expectNo ? std::nullopt : plan(PlanStage::Direct))
      return std::move(*route);
    // Most games can be beaten, and the closure of a whole one costs half as much as its route.
    const bool toWin = isToWin(context_.problem());
    const bool plansFirst = pickups_ && toWin && !options.expectNo;
    if (auto route = plansFirst ? gather(kEffortOfMostGames) : std::nullopt)
      return std::move(*route);
    if (auto invariant = close()) return std::move(*invariant);
    // The way to the end is too long to repair.
    if (auto route = toWin && !plansFirst ? gather(kEffortOfMostGames) : std::nullopt)
      return std::move(*route);
    if (auto route = follow(escape_)) return std::move(*route);
    if (auto proposal = trackAsBefore()) return std::move(*proposal);
    if (auto invariant = options.expectNo ? trackHarms() : std::nullopt)
      return std::move(*invariant);
    if (auto route = toWin ? std::nullopt : gather(pickups_ ? kEffortOfMostGames : kLittleEffort))
      return std::move(*route);
    if (auto proposal = trackLazily()) return std::move(*proposal);
    if (auto route = pickups_ ? afterGathering() : std::nullopt) return std::move(*route);
    if (auto route = pickups_ ? plan(PlanStage::Gathering) : std::nullopt) return std::move(*route);
    return refine();
  }

  std::optional<Route> runQuickly(std::size_t labels) {
    const bool small = isSmall(context_.world());
    if (auto route = plan(PlanStage::Direct)) return route;
    if (auto proposal =
            pickups_ || small || isToWin(context_.problem()) ? std::nullopt : byClosure()) {
      auto* route = std::get_if<Route>(&*proposal);
      if (route == nullptr) return std::nullopt;
      return trim(context_.problem(), std::move(*route), context_.effort(), Trim::Progress);
    }
    return planRoute(context_, {.first = PlanStage::Gathering,
                                .last = small ? PlanStage::Thorough : PlanStage::Wide,
                                .labels = labels});
  }

 private:
  std::optional<Route> plan(PlanStage stage) const {
    PlanRequest request{.first = stage, .last = stage};
    if (stage == PlanStage::Direct) request.labels = kDirectEffort;
    return planRoute(context_, request);
  }

  std::optional<Route> gather(std::size_t labels) const {
    return planRoute(
        context_, {.first = PlanStage::Gathering, .last = PlanStage::Gathering, .labels = labels});
  }

  /// If the closure is no invariant, `escape_` says why.
  std::optional<Invariant> close() {
    policy_.absorbAll = true;
    auto closure = buildLayers(context_, policy_);
    if (auto* invariant = std::get_if<Invariant>(&closure)) {
      rememberClosure(context_, policy_, *invariant);
      return std::move(*invariant);
    }
    escape_ = std::get<Escape>(std::move(closure));
    return std::nullopt;
  }

  std::optional<Proposal> byClosure() {
    if (auto invariant = close()) return std::move(*invariant);
    return follow(escape_);
  }

  /// Takes all that is safe, and then goes on with no more pickups, where a route can be repaired.
  /// That finds the tight ways of a player who has next to no ammo even so.
  std::optional<Route> afterGathering() const {
    Walker walker(context_);
    Walk walk = walker.start();
    walker.extend(walk, gatherAll(context_.problem(), context_.effort()).route);
    if (walker.finished(walk)) return std::move(walk.route);
    Problem rest = restAfter(context_, walk);
    rest.pickups = false;
    Proposer proposer(rest, context_.effort());
    std::optional<Proposal> found = proposer.byClosure();
    if (!found) found = proposer.trackLazily();
    const Route* route = found ? std::get_if<Route>(&*found) : nullptr;
    if (route == nullptr || !walker.extend(walk, *route) || !walker.finished(walk))
      return std::nullopt;
    return std::move(walk.route);
  }

  /// If it fails, `suspects_` says where.
  std::optional<Route> follow(const Escape& escape) {
    if (pickups_) return std::nullopt;
    auto real = repairRoute(context_, escape);
    if (auto* route = std::get_if<Route>(&real)) return std::move(*route);
    suspects_ = std::get<Unrepaired>(std::move(real)).suspects;
    return std::nullopt;
  }

  /// The closure again, with a layer for just the facts that its routes turn out to cheat on. Far
  /// from a refill nearly all progress is one-way, and a layer for each would be too many.
  std::optional<Proposal> trackLazily() {
    for (int round = 0; round < (pickups_ ? kLazyRounds / 2 : kLazyRounds); ++round) {
      const std::optional<FactId> culprit = pickups_ ? lastHarm({}) : nextToTrack(escape_);
      if (!culprit) break;
      policy_.tracked.insert(*culprit);
      if (auto proposal = byTracking()) return proposal;
      // A route that is too long to repair may still be planned.
      if (auto route = !pickups_ && round == 1 ? gather(kEffortOfMostGames) : std::nullopt)
        return std::move(*route);
    }
    policy_.tracked = {};
    return std::nullopt;
  }

  /// The searches of one query tend to turn on the same few facts.
  std::optional<Proposal> trackAsBefore() {
    if (context_.memory() == nullptr) return std::nullopt;
    for (const IdSet<FactId>& facts : std::vector(context_.memory()->tracked)) {
      Proposer other(context_.problem(), context_.effort());
      other.policy_ = {.absorbAll = true, .tracked = facts};
      std::optional<Proposal> proposal = other.byTracking();
      if (!proposal) continue;
      policy_ = other.policy_;
      return proposal;
    }
    return std::nullopt;
  }

  std::optional<Proposal> byTracking() {
    std::optional<Proposal> proposal = coarseInvariant(context_, policy_.tracked);
    if (!proposal) proposal = byClosure();
    if (!proposal || context_.memory() == nullptr) return proposal;
    std::vector<IdSet<FactId>>& latest = context_.memory()->tracked;
    std::erase(latest, policy_.tracked);
    latest.insert(latest.begin(), policy_.tracked);
    latest.resize(std::min(latest.size(), kTrackedSetsKept));
    return proposal;
  }

  /// A way back is often shut by a flag or two that the way there takes.
  std::optional<Invariant> trackHarms() {
    if (context_.problem().targets.size() == 1) return std::nullopt;
    IdSet<FactId> harms;
    for (int round = 0; round < kHarmsTried; ++round) {
      const std::optional<FactId> harm = lastHarm(harms);
      if (!harm) break;
      harms.insert(*harm);
      if (auto coarse = coarseInvariant(context_, harms)) {
        policy_.tracked = harms;
        return coarse;
      }
    }
    return std::nullopt;
  }

  /// With pickups a route cheats on nearly everything, and the likeliest trap is a flag that closes
  /// ways, such as the one that starts the escape.
  std::optional<FactId> lastHarm(const IdSet<FactId>& but) const {
    for (auto detour = escape_.detours.rbegin(); detour != escape_.detours.rend(); ++detour) {
      for (const FactId fact : detour->gains) {
        if (context_.mayHarm(fact) && context_.world().facts[fact].kind == Fact::Kind::Flag &&
            !but.contains(fact))
          return fact;
      }
    }
    return std::nullopt;
  }

  /// Layers, tracking one more fact each time that their route turns out to have cheated.
  Proposal refine() {
    policy_.absorbAll = false;
    bool planned = false;
    for (int round = 0;; ++round) {
      auto layers = buildLayers(context_, policy_);
      if (auto* invariant = std::get_if<Invariant>(&layers)) return std::move(*invariant);
      const Escape& escape = std::get<Escape>(layers);
      Walker walker(context_);
      Walk walk = walker.start();
      walker.extend(walk, escape.route);
      if (walker.finished(walk)) return std::move(walk.route);
      if (auto route = follow(escape)) return std::move(*route);

      const std::optional<Undecided> blamed = blameUnmodelled(escape, walk);
      const std::optional<FactId> culprit = blamed ? std::nullopt : nextToTrack(escape);
      if (!planned && (pickups_ || !culprit || round == kRoundsBeforeThoroughPlans)) {
        if (auto route = plan(PlanStage::Thorough)) return std::move(*route);
        planned = true;
      }
      if (!culprit)
        return blamed.value_or(Undecided{"no route was found, and none could be ruled out"});
      policy_.tracked.insert(*culprit);
    }
  }

  std::optional<FactId> nextToTrack(const Escape& escape) const {
    const auto suspect = std::ranges::find_if(
        suspects_, [&](FactId fact) { return !policy_.tracked.contains(fact); });
    return suspect != suspects_.end() ? *suspect : factToTrack(context_, escape, policy_.tracked);
  }

  /// Where a route is real right up to something that is not modelled, tracking will not help.
  std::optional<Undecided> blameUnmodelled(const Escape& escape, const Walk& real) {
    const World& world = context_.world();
    if (!world.hasUnmodelled()) return std::nullopt;
    Evaluator hopeful(world, IfUnmodelled::Pass);
    hopeful.assume(real.progress);
    for (const EdgeId id : escape.route) {
      const Edge& edge = world.edges()[id];
      if (edge.from != real.at || !usesUnmodelled(world, edge.requirement)) continue;
      Front front = real.front;
      hopeful.apply(edge.requirement, front);
      if (front.empty()) continue;
      const Step& step = world.steps[edge.step];
      return Undecided{fmt::format("the answer depends on {} in {}, which is not fully modelled",
                                   quote(step.name), quote(world.rooms[step.room].name))};
    }
    return std::nullopt;
  }

  SearchContext context_;
  bool pickups_;
  LayerPolicy policy_;
  /// From the last closure.
  Escape escape_;
  std::vector<FactId> suspects_;
};

}  // namespace

Proposal propose(const Problem& problem, const SearchEffort& effort,
                 const ProposeOptions& options) {
  try {
    effort.deadline.check();
    if (auto proposal = proposeMonotone(problem, options)) return std::move(*proposal);
    Proposer proposer(problem, effort);
    const bool resumes = options.expectNo && !options.simplify;
    if (auto resumed = resumes ? resumeClosure(proposer.context()) : std::nullopt)
      return std::move(*resumed);
    if (auto coarse = options.expectNo ? coarseInvariant(proposer.context()) : std::nullopt)
      return std::move(*coarse);
    Proposal proposal = proposer.run(options);
    auto* route = std::get_if<Route>(&proposal);
    if (route != nullptr && options.trim)
      *route = trim(problem, std::move(*route), effort,
                    options.polish ? Trim::AndPolish : Trim::Progress);
    auto* invariant = std::get_if<Invariant>(&proposal);
    if (invariant != nullptr && options.simplify) {
      *invariant = refineLevels(proposer.context(), proposer.policy(), std::move(*invariant));
    }
    return proposal;
  } catch (const Interrupted& stop) {
    return Undecided{stop.what()};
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
  return refineLevels(SearchContext(problem, effort), {.absorbAll = true}, std::move(closure));
}

}  // namespace smtroid

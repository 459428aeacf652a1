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
#include "solver/search/walk.h"

namespace smtroid {
namespace {

/// Labels for a plan that the layers are likely to do better at.
constexpr std::size_t kLittleEffort = 50'000;
/// Without pickups, a round of tracking costs a small part of what the thorough plans do.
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
    const bool plansFirst = pickups_ && !options.expectNo && isToWin(context_.problem());
    if (auto route = plansFirst ? plan(PlanStage::Gathering) : std::nullopt)
      return std::move(*route);
    if (auto proposal = byClosure()) return std::move(*proposal);
    PlanRequest gathering{.first = PlanStage::Gathering, .last = PlanStage::Gathering};
    if (!pickups_) gathering.labels = kLittleEffort;
    if (auto route = plansFirst ? std::nullopt : planRoute(context_, gathering))
      return std::move(*route);
    return refine();
  }

  std::optional<Route> runQuickly(std::size_t labels) {
    const bool small = isSmall(context_.world());
    if (auto route = plan(PlanStage::Direct)) return route;
    if (auto proposal = pickups_ || small ? std::nullopt : byClosure()) {
      auto* route = std::get_if<Route>(&*proposal);
      if (route == nullptr) return std::nullopt;
      return trim(context_.problem(), std::move(*route), context_.effort());
    }
    return planRoute(context_, {.first = PlanStage::Gathering,
                                .last = small ? PlanStage::Thorough : PlanStage::Wide,
                                .labels = labels});
  }

 private:
  std::optional<Route> plan(PlanStage stage) const {
    return planRoute(context_, {.first = stage, .last = stage});
  }

  std::optional<Proposal> byClosure() {
    policy_.absorbAll = true;
    auto closure = buildLayers(context_, policy_);
    if (auto* invariant = std::get_if<Invariant>(&closure)) return std::move(*invariant);
    return follow(std::get<Escape>(closure));
  }

  /// If it fails, `suspects_` says where.
  std::optional<Route> follow(const Escape& escape) {
    if (pickups_) return std::nullopt;
    auto real = repairRoute(context_, escape);
    if (auto* route = std::get_if<Route>(&real)) return std::move(*route);
    suspects_ = std::get<Unrepaired>(std::move(real)).suspects;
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
  std::vector<FactId> suspects_;
};

}  // namespace

Proposal propose(const Problem& problem, const SearchEffort& effort,
                 const ProposeOptions& options) {
  try {
    effort.deadline.check();
    if (auto proposal = proposeMonotone(problem, options)) return std::move(*proposal);
    Proposer proposer(problem, effort);
    if (auto coarse = options.expectNo ? coarseInvariant(proposer.context()) : std::nullopt)
      return std::move(*coarse);
    Proposal proposal = proposer.run(options);
    auto* route = std::get_if<Route>(&proposal);
    if (route != nullptr && options.trim) *route = trim(problem, std::move(*route), effort);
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
  auto closure = buildLayers(SearchContext(problem, effort), {.absorbAll = true});
  auto* invariant = std::get_if<Invariant>(&closure);
  return invariant != nullptr ? std::optional(std::move(*invariant)) : std::nullopt;
}

bool hasQuickInvariant(const Problem& problem, const SearchEffort& effort) {
  return coarseInvariant(SearchContext(problem, effort)) || quickInvariant(problem, effort);
}

Invariant simplified(const Problem& problem, Invariant closure, const SearchEffort& effort) {
  return refineLevels(SearchContext(problem, effort), {.absorbAll = true}, std::move(closure));
}

}  // namespace smtroid

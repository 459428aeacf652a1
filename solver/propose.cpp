#include "solver/propose.h"

#include <fmt/core.h>

#include "region/names.h"
#include "solver/cheats.h"
#include "solver/layers.h"
#include "solver/monotone.h"
#include "solver/planner.h"
#include "solver/trim.h"
#include "solver/weaken.h"

namespace smtroid {
namespace {

constexpr int kQuickRetries = 12;
constexpr int kThoroughRetries = 60;

bool usesUnmodelled(const World& world, RequirementId id) {
  const Requirement& requirement = world.requirements[id];
  return std::holds_alternative<Unmodelled>(requirement) ||
         std::ranges::any_of(childrenOf(requirement),
                             [&](RequirementId part) { return usesUnmodelled(world, part); });
}

class Proposer {
 public:
  Proposer(const Problem& problem, const Deadline& deadline)
      : terrain_(problem, deadline), planner_(terrain_), walker_(terrain_) {}

  const Terrain& terrain() const { return terrain_; }

  /// That of the last layers built.
  const LayerPolicy& policy() const { return policy_; }

  Proposal run(bool expectNo) {
    if (!expectNo) {
      if (auto route = planner_.plan({IdSet<FactId>()})) return std::move(*route);
    }
    policy_.absorbAll = true;
    auto closure = buildLayers(terrain_, policy_);
    if (auto* invariant = std::get_if<Invariant>(&closure)) return std::move(*invariant);
    if (auto route = planner_.plan({std::nullopt, false, kQuickRetries})) return std::move(*route);
    return refine();
  }

 private:
  std::optional<Route> planThoroughly() {
    for (const PlanOptions& options :
         {PlanOptions{.retries = kThoroughRetries, .greedy = true},
          PlanOptions{.cautious = true, .retries = kThoroughRetries, .greedy = true},
          PlanOptions{.retries = kThoroughRetries, .narrow = false, .greedy = true}}) {
      if (auto route = planner_.plan(options)) return route;
    }
    return std::nullopt;
  }

  /// Layers, tracking one more fact each time that their route turns out to have cheated.
  Proposal refine() {
    policy_.absorbAll = false;
    while (true) {
      auto layers = buildLayers(terrain_, policy_);
      if (auto* invariant = std::get_if<Invariant>(&layers)) return std::move(*invariant);
      const Escape& escape = std::get<Escape>(layers);
      Walk walk = walker_.start();
      walker_.extend(walk, escape.route);
      if (walker_.finished(walk)) return std::move(walk.route);
      if (policy_.tracked.empty()) {
        if (auto route = planThoroughly()) return std::move(*route);
      }
      if (auto blamed = blameUnmodelled(escape, walk)) return std::move(*blamed);
      const auto cheat = findCheat(terrain_, escape, policy_.tracked);
      if (!cheat) return Undecided{"no route was found, and none could be ruled out"};
      policy_.tracked.insert(*cheat);
    }
  }

  /// Where a route is real right up to something that is not modelled, tracking will not help.
  std::optional<Undecided> blameUnmodelled(const Escape& escape, const Walk& real) {
    const World& world = terrain_.world();
    if (!world.hasUnmodelled()) return std::nullopt;
    Evaluator hopeful(world, true);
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

  Terrain terrain_;
  Planner planner_;
  Walker walker_;
  LayerPolicy policy_;
};

}  // namespace

Proposal propose(const Problem& problem, const Deadline& deadline, const ProposeOptions& options) {
  try {
    deadline.check();
    if (auto proposal = proposeMonotone(problem, options.trim)) return std::move(*proposal);
    Proposer proposer(problem, deadline);
    Proposal proposal = proposer.run(options.expectNo);
    auto* route = std::get_if<Route>(&proposal);
    if (route != nullptr && options.trim) *route = trim(proposer.terrain(), std::move(*route));
    auto* invariant = std::get_if<Invariant>(&proposal);
    if (invariant != nullptr && options.weaken) {
      *invariant = weaken(proposer.terrain(), proposer.policy(), std::move(*invariant));
    }
    return proposal;
  } catch (const Interrupted& stop) {
    return Undecided{stop.what()};
  }
}

}  // namespace smtroid

#include "solver/monotone/routes.h"

#include <algorithm>

namespace smtroid {
namespace {

class RouteBuilder {
 public:
  RouteBuilder(const Problem& start, std::span<const EdgeId> gains, std::span<const Target> targets)
      : problem_(start),
        world_(*start.world),
        targets_(targets),
        gates_(world_, start.progress),
        at_(start.from),
        cameBy_(world_.vertices.size()) {
    for (const EdgeId edge : gains) gains_.insert(edge);
  }

  std::optional<Route> build() && {
    meetTargetsHere();
    while (!targets_.empty()) {
      if (!goToNearest()) return std::nullopt;
    }
    return std::move(route_);
  }

 private:
  bool passes(const Edge& edge) const {
    return gates_.holds(edge.requirement) && problem_.allows(edge.step);
  }

  bool meetsAt(VertexId vertex) const {
    return targets_.front().vertices.contains(vertex) && gates_.holds(targets_.front().test);
  }

  void meetTargetsHere() {
    while (!targets_.empty() && meetsAt(at_)) targets_ = targets_.subspan(1);
  }

  /// An edge that meets the next target or makes needed progress; kNo if there is none.
  EdgeId errandAt(VertexId vertex) const {
    EdgeId found = kNo<EdgeId>;
    for (const EdgeId id : world_.edgesFrom(vertex)) {
      const Edge& edge = world_.edges()[id];
      if (targets_.front().steps.contains(edge.step) && passes(edge)) return id;
      if (found == kNo<EdgeId> && gains_.contains(id) && passes(edge)) found = id;
    }
    return found;
  }

  bool goToNearest() {
    IdSet<VertexId> seen;
    seen.insert(at_);
    queue_.assign(1, at_);
    for (std::size_t next = 0; next < queue_.size(); ++next) {
      const VertexId vertex = queue_[next];
      const EdgeId errand = meetsAt(vertex) ? kNo<EdgeId> : errandAt(vertex);
      if (errand != kNo<EdgeId> || meetsAt(vertex)) {
        walkTo(vertex, errand);
        return true;
      }
      for (const EdgeId id : gates_.wiring().leaving[vertex]) {
        const Edge& edge = world_.edges()[id];
        if (seen.contains(edge.to) || !passes(edge)) continue;
        seen.insert(edge.to);
        cameBy_[edge.to] = id;
        queue_.push_back(edge.to);
      }
    }
    return false;
  }

  void walkTo(VertexId vertex, EdgeId errand) {
    Route backwards;
    if (errand != kNo<EdgeId>) backwards.push_back(errand);
    for (; vertex != at_; vertex = world_.edges()[backwards.back()].from) {
      backwards.push_back(cameBy_[vertex]);
    }
    std::for_each(backwards.rbegin(), backwards.rend(), [&](EdgeId edge) { take(edge); });
  }

  void take(EdgeId id) {
    const Edge& edge = world_.edges()[id];
    route_.push_back(id);
    gains_.erase(id);
    at_ = edge.to;
    problem_.forEachFact(world_.steps[edge.step], [&](FactId fact) {
      const ItemId item = problem_.itemOf(fact);
      if (gates_.addFact(fact) && item != kNo<ItemId>) gates_.addItem(item, 1);
    });
    if (targets_.front().steps.contains(edge.step)) targets_ = targets_.subspan(1);
    meetTargetsHere();
  }

  const Problem& problem_;
  const World& world_;
  /// Those still to be met.
  std::span<const Target> targets_;
  Gates gates_;
  IdSet<EdgeId> gains_;
  VertexId at_;
  Route route_;
  IdVector<VertexId, EdgeId> cameBy_;
  std::vector<VertexId> queue_;
};

IdSet<FactId> factsOf(const Problem& problem, const std::vector<EdgeId>& gains) {
  IdSet<FactId> facts;
  for (const EdgeId edge : gains) {
    problem.forEachFact(problem.world->stepOf(edge), [&](FactId fact) { facts.insert(fact); });
  }
  return facts;
}

/// Leaves out each fact in turn, and keeps what the targets then rest on.
std::vector<EdgeId> trimmed(const Problem& problem, std::vector<EdgeId> gains) {
  IdSet<FactId> kept = factsOf(problem, gains);
  for (const FactId fact : kept.members()) {
    if (!kept.contains(fact)) continue;
    IdSet<FactId> others = kept;
    others.erase(fact);
    const Reachability without(problem, &others);
    if (!without.meetsAll()) continue;
    gains = without.supportOf(problem.targets).gains;
    kept = factsOf(problem, gains);
  }
  return gains;
}

}  // namespace

std::optional<Route> routeThrough(const Problem& start, std::span<const EdgeId> gains,
                                  std::span<const Target> targets) {
  return RouteBuilder(start, gains, targets).build();
}

std::optional<Proposal> proposeMonotone(const Problem& problem, const ProposeOptions& options) {
  if (!Reachability::appliesTo(*problem.world)) return std::nullopt;
  const Reachability reachable(problem);
  if (!reachable.meetsAll()) return reachable.invariant();
  if (problem.progressAtMost) {
    Problem least = problem;
    least.progressAtMost.reset();
    auto proposal = proposeMonotone(least, options);
    if (!proposal || std::holds_alternative<Route>(*proposal)) return proposal;
    return Undecided{"the most of the range of starts suffices, and the least does not"};
  }
  const std::vector<EdgeId> gains = reachable.supportOf(problem.targets).gains;
  auto route =
      options.trim ? routeThrough(problem, trimmed(problem, gains), problem.targets) : std::nullopt;
  if (!route) route = routeThrough(problem, gains, problem.targets);
  return route ? std::optional<Proposal>(std::move(*route)) : std::nullopt;
}

std::optional<Route> monotoneRoute(const Problem& problem, const ProposeOptions& options) {
  auto proposal = proposeMonotone(problem, options);
  auto* route = proposal ? std::get_if<Route>(&*proposal) : nullptr;
  return route != nullptr ? std::optional(std::move(*route)) : std::nullopt;
}

std::vector<std::optional<Route>> routesToEach(const Problem& start,
                                               const std::vector<Target>& goals,
                                               const std::vector<bool>& wanted,
                                               const std::optional<Target>& home) {
  const Reachability reachable(start);
  std::vector<std::optional<Route>> routes(goals.size());
  std::vector<Target> targets(1);
  if (home) targets.push_back(*home);
  for (std::size_t goal = 0; goal < goals.size(); ++goal) {
    if (!wanted[goal]) continue;
    targets.front() = goals[goal];
    if (reachable.countMet(targets) < targets.size()) continue;
    routes[goal] = routeThrough(start, reachable.supportOf(targets).gains, targets);
  }
  return routes;
}

}  // namespace smtroid

#include "solver/relax/level_bounds.h"

#include <deque>

#include "solver/search/evaluator.h"

namespace smtroid {
namespace {

/// Raises the bound to take in the levels. A pool's bound goes to its capacity unless the pool is
/// nearly empty, and any bound does that was often raised, so that this ends soon.
bool widen(const World& world, const Levels& levels, const Levels& capacity, int timesRaised,
           Levels& bound) {
  constexpr int kRaisesBeforeWidening = 12;
  const bool hasty = timesRaised > kRaisesBeforeWidening;
  const Levels before = bound;
  for (const ResourceId resource : world.resources.ids()) {
    if (levels[resource] <= bound[resource]) continue;
    const bool ample = world.resources[resource].kind == Resource::Kind::Pool &&
                       levels[resource] > capacity[resource] / 4;
    bound.set(resource, hasty || ample ? capacity[resource] : levels[resource]);
  }
  return bound != before;
}

}  // namespace

Fronts boundLevels(const Problem& problem, const Layer& layer, const Deadline& deadline) {
  const World& world = *problem.world;
  IdVector<VertexId, std::vector<Levels>> fronts(world.vertices.size());
  const WorldIndex index(world);
  Evaluator evaluator(world, index, IfUnmodelled::Pass);
  evaluator.assume(problem.leastWith(layer.must), problem.mostWith(layer.may));

  fronts[problem.from] = {problem.levels};
  IdVector<VertexId, int> raised(world.vertices.size(), 0);
  for (std::deque<VertexId> pending = {problem.from}; !pending.empty(); pending.pop_front()) {
    deadline.check();
    for (const EdgeId id : world.edgesFrom(pending.front())) {
      const Edge& edge = world.edges()[id];
      Front after = {fronts[edge.from].front()};
      evaluator.apply(edge.requirement, after);
      std::vector<Levels>& bound = fronts[edge.to];
      for (const Levels& levels : after) {
        const bool first = bound.empty();
        bound.resize(1);
        if (widen(world, levels, problem.levels, raised[edge.to], bound.front()) || first) {
          ++raised[edge.to];
          pending.push_back(edge.to);
        }
      }
    }
  }
  Fronts bounds(fronts.size());
  for (const VertexId vertex : fronts.ids()) bounds.set(vertex, fronts[vertex]);
  return bounds;
}

}  // namespace smtroid

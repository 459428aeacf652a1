#include "region/check/barriers.h"

#include "region/check/interpreter.h"

namespace smtroid {

std::vector<Barrier> barriersOn(const ReplayedRoute& route, const Problem& problem) {
  const World& world = *problem.world;
  std::vector<Barrier> barriers;
  Progress progress = problem.progress;
  std::vector<Levels> front = {problem.levels};
  for (std::size_t position = 0; position < route.steps().size(); ++position) {
    const ReplayedStep& taken = route.steps()[position];
    const Edge& edge = world.edges()[taken.edge];
    if (!problem.allows(edge.step)) continue;
    const std::vector<FactId> gains = problem.gainsOf(world.steps[edge.step], progress.facts);
    std::vector<Levels> next;
    for (const Levels& levels : front) {
      for (const Outcome& outcome : interpret(world, edge.requirement, progress, levels))
        addToFront(next, levelsAfterGains(problem, gains, progress, outcome.levels));
    }
    if (next.empty()) {
      next = {taken.after.less(taken.after.less(progress.capacity))};
      barriers.push_back({position, progress, front.front(), next.front()});
    }
    front = std::move(next);
    for (const FactId fact : gains) progress.gain(world, problem.placement, fact);
  }
  return barriers;
}

}  // namespace smtroid

#include "solver/relax/estimate.h"

#include "solver/search/search.h"

namespace smtroid::audit {

IdSet<LocationId> estimateLocations(Problem start, const Deadline& deadline) {
  constexpr int kSlackShare = 16;
  const World& world = *start.world;
  IdSet<LocationId> all;
  for (const LocationId location : world.locations.ids()) all.insert(location);
  start.targets = {Target::touching(world, all)};
  const SearchContext context(start, {deadline});
  Search search(context, Search::Order::Richest);
  search.setNarrow(true);
  Levels slack;
  for (const ResourceId resource : world.resources.ids()) {
    slack.set(resource, start.progress.capacity[resource] / kSlackShare);
  }
  search.setSlack(slack);
  search.offer(start.from, start.levels);

  IdSet<LocationId> reached;
  Progress most = start.progress;
  Evaluator evaluator(world, IfUnmodelled::Fail);
  evaluator.assume(most);
  const auto onMarked = [&](LabelId from, EdgeId edge, const Front& front) {
    const Step& step = world.stepOf(edge);
    for (const FactId fact : step.sets) most.facts.insert(fact);
    for (const LocationId location : locationsTouchedBy(step)) reached.insert(location);
    search.follow(from, edge, front);
    return false;
  };
  // Each round has the facts that the one before could set. Old labels try only what those change.
  for (ProgressMask changed = Search::kEveryEdge;; search.requeueAll()) {
    const std::size_t old = search.labels().size();
    while (const auto id = search.next()) {
      search.expand(*id, evaluator, indexOf(*id) < old ? changed : Search::kEveryEdge, onMarked);
    }
    changed = evaluator.assume(start.progress, most);
    if (changed == 0 || reached == all) return reached;
  }
}

}  // namespace smtroid::audit

#include "solver/search/search_context.h"

#include <algorithm>

namespace smtroid {

Wealth::Wealth(const World& world, const Levels& capacity) {
  for (const ResourceId id : world.resources.ids()) {
    const Resource& resource = world.resources[id];
    // What keeps the player alive counts for most, and what is merely carried for least.
    const int whenFull = resource.minimum > 0                    ? 40000
                         : resource.kind == Resource::Kind::Pool ? 10000
                                                                 : 500;
    weights_[indexOf(id)] = 1 + whenFull / std::max(1, capacity[id]);
  }
}

SearchContext::SearchContext(const Problem& problem, const SearchEffort& effort)
    : problem_(problem),
      index_(WorldIndex::of(*problem.world)),
      effort_(effort),
      kinds_(world().steps.size(), Kind::Plain),
      harmful_(index_.unwantedFacts),
      helpful_(index_.wantedFacts) {
  if (effort.memory != nullptr && effort.memory->world != problem.world) effort_.memory = nullptr;
  const auto classify = [&](const std::vector<StepId>& steps, Kind kind) {
    for (const StepId step : steps) kinds_[step] = kind;
  };
  classify(index_.eventful, Kind::Marked);
  for (const Target& target : problem.targets) classify(target.steps.members(), Kind::Marked);
  classify(problem.avoided.members(), Kind::Forbidden);
  if (!problem.pickups) classify(index_.takes, Kind::Forbidden);

  for (const FactId fact : world().facts.ids()) {
    // A lock is tested negatively only so that it is opened once.
    if (world().facts[fact].kind == Fact::Kind::Lock) harmful_.erase(fact);
    const ItemId item = problem.itemOf(fact);
    if (item == kNo<ItemId>) continue;
    helpful_.insert(fact);
    if (index_.unwantedItems.contains(item)) harmful_.insert(fact);
  }
  const Progress most = problem.mostWith(problem.pickups ? helpful_ : IdSet<FactId>());
  wealth = Wealth(world(), most.capacity);
  skill_ = SkillGraph::tierOf(world(), most);
}

bool SearchContext::meets(const Target& target, VertexId vertex, const Levels& levels,
                          Evaluator& evaluator) {
  if (!target.vertices.contains(vertex) || !target.withinBounds(levels)) return false;
  Front front = {levels};
  evaluator.apply(target.test, front);
  return !front.empty();
}

}  // namespace smtroid

#include "solver/search/search_context.h"

#include <algorithm>

namespace smtroid {

SearchContext::SearchContext(const Problem& problem, const SearchEffort& effort)
    : problem_(problem), effort_(effort) {
  kinds_.reserve(world().steps.size());
  for (const StepId id : world().steps.ids()) {
    const Step& step = world().steps[id];
    const bool marked =
        !step.sets.empty() || !step.collects.empty() || step.unbounded ||
        std::ranges::any_of(problem.targets, [&](const Target& t) { return t.steps.contains(id); });
    kinds_.add(!problem.allows(id) ? Kind::Forbidden : marked ? Kind::Marked : Kind::Plain);
  }
  classifyFacts();
  weighResources();
}

void SearchContext::weighResources() {
  const Progress most = problem_.mostWith(problem_.pickups ? helpful_ : IdSet<FactId>());
  for (const ResourceId id : world().resources.ids()) {
    const Resource& resource = world().resources[id];
    // What keeps the player alive counts for most, and what is merely carried for least.
    const int whenFull = resource.minimum > 0                    ? 40000
                         : resource.kind == Resource::Kind::Pool ? 10000
                                                                 : 500;
    weights_[indexOf(id)] = 1 + whenFull / std::max(1, most.capacity[id]);
  }
}

void SearchContext::classifyFacts() {
  IdSet<ItemId> harmfulItems;
  for (const RequirementId id : world().requirements.ids()) {
    const Requirement& requirement = world().requirements[id];
    if (const auto* test = std::get_if<HasFact>(&requirement)) {
      (test->sense == Sense::Holds ? helpful_ : harmful_).insert(test->fact);
    }
    const auto* test = std::get_if<HasItem>(&requirement);
    if (test != nullptr && test->sense == Sense::Fails) harmfulItems.insert(test->item);
  }
  for (const FactId fact : world().facts.ids()) {
    // A lock is tested negatively only so that it is opened once.
    if (world().facts[fact].kind == Fact::Kind::Lock) harmful_.erase(fact);
    const ItemId item = problem_.itemOf(fact);
    if (item == kNo<ItemId>) continue;
    helpful_.insert(fact);
    if (harmfulItems.contains(item)) harmful_.insert(fact);
  }
}

bool SearchContext::meets(const Target& target, VertexId vertex, const Levels& levels,
                          Evaluator& evaluator) {
  if (!target.vertices.contains(vertex) || !target.withinBounds(levels)) return false;
  Front front = {levels};
  evaluator.apply(target.test, front);
  return !front.empty();
}

}  // namespace smtroid

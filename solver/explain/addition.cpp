#include "solver/explain/addition.h"

#include <algorithm>

#include "region/support/overloaded.h"
#include "region/support/shrink.h"

namespace smtroid {

void grant(const World& world, const Additions& additions, Progress& progress, Levels& levels,
           const IdSet<ResourceId>& unfilled) {
  for (const Addition& addition : additions) {
    const auto raise = [&](ResourceId resource, int amount) {
      levels.set(resource, levels[resource] + amount);
      progress.capacity.set(resource, std::max(progress.capacity[resource], levels[resource]));
    };
    std::visit(
        Overloaded{[&](ItemId id) {
                     progress.addItem(world, id, addition.count);
                     const Item& item = world.items[id];
                     if (item.resource != kNo<ResourceId> && !unfilled.contains(item.resource))
                       raise(item.resource, item.amount * addition.count);
                   },
                   [&](FactId fact) { progress.facts.insert(fact); },
                   [&](ResourceId resource) { raise(resource, addition.count); }},
        addition.what);
  }
}

Additions shrink(const Additions& candidates,
                 const std::function<bool(const Additions&)>& suffices) {
  Additions kept = leastSubset(
      candidates, [&](const Additions& some) { return !some.empty() && suffices(some); });
  CountList counts;
  for (const Addition& addition : kept) counts.push_back(addition.count);
  const auto withCounts = [&](const CountList& lower) -> const Additions& {
    for (std::size_t at = 0; at < kept.size(); ++at) kept[at].count = lower[at];
    return kept;
  };
  return withCounts(pushToward(counts, CountList(kept.size(), 1), [&](const CountList& lower) {
    return suffices(withCounts(lower));
  }));
}

}  // namespace smtroid

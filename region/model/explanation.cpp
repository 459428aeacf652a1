#include "region/model/explanation.h"

#include <algorithm>

#include "region/support/overloaded.h"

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
                   [&](ResourceId resource) { raise(resource, addition.count); }, [](Pickups) {}},
        addition.what);
  }
}

Problem helpedBy(const Additions& additions, Problem problem, const IdSet<ResourceId>& unfilled) {
  grant(*problem.world, additions, problem.progress, problem.levels, unfilled);
  if (std::ranges::count(additions, Addition{Pickups()}) > 0) problem.pickups = true;
  return problem;
}

}  // namespace smtroid

#include "solver/explain/addition.h"

#include <algorithm>

#include "region/support/overloaded.h"

namespace smtroid {
namespace {

/// The least number from 1 to `most` that passes, given that `most` does.
template <class Test>
int leastPassing(int most, Test passes) {
  int failing = 0;
  while (most - failing > 1) {
    const int middle = failing + (most - failing) / 2;
    (passes(middle) ? most : failing) = middle;
  }
  return most;
}

}  // namespace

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

std::optional<Additions> shrink(Additions candidates, std::size_t most,
                                const std::function<bool(const Additions&)>& suffices) {
  // The shortest run of candidates that suffices cannot do without its last member.
  Additions kept;
  while (!candidates.empty() && (kept.empty() || !suffices(kept))) {
    if (kept.size() == most) return std::nullopt;
    const int length = leastPassing(static_cast<int>(candidates.size()), [&](int count) {
      Additions trial = kept;
      trial.insert(trial.end(), candidates.begin(), candidates.begin() + count);
      return suffices(trial);
    });
    candidates.resize(static_cast<std::size_t>(length));
    kept.insert(kept.begin(), candidates.back());
    candidates.pop_back();
  }
  for (Addition& addition : kept) {
    addition.count = leastPassing(addition.count, [&](int count) {
      addition.count = count;
      return suffices(kept);
    });
  }
  return kept;
}

}  // namespace smtroid

#include "solver/explain/candidates.h"

#include <algorithm>

#include "region/support/shrink.h"

namespace smtroid {
namespace {

struct Tests {
  /// The highest count that is asked for.
  IdVector<ItemId, int> items;
  IdSet<FactId> facts;
};

Tests positiveTests(const World& world, std::vector<RequirementId> requirements) {
  Tests tests{IdVector<ItemId, int>(world.items.size(), 0), {}};
  for (const RequirementId id : leavesOf(world.requirements, std::move(requirements))) {
    const Requirement& requirement = world.requirements[id];
    const auto* item = std::get_if<HasItem>(&requirement);
    if (item != nullptr && item->sense == Sense::Holds)
      tests.items[item->item] = std::max(tests.items[item->item], item->count);
    const auto* fact = std::get_if<HasFact>(&requirement);
    if (fact != nullptr && fact->sense == Sense::Holds) tests.facts.insert(fact->fact);
  }
  return tests;
}

}  // namespace

Candidates Candidates::testedBy(const World& world, std::vector<RequirementId> requirements,
                                const Progress& held) {
  const Tests tests = positiveTests(world, std::move(requirements));
  Candidates found;
  for (const ItemId item : world.items.ids()) {
    const int lacking = tests.items[item] - held.items[item];
    if (lacking <= 0 || world.items[item].idle) continue;
    (world.items[item].kind == Item::Kind::Equipment ? found.equipment : found.tricks)
        .push_back({item, lacking});
  }
  std::ranges::stable_sort(found.tricks, {}, [&](const Addition& trick) {
    return world.items[std::get<ItemId>(trick.what)].tier;
  });
  for (const FactId fact : tests.facts.without(held.facts)) {
    if (world.facts[fact].kind == Fact::Kind::Forfeit) continue;
    (world.facts[fact].kind == Fact::Kind::Flag ? found.flags : found.openings).push_back({fact});
  }
  for (const ResourceId resource : world.resources.ids()) {
    if (world.resources[resource].kind == Resource::Kind::State) found.states.push_back({resource});
  }
  return found;
}

Additions joined(std::initializer_list<Additions> parts) {
  Additions all;
  for (const Additions& part : parts) all.insert(all.end(), part.begin(), part.end());
  return all;
}

Additions shrink(const Additions& candidates,
                 const std::function<bool(const Additions&)>& suffices) {
  // Each count is lowered while all earlier candidates are still there to make up for it.
  const Additions lastFirst(candidates.rbegin(), candidates.rend());
  CountList counts;
  for (const Addition& addition : lastFirst) counts.push_back(addition.count);
  const auto withCounts = [&](const CountList& lower) {
    Additions some;
    for (std::size_t at = lower.size(); at-- > 0;) {
      if (lower[at] > 0) some.push_back({lastFirst[at].what, lower[at]});
    }
    return some;
  };
  return withCounts(pushToward(counts, CountList(counts.size(), 0), [&](const CountList& lower) {
    const Additions some = withCounts(lower);
    return !some.empty() && suffices(some);
  }));
}

}  // namespace smtroid

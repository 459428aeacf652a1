#include "queries/go_mode/search/seed_filter.h"

#include <algorithm>

namespace smtroid {
namespace {

IdSet<LocationId> emptiedIn(const World& world, const Invariant& invariant) {
  IdSet<LocationId> emptied;
  const IdSet<FactId> possible = invariant.possibleFacts();
  for (const LocationId location : world.locations.ids()) {
    if (possible.contains(world.locations[location].emptied)) emptied.insert(location);
  }
  return emptied;
}

}  // namespace

const Route* SeedFilter::routeFor(const Placement& known) const {
  const auto found = std::ranges::find(seeds_, known, [](const auto& one) { return one.first; });
  return found == seeds_.end() ? nullptr : &found->second;
}

bool SeedFilter::isSeed(const Placement& known) {
  if (routeFor(known) != nullptr) return true;
  if (const auto route = oracle_.findRoute(placements_.asSeed(known))) {
    seeds_.emplace_back(known, route->edges());
    return true;
  }
  if (auto lockout = lockoutOf(known, placements_.lackedWithin(known, {}))) {
    exclude(known, std::move(*lockout));
  } else {
    exclusions_.emplace_back(Exclusion{Exclusion::Kind::Unbeatable, known}, oracle_.evidence());
  }
  return false;
}

/// Lets go of each locked item that can be reached, until none can.
std::optional<SeedFilter::Lockout> SeedFilter::lockoutOf(const Placement& known,
                                                         ItemCounts locked) {
  while (true) {
    auto invariant = oracle_.refuteQuickly(placements_.withoutLocked(locked));
    if (!invariant) return std::nullopt;
    IdSet<LocationId> reached = emptiedIn(world_, *invariant);
    ItemCounts still = placements_.lackedWithin(known, reached);
    std::erase_if(still, [&](const auto& entry) { return !locked.contains(entry.first); });
    for (auto& [item, count] : still) count = std::min(count, locked.at(item));
    if (still == locked) {
      return Lockout{{Exclusion::Kind::Lockout, {}, std::move(locked), std::move(reached)},
                     std::move(*invariant)};
    }
    locked = std::move(still);
  }
}

void SeedFilter::exclude(const Placement& known, Lockout lockout) {
  // An item that is only locked in by the others might as well lie anywhere.
  for (const auto& entry : ItemCounts(lockout.exclusion.locked)) {
    ItemCounts fewer = lockout.exclusion.locked;
    if (fewer.erase(entry.first) == 0) continue;
    if (auto wider = lockoutOf(known, std::move(fewer))) lockout = std::move(*wider);
  }
  Source invariant = [this, lockout](const Problem& problem) -> Support {
    const Stopwatch watch(oracle_.effort().timing.search);
    Invariant simpler = simplified(problem, lockout.invariant, oracle_.effort().search());
    if (!lockout.exclusion.reached.includes(emptiedIn(world_, simpler)))
      return AnyInvariant(lockout.invariant);
    return AnyInvariant(std::move(simpler));
  };
  exclusions_.emplace_back(std::move(lockout.exclusion), std::move(invariant));
}

}  // namespace smtroid

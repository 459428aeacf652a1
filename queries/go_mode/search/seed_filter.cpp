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
    exclude({Exclusion::Kind::Unbeatable, known});
  }
  return false;
}

const std::vector<TermId>& SeedFilter::notExcluded() {
  for (const auto& [exclusion, invariant] : std::span(exclusions_).subspan(notExcluded_.size()))
    notExcluded_.push_back(placements_.terms().negation(placements_.excludedBy(exclusion)));
  return notExcluded_;
}

void SeedFilter::addExclusions(SmtSolver& solver, Covering& covering) {
  for (const auto at : solver.conflictAmong(notExcluded()).value_or(std::vector<std::size_t>()))
    covering.exclusions.push_back(exclusions_[at]);
}

Placement SeedFilter::proposedBy(SmtSolver& solver) const {
  Placement known = placements_.view().nothingKnown();
  for (const LocationId location : known.ids()) {
    for (const auto& [item, lies] : placements_.lying().candidates()[location]) {
      if (solver.holds(lies)) known[location] = item;
    }
  }
  return known;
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

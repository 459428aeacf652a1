#include "queries/go_mode/self_locks.h"

#include <fmt/format.h>

#include "queries/go_mode/seed_filter.h"

namespace smtroid {
namespace {

ItemCounts knownFreeItems(const PlayerView& view, const PlacementTerms& placements) {
  ItemCounts items = placements.mostKnown();
  std::erase_if(items, [&](const auto& entry) { return !view.isFree(entry.first); });
  return items;
}

Problem withAllBut(const PlayerView& view, const ItemCounts& lacking,
                   const IdSet<LocationId>& open) {
  ItemCounts held = view.restOf(view.nothingKnown());
  for (const auto& [item, count] : lacking) held[item] -= count;
  // A player is held to every task that there may be, so the keys are placed for all of them too.
  return view.withLuck(view.beating(held, open), Luck::Ways);
}

}  // namespace

SelfLocks::SelfLocks(const PlayerView& view, Terms& terms, const PlacementTerms& placements)
    : view_(view),
      terms_(terms),
      placements_(placements),
      candidates_(candidateLocations(placements)),
      free_(knownFreeItems(view, placements)),
      open_(withAllBut(view, free_, candidates_)),
      start_(open_) {
  for (const auto& [item, most] : free_) {
    for (int count = 1; count <= most; ++count) exclude({{item, count}});
  }
}

ItemCounts SelfLocks::lockedIn(const Placement& known, const IdSet<ItemId>& held) const {
  Reachability reachable = start_;
  std::vector<LocationId> left;
  ItemCounts loose = free_;
  for (const LocationId location : candidates_.members()) {
    if (!free_.contains(known[location]) || held.contains(known[location])) continue;
    left.push_back(location);
    --loose[known[location]];
  }
  for (const auto& [item, count] : loose) reachable.grant(item, count);
  const auto collects = [&](LocationId location) {
    const bool reached = reachable.has(view_.world().locations[location].emptied);
    if (reached) reachable.grant(known[location]);
    return reached;
  };
  while (std::erase_if(left, collects) > 0) {
  }
  ItemCounts locked;
  for (const LocationId location : left) ++locked[known[location]];
  return locked;
}

bool SelfLocks::anyIn(const Placement& known) {
  IdSet<ItemId> blamed;
  for (ItemCounts locked; !(locked = lockedIn(known, blamed)).empty();) {
    // An item that is only locked in by the others might as well lie anywhere.
    IdSet<ItemId> held = blamed;
    for (const auto& entry : ItemCounts(locked)) {
      IdSet<ItemId> more = held;
      more.insert(entry.first);
      ItemCounts still = lockedIn(known, more);
      if (still.empty()) continue;
      held = std::move(more);
      locked = std::move(still);
    }
    exclude(locked);
    for (const auto& entry : locked) blamed.insert(entry.first);
  }
  return !blamed.empty();
}

void SelfLocks::exclude(const ItemCounts& locked) {
  Reachability reachable = start_;
  for (const auto& [item, count] : free_) {
    reachable.grant(item, count - (locked.contains(item) ? locked.at(item) : 0));
  }
  IdSet<LocationId> reached;
  IdSet<LocationId> beyond;
  for (const LocationId location : candidates_.members()) {
    (reachable.has(view_.world().locations[location].emptied) ? reached : beyond).insert(location);
  }
  std::vector<TermId> conditions;
  for (const auto& [item, count] : locked) {
    conditions.push_back(placements_.liesOutside(item, count, reached));
  }
  if (terms_.all(conditions) == kFalse) return;
  exclusions_.push_back(terms_.all(conditions));
  unproved_.emplace_back(locked, std::move(beyond));
}

std::vector<Lemma> SelfLocks::takeLemmas() {
  const World& world = view_.world();
  std::vector<Lemma> lemmas;
  for (const auto& [locked, beyond] : std::exchange(unproved_, {})) {
    std::vector<std::string> names;
    for (const auto& entry : locked) names.push_back(world.items[entry.first].name);
    Problem problem = withAllBut(view_, locked, candidates_);
    problem.targets.assign(1, Target::touching(world, beyond));
    lemmas.push_back({fmt::format("collect {} from behind {}", fmt::join(names, " and "),
                                  names.size() == 1 ? "itself" : "each other"),
                      std::move(problem)});
  }
  return lemmas;
}

}  // namespace smtroid

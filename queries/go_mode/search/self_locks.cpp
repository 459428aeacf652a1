#include "queries/go_mode/search/self_locks.h"

namespace smtroid {

SelfLocks::SelfLocks(Placements& placements, SeedFilter& filter)
    : placements_(placements),
      view_(placements.view()),
      filter_(filter),
      candidates_(placements.candidates()),
      free_(placements.freeItems()),
      open_(placements.withAllBut(free_)),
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
  for (const auto& [item, count] : free_) reachable.grant(item, count - countIn(locked, item));
  Exclusion exclusion{Exclusion::Kind::SelfLock, {}, locked};
  for (const LocationId location : candidates_.members()) {
    if (reachable.has(view_.world().locations[location].emptied))
      exclusion.reached.insert(location);
  }
  if (placements_.excludedBy(exclusion) != kFalse) filter_.exclude(std::move(exclusion));
}

}  // namespace smtroid

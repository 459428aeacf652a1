// Rules out placements in which free items lock themselves in, for a seed that promises that every
// item can be collected. It matters where the player has not seen the free items: a key then lies
// anywhere that it can, but never behind its own door.
#pragma once

#include "queries/go_mode/search/seed_filter.h"

namespace smtroid {

class SelfLocks {
 public:
  /// The world must be monotone. It has the filter exclude, at once, every way in which one kind of
  /// item locks itself in alone.
  SelfLocks(Placements& placements, SeedFilter& filter);
  SelfLocks(const SelfLocks&) = delete;
  SelfLocks& operator=(const SelfLocks&) = delete;

  /// If so, the placement is now among the exclusions.
  bool anyIn(const Placement& known);

 private:
  /// The items that are never collected, with the `held` kinds in hand from the start.
  ItemCounts lockedIn(const Placement& known, const IdSet<ItemId>& held) const;
  void exclude(const ItemCounts& locked);

  Placements& placements_;
  const PlayerView& view_;
  SeedFilter& filter_;
  IdSet<LocationId> candidates_;
  /// The free items that the player has not seen.
  ItemCounts free_;
  /// With every other item held.
  Problem open_;
  Reachability start_;
};

}  // namespace smtroid

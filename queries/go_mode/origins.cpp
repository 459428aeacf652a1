#include "queries/go_mode/origins.h"

#include <utility>

#include "solver/proposals.h"

namespace smtroid {

IdSet<LocationId> presumedOrigins(Problem start, IdVector<ItemId, int> untold,
                                  const std::map<ItemId, int>& later) {
  std::map<LocationId, ItemId> doubtful;
  for (const LocationId location : start.placement.ids()) {
    if (start.placement[location] != kNo<ItemId> && untold[start.placement[location]] > 0) {
      doubtful[location] = std::exchange(start.placement[location], kNo<ItemId>);
    }
  }
  IdSet<LocationId> origins;
  if (doubtful.empty()) return origins;

  Reachability reachable(start);
  const auto settle = [&](LocationId location, ItemId item) {
    if (untold[item]-- > 0) {
      origins.insert(location);
    } else {
      reachable.grant(item);
    }
  };
  const auto settleReached = [&] {
    for (auto entry = doubtful.begin(); entry != doubtful.end();) {
      if (reachable.has(start.world->locations[entry->first].emptied)) {
        settle(entry->first, entry->second);
        doubtful.erase(entry);
        entry = doubtful.begin();
      } else {
        ++entry;
      }
    }
  };
  settleReached();
  for (const auto& [item, count] : later) {
    if (item != kNo<ItemId>) reachable.grant(item, count);
  }
  settleReached();
  for (const auto& [location, item] : doubtful) settle(location, item);
  return origins;
}

}  // namespace smtroid

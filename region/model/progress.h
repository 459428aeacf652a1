// What the player has for good: items, the capacities that they give, and facts.
#pragma once

#include "region/model/world.h"

namespace smtroid {

/// The item at each location; kNo<ItemId> where there is none.
using Placement = IdVector<LocationId, ItemId>;

/// The item that making the fact true gives, or kNo<ItemId>.
inline ItemId itemOf(const World& world, const Placement& placement, FactId fact) {
  const LocationId location = world.facts[fact].location;
  return location == kNo<LocationId> ? kNo<ItemId> : placement[location];
}

struct Progress {
  IdVector<ItemId, int> items;
  Levels capacity;
  IdSet<FactId> facts;

  /// No items, no facts, and the base capacities.
  static Progress empty(const World& world);

  void addItem(const World& world, ItemId item, int count = 1);
  /// Makes the fact true. If it empties a location, the item there is now held.
  void gain(const World& world, const Placement& placement, FactId fact);

  bool operator==(const Progress&) const = default;
};

/// The levels of a player who has just been refilled: pools full, and no carried state.
Levels fullLevels(const World& world, const Progress& progress);

}  // namespace smtroid

// Every location of a seed's regions, with what it holds and what that makes of it.
#pragma once

#include "region/ocarina/seeds/seed_map.h"

namespace smtroid::ocarina {

struct Site {
  enum class Role {
    /// An item location of the world.
    Check,
    /// Collected in passing, as an event is.
    Automatic,
    /// It holds nothing of use in any seed with these settings, and is only a place to get to.
    Scenery,
  };

  std::size_t node;
  const Entry* entry;
  const LocationFacts* facts;
  std::string name;
  /// Null if it has none.
  const ItemFacts* vanillaItem;
  Role role = Role::Scenery;
  bool shuffled = false;
  /// Null if it holds nothing, or nothing known.
  const ItemFacts* item = nullptr;
  std::optional<int> price{};
  /// Whose the item is, as a Seed::world.
  std::size_t owner = 0;

  bool unseen() const { return shuffled && item == nullptr; }
  bool isAutomatic() const;
};

/// With nothing in it yet.
Site siteAt(const Entry& location, std::size_t node, const Tables& tables);
/// What a location holds where it is not shuffled. Null for nothing.
const ItemFacts* fixedItem(const Site& site, const Settings& settings);

/// Throws an InputError if the seed places an item where it has no location.
std::vector<Site> sitesOf(const SeedMap& map, const Seed& seed);

}  // namespace smtroid::ocarina

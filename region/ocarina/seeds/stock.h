// The items of a seed that lie at no known location: those held from the start, and those that a
// player has yet to see.
#pragma once

#include "region/ocarina/seeds/sites.h"

namespace smtroid::ocarina {

/// Counts, by an item's name and the side of the map on which it counts (empty for everywhere).
using Stock = std::map<std::pair<std::string, std::string>, int>;

Stock startingStock(const SeedMap& map, const std::vector<Site>& sites, const Seed& seed);
/// Empty unless the seed is a player's. Where the randomizer draws one of several, it has them all.
Stock unseenStock(const SeedMap& map, const std::vector<Site>& sites, const Seed& seed);

}  // namespace smtroid::ocarina

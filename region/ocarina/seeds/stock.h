// The items of a seed that lie at no known location: those held from the start, and those that a
// player has yet to see.
#pragma once

#include "region/ocarina/seeds/sites.h"

namespace smtroid::ocarina {

/// Counts, by an item's name and the side of the map on which it counts (empty for everywhere).
using Stock = std::map<std::pair<std::string, std::string>, int>;

/// Each takes the worst of the settings that are not known.
struct Stocks {
  Stock starting;
  /// Only a player's seed has any to speak of. Where the randomizer draws one of several, it has
  /// them all.
  Stock unseen;
  /// The items of which those settings leave open how many there are, or where.
  std::set<std::string> doubtful;
};

Stocks stocksOf(const SeedMap& map, const std::vector<Site>& sites, const Seed& seed);

}  // namespace smtroid::ocarina

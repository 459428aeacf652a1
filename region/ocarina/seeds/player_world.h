// One player's world, with all that follows from its seed. A multiworld has several.
#pragma once

#include "region/ocarina/seeds/hint_regions.h"
#include "region/ocarina/seeds/stock.h"

namespace smtroid::ocarina {

struct PlayerWorld {
  /// Throws an InputError if the seed does not fit its logic.
  explicit PlayerWorld(Seed given)
      : seed(std::move(given)),
        map(seed),
        sites(sitesOf(map, seed)),
        hintRegions(hintRegionsOf(map)),
        stocks(stocksOf(map, sites, seed)) {}

  Seed seed;
  SeedMap map;
  std::vector<Site> sites;
  std::vector<HintRegions> hintRegions;
  Stocks stocks;
};

}  // namespace smtroid::ocarina

// Builds the world of one seed. A vertex is a region and an age and, where the logic checks the
// time of day, a clock. Events are flags. Every vertex leads back to the root, where either age can
// be chosen: whether it can get any further is for the root's own exits to say.
#pragma once

#include "region/model/progress.h"
#include "region/ocarina/seeds/hint_regions.h"
#include "region/ocarina/seeds/sites.h"
#include "region/ocarina/seeds/stock.h"

namespace smtroid::ocarina {

struct Lowered {
  /// An item of the world, as the randomizer knows it.
  struct Origin {
    const ItemFacts* facts = nullptr;
    std::string side{};
  };

  World world;
  Placement placement;
  /// With no tricks.
  Progress start;
  PlaceId root{};
  IdVector<LocationId, const Site*> sites;
  /// `facts` is null for a trick, and for luck.
  IdVector<ItemId, Origin> items;
  std::map<ItemId, int> unseen;
  ItemId luck = kNo<ItemId>;
};

/// The result points into `sites`. Throws an InputError with the file and line of a bad rule.
Lowered lowerWorld(const Logic& logic, const Seed& seed, const SeedMap& map,
                   const std::vector<Site>& sites, const std::vector<HintRegions>& hintRegions);

}  // namespace smtroid::ocarina

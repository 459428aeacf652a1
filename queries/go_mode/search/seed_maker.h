// Until late in a game, a seed in which every path holds and the player fails is easy to make, and
// the formula over all seeds is vast. This makes one much as the randomizer would: it takes a set
// of items with none to spare, and puts each where it can be had while the others are held.
#pragma once

#include <optional>

#include "queries/go_mode/whole_seeds.h"

namespace smtroid {

struct WholeSeed {
  Placement placement;
  /// For each path.
  std::vector<LocationId> meant;
};

/// It adds to `known`, which must fit the hints of items. That it finds none shows nothing.
std::optional<WholeSeed> makeDefeatingSeed(const WholeSeeds& seeds, const Placement& known,
                                           const Deadline& deadline);

}  // namespace smtroid

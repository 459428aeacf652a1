// Which hint region each region of the logic belongs to.
#pragma once

#include "region/ocarina/seeds/seed_map.h"

namespace smtroid::ocarina {

/// Positions in Tables::hintRegions. There are several where the log does not say which it is, and
/// all of them behind an entrance that is not known.
using HintRegions = std::set<std::size_t>;

/// One entry for each node of the map.
std::vector<HintRegions> hintRegionsOf(const SeedMap& map);

}  // namespace smtroid::ocarina

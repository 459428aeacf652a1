// What a seed's settings tell a player about where items lie.
#pragma once

#include "region/ocarina/lower_world.h"
#include "region/shuffle.h"

namespace smtroid::ocarina {

Shuffle describeShuffle(const Seed& seed, const SeedMap& map,
                        const std::vector<HintRegions>& hintRegions, const Lowered& lowered);

}  // namespace smtroid::ocarina

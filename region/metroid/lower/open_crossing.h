// Coming in from a room that could be any room.
#pragma once

#include "region/metroid/lower/lowering.h"

namespace smtroid::metroid {

/// At least as easy as the crossing from any exit that matches the entrance. The timer must hold
/// what a shinecharge from the room before could have left. The site's room is fresh.
RequirementId lowerOpenCrossing(Lowering& lowering, const Entrance& entrance, std::size_t door,
                                const Site& site);
/// The same, up to a strat that regains mobility in G-mode, and from there on to the entrance.
RequirementId lowerOpenImmobileEntry(Lowering& lowering, const Site& site);
RequirementId lowerCrossingOnceMobile(Lowering& lowering, const Entrance& entrance,
                                      std::size_t door, const Site& site);

}  // namespace smtroid::metroid

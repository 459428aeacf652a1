// Which locations the settings shuffle. A log says so by listing them, but a player has no log.
#pragma once

#include "region/ocarina/seeds/sites.h"

namespace smtroid::ocarina {

/// The settings take the location out of the game.
bool isLeftOut(const Site& site, const Settings& settings);
bool isShuffled(const Site& site, const Region& region, const Settings& settings);
/// A shop's slot that may hold an item of the pool, where the others hold wares.
bool isSpecialDeal(const Site& site, const Settings& settings);

}  // namespace smtroid::ocarina

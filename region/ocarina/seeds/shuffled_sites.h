// Which locations the settings shuffle. A log says so by listing them, but a player has no log.
#pragma once

#include "region/ocarina/seeds/sites.h"

namespace smtroid::ocarina {

/// The settings take the location out of the game.
bool isLeftOut(const Site& site, const Settings& settings);
bool isShuffled(const Site& site, const Region& region, const Settings& settings);
/// Whether the logic counts the piece of heart above the fortress.
bool reachesFortressHeart(const Settings& settings);
/// For a value of shuffle_ganon_bosskey: whether the key is in the pool.
bool placesGanonsKey(std::string_view mode);
/// A shop's slot that may hold an item of the pool, where the others hold wares.
bool isSpecialDeal(const Site& site, const Settings& settings);

}  // namespace smtroid::ocarina

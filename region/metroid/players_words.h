// What players call flags and item locations, where the data has other names for them.
#pragma once

#include "region/metroid/model/data.h"
#include "region/model/world.h"

namespace smtroid::metroid {

/// Gives the world of the data its aliases: "Kraid" and "DefeatedKraid" for f_DefeatedKraid, and
/// VARIA's name for each item location.
void addPlayersWords(const Data& data, World& world);

}  // namespace smtroid::metroid

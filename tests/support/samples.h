// Seeded random questions about the real game, for the tests and the benchmark alike.
#pragma once

#include "region/game.h"

namespace smtroid::testing {

/// `available` from the Ship with a random tier and inventory, and now and then with `return`.
Json randomInventoryQuery(Game& game, unsigned seed);

/// `reach`, `available`, `beat` or `softlocks` from any node, with a random tier and inventory, and
/// now and then with levels, `return`, `pickups` and rooms to avoid.
Json randomOddStartQuery(Game& game, unsigned seed);

/// `beat` at tier hard, on a shuffle of the game's items that leaves Morph Ball and the first
/// Missiles where they are.
Json randomShuffleQuery(Game& game, unsigned seed);

}  // namespace smtroid::testing

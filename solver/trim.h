// Cuts a route down to what its goal needs.
#pragma once

#include "region/replay.h"
#include "solver/terrain.h"

namespace smtroid {

/// Finds the progress that the route could do without, and plans again for only the rest. If time
/// runs out it returns the best route so far.
Route trim(const Terrain& terrain, Route route);

}  // namespace smtroid

// Cuts a route down to what its goal needs.
#pragma once

#include "region/check/replay.h"
#include "solver/effort.h"

namespace smtroid {

/// Finds the progress that the route could do without, plans again for only the rest, and polishes
/// that. If time runs out it returns the best route so far.
Route trim(const Problem& problem, Route route, const SearchEffort& effort);

}  // namespace smtroid

// Cuts a route down to what its goal needs.
#pragma once

#include "region/check/replay.h"
#include "solver/effort.h"

namespace smtroid {

enum class Trim {
  Progress,
  /// For a long route of the planner's. It needs most of what it gains, so a new plan would be much
  /// the same.
  AndStraighten,
  AndPolish,
};

/// Leaves out the progress that the route can do without. To polish it, it also plans again for
/// only the rest, and looks for better ways. If time runs out it returns the best route so far.
Route trim(const Problem& problem, Route route, const SearchEffort& effort,
           Trim extent = Trim::AndPolish);

}  // namespace smtroid

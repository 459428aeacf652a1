// Makes a real route of an optimistic one. It runs the detours that the route counts on, in order,
// and searches only for a way from the end of each onto the next. The tight stretches, which a
// narrow search misses and a wide one takes seconds over, are kept as the layers found them.
#pragma once

#include <variant>

#include "solver/relax/layers.h"

namespace smtroid {

/// It proves nothing.
struct Unrepaired {
  /// The facts of the last detour that was run, and then of the one that could not be.
  std::vector<FactId> suspects;
  /// One that the route needs, and that lies behind the first suspect.
  std::optional<FactId> boss;
};

/// Pickups refill only once, which layers ignore, so it is of little use where there are any.
/// Its searches that keep every trade-off expand at most `exactLabels` between them.
std::variant<Route, Unrepaired> repairRoute(const SearchContext& context, const Escape& escape,
                                            std::size_t exactLabels = SIZE_MAX);

}  // namespace smtroid

// Makes a route that worked for one player work for another who has a little less. Only the
// stretches that fail are searched again, which takes a small part of the time of a new plan.
#pragma once

#include <optional>

#include "region/check/replay.h"
#include "solver/effort.h"

namespace smtroid {

/// The new route gains the same pickups and flags in the same order. Its absence shows nothing.
std::optional<Route> mendRoute(const Problem& problem, const Route& route,
                               const SearchEffort& effort);

}  // namespace smtroid

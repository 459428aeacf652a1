// Plays a saved route again. A saved step names a strat, which may be several edges, so every
// reading of the route is followed until one is left or none is.
#pragma once

#include <optional>

#include "region/check/replay.h"
#include "region/io/user_json.h"

namespace smtroid {

/// The first step of the result's `route` that cannot be taken, or that does not use, leave and
/// gain what it says. Throws an InputError if the route is malformed.
std::optional<ReplayFailure> replaySavedRoute(const Problem& problem, const Json& result);

}  // namespace smtroid

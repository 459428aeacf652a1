// Reads a route as a result shows it. A step names a strat, which may be several edges, so every
// reading of the route is followed until one is left or none.
#pragma once

#include "queries/core/certifier.h"
#include "region/io/user_json.h"

namespace smtroid {

/// Reads the holder's `route`. Throws Rejected unless it meets the problem and each step is just
/// as it says, and an InputError if it is malformed.
Route readShownRoute(const Problem& problem, const Json& holder, const Deadline& deadline);

/// Empty if the step as it was saved says nothing other than the step as it is now.
std::string differenceOfSteps(const World& world, const Json& saved, const Json& now);

}  // namespace smtroid

// Proposals for a monotone world (see solver/monotone/wiring.h). The closure is the invariant of a
// no. For a yes it says which progress the goal rests on, and the route makes that progress,
// nearest first.
#pragma once

#include <optional>

#include "solver/monotone/reachability.h"
#include "solver/propose.h"

namespace smtroid {

/// Takes the edges of `gains` as far as they are needed, and meets the targets. There is no route
/// only where a step that cannot be repeated is needed twice.
std::optional<Route> routeThrough(const Problem& start, std::span<const EdgeId> gains,
                                  std::span<const Target> targets);

/// Nothing if the world is not monotone, or the general search has to decide.
std::optional<Proposal> proposeMonotone(const Problem& problem, const ProposeOptions& options);

/// The route that proposeMonotone() gives, if it gives one.
std::optional<Route> monotoneRoute(const Problem& problem, const ProposeOptions& options);

/// A route from the start to each wanted goal that has one, and on to `home` if that is given.
std::vector<std::optional<Route>> routesToEach(const Problem& start,
                                               const std::vector<Target>& goals,
                                               const std::vector<bool>& wanted,
                                               const std::optional<Target>& home);

}  // namespace smtroid

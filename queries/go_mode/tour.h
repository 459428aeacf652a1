// A route that works for many placements at once. It looks at every candidate location that it can
// get back from before it counts on any item found there, then does the same with what it found,
// and so on. It does not matter to it which location of a round held which item.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "queries/go_mode/oracle.h"

namespace smtroid {

/// `open` places no known item, and lets every candidate location be emptied; `known` is the
/// placement that the tour is made for. It starts with `approach`, which picks up no known item.
/// The levels of its steps are those of a player whom no known item refills, and who gets the use
/// of each only at the end of its round.
std::optional<std::vector<ReplayedStep>> planTour(const Problem& open,
                                                  const IdSet<LocationId>& candidates,
                                                  const Placement& known,
                                                  std::span<const ReplayedStep> approach,
                                                  Oracle& oracle);

}  // namespace smtroid

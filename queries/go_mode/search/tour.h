// A route that works for many placements at once. It looks at every candidate location that it can
// get back from before it counts on any item found there, then does the same with what it found,
// and so on. It does not matter to it which location of a round held which item. Only where a round
// finds nothing does it go straight for a location, as for an item that is its own way out.
#pragma once

#include <optional>
#include <vector>

#include "queries/go_mode/search/oracle.h"
#include "region/model/progress.h"

namespace smtroid {

/// `open` places no known item, and lets every candidate location be emptied; `known` is the
/// placement that the tour is made for. The levels of its steps are those of a player who gets the
/// use of an item only at the end of its round, and no refill from it.
std::optional<std::vector<ReplayedStep>> planTour(const Problem& open,
                                                  const IdSet<LocationId>& candidates,
                                                  const Placement& known, Oracle& oracle);

}  // namespace smtroid

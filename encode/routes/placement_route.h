// For which placements one route works. The answer is a formula over the placement, with no other
// variable, so Z3 rules out just those placements for which it finds every step to pass.
//
// Each step starts from the levels that the route states before it, and must leave at least those
// that it states after it. That loses nothing but generality, since requirements are monotone in
// the levels. Items are not taken to be harmless: their counts, the capacities and the effects of
// pickups are all terms.
#pragma once

#include <optional>
#include <vector>

#include "encode/routes/placement_terms.h"
#include "region/check/replay.h"

namespace smtroid {

/// The route for one placement. Where the problem does not allow an item to be taken, it goes the
/// same way on the same terms, and leaves the item.
Route leavingItems(const Problem& problem, const std::vector<ReplayedStep>& steps);

/// `problem` places only the items that lie in the same place in every placement, and allows every
/// step of the route. Known items of the `ignored` kinds are left where they lie.
TermId routeWorks(Terms& terms, const Problem& problem, const PlacementTerms& placements,
                  const IdSet<ItemId>& ignored, const std::vector<ReplayedStep>& route);

}  // namespace smtroid

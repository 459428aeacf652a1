// Finds which of the facts that a route gains it cannot do without.
#pragma once

#include "solver/plan/itinerary.h"

namespace smtroid {

/// Cuts out the steps on the spot that gain only what is not needed, and returns the facts that
/// are. The `kept` ones stay in the route, and are not among those.
IdSet<FactId> dropIdleProgress(Itinerary& itinerary, const SearchContext& context,
                               const IdSet<FactId>& kept);

}  // namespace smtroid

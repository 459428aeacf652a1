// `items` does not say where an item was found. If go mode may also pick that item up, some of its
// locations must be empty already, or it would count twice.
#pragma once

#include <map>

#include "region/model/problem.h"

namespace smtroid {

/// The locations that the `untold` items are taken to have come from: those first within reach, as
/// that is the worst for the player. Any that `start` cannot reach are ordered with `later` held as
/// well. The world must have a wiring.
IdSet<LocationId> presumedOrigins(Problem start, IdVector<ItemId, int> untold,
                                  const std::map<ItemId, int>& later);

}  // namespace smtroid

// The coarsest closure: one upper bound on the levels at each vertex.
#pragma once

#include "region/model/invariant.h"
#include "region/model/problem.h"
#include "region/support/deadline.h"

namespace smtroid {

/// Fronts of one label at most, for the facts of the layer. The start's levels are the capacities.
Fronts boundLevels(const Problem& problem, const Layer& layer, const Deadline& deadline);

}  // namespace smtroid

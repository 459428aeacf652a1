// The few steps at the edge of what can be reached that matter for a goal.
#pragma once

#include "region/model/invariant.h"
#include "solver/explain/remedies.h"

namespace smtroid {

/// Where each remedy's route leaves what can be reached. Failing that, the ways out of it that are
/// nearest to the goal.
std::vector<Blockage> findBlocked(const Problem& problem, const Invariant& reached,
                                  const std::vector<Remedy>& remedies);

}  // namespace smtroid

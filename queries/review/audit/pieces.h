// An edit mostly leaves a long requirement as it was, with a cost changed here and there. Z3 is
// slow on the whole, and quick on the parts that differ. Those are enough, since requirements are
// monotone: if a rival does as well in each part, it comes to the next with as much as the way.
#pragma once

#include <span>
#include <vector>

#include "queries/review/audit/dominance.h"

namespace smtroid::audit {

/// What is met in turn, with every AllOf taken apart.
std::vector<RequirementId> stepsOf(const RequirementPool& pool, RequirementId requirement);
/// The one that differs from the way in the fewest parts. There must be one.
RequirementId closestTo(const RequirementPool& pool, RequirementId way,
                        std::span<const RequirementId> others);

/// Ways to split the contest into smaller ones. If the way loses all those of one split, it loses
/// this one.
std::vector<std::vector<Contest>> splitsOf(CommonWorld& common, const Contest& contest);

}  // namespace smtroid::audit

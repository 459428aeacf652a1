#include "solver/relax/estimate.h"

#include "solver/relax/closure.h"

namespace smtroid::audit {

IdSet<LocationId> estimateLocations(Problem start, const Deadline& deadline) {
  // The first target can never be met, and the second marks the steps that show a location.
  const auto touches = [](const Step& step) { return step.kind == Step::Kind::Touch; };
  start.targets.assign(2, {});
  start.targets[1].steps = start.world->stepsWhere(touches);
  const SearchContext context(start, {deadline});
  return Closure(context).touched();
}

}  // namespace smtroid::audit

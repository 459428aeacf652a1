#include "solver/plan/mend.h"

#include <algorithm>

#include "solver/plan/portfolio.h"
#include "solver/search/walk.h"

namespace smtroid {
namespace {

constexpr std::size_t kLabelsForALeg = 10'000;

/// The pickup or flag that the step is for, or kNo. Doors and locks are opened in passing.
FactId aimOf(const Problem& problem, EdgeId edge, const Walk& walk) {
  for (const FactId fact : problem.gainsOf(problem.world->stepOf(edge), walk.progress.facts)) {
    const Fact::Kind kind = problem.world->facts[fact].kind;
    if (kind == Fact::Kind::Location || kind == Fact::Kind::Flag) return fact;
  }
  return kNo<FactId>;
}

std::optional<Route> wayFrom(const SearchContext& context, const Walk& walk, FactId aim) {
  const World& world = context.world();
  Problem rest = restAfter(context, walk);
  if (aim != kNo<FactId>) {
    const LocationId location = world.facts[aim].location;
    rest.targets = {location == kNo<LocationId> ? Target::setting(world, aim)
                                                : Target::emptying(world, location)};
  }
  return planRoute(rest, context.effort(), {.last = PlanStage::Direct, .labels = kLabelsForALeg});
}

}  // namespace

std::optional<Route> mendRoute(const Problem& problem, const Route& route,
                               const SearchEffort& effort) {
  const SearchContext context(problem, effort);
  Walker walker(context);
  Walk walk = walker.start();
  for (auto first = route.begin(); first != route.end() && !walker.finished(walk);) {
    const auto last = std::find_if(first, route.end() - 1, [&](EdgeId edge) {
      return aimOf(problem, edge, walk) != kNo<FactId>;
    });
    const Walk before = walk;
    if (!walker.extend(walk, {first, last + 1})) {
      const bool ends = last + 1 == route.end();
      const std::optional<Route> way =
          wayFrom(context, before, ends ? kNo<FactId> : aimOf(problem, *last, before));
      walk = before;
      if (!way || !walker.extend(walk, *way)) return std::nullopt;
    }
    first = last + 1;
  }
  return walker.finished(walk) ? std::optional(std::move(walk.route)) : std::nullopt;
}

}  // namespace smtroid

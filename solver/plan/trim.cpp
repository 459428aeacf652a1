#include "solver/plan/trim.h"

#include "solver/monotone/routes.h"
#include "solver/plan/idle_progress.h"
#include "solver/plan/polish.h"
#include "solver/plan/portfolio.h"

namespace smtroid {
namespace {

/// A short route has little to gain from a long search.
constexpr std::size_t kLabelsForAStep = 200;

/// Plans the steps from `first` on again, for only the progress that is needed, and keeps the new
/// ones if they are fewer.
bool replan(Itinerary& itinerary, const SearchContext& context, const IdSet<FactId>& needed,
            std::size_t first, PlanRequest request) {
  const std::size_t length = itinerary.route().size();
  const Walk walk = itinerary.walkTo(first);
  if (itinerary.walker().finished(walk)) return false;
  const Problem rest = restAfter(context, walk);
  // The planner goes through a step that may do harm only if it is after that fact.
  request.only = needed;
  for (const FactId fact : itinerary.before(length).progress->facts.members()) {
    if (context.mayHarm(fact) && rest.itemOf(fact) == kNo<ItemId>) request.only->insert(fact);
  }
  request.labels =
      std::clamp<std::size_t>(kLabelsForAStep * length, kQuickLabels / 8, kQuickLabels / 2);
  const std::optional<Route> route = planRoute(rest, context.effort(), request);
  return route && first + route->size() < length && itinerary.replace(first, length, *route);
}

/// Just after the last boss before the last pickup, if a flag is set between those two.
std::optional<std::size_t> startOfLastErrands(const Itinerary& itinerary,
                                              const SearchContext& context) {
  bool pickup = false;
  bool flag = false;
  for (std::size_t position = itinerary.route().size(); position-- > 0;) {
    for (const FactId id : itinerary.gainsAt(position)) {
      const Fact& fact = context.world().facts[id];
      if (pickup && fact.milestone) return flag ? std::optional(position + 1) : std::nullopt;
      flag = flag || (pickup && fact.kind == Fact::Kind::Flag);
      pickup = pickup || fact.kind == Fact::Kind::Location;
    }
  }
  return std::nullopt;
}

/// Returns the facts that the route then needs.
IdSet<FactId> putInOrder(Itinerary& itinerary, const SearchContext& context) {
  IdSet<FactId> needed = dropIdleProgress(itinerary, context, {});
  if (needed.empty()) return needed;
  if (replan(itinerary, context, needed, 0, {})) needed = dropIdleProgress(itinerary, context, {});
  const std::optional<std::size_t> errands = startOfLastErrands(itinerary, context);
  if (errands && replan(itinerary, context, needed, *errands, {.errandsFirst = true}))
    needed = dropIdleProgress(itinerary, context, {});
  return needed;
}

}  // namespace

Route trim(const Problem& problem, Route route, const SearchEffort& effort, Trim extent) {
  if (auto quick = monotoneRoute(problem, {})) return std::move(*quick);
  const SearchContext context(problem, effort);
  std::optional<Itinerary> itinerary;
  try {
    Polisher polisher(context, itinerary.emplace(context, route));
    if (extent == Trim::Progress) {
      dropIdleProgress(*itinerary, context, {});
      return itinerary->route();
    }
    polisher.goStraightFor(putInOrder(*itinerary, context));
    if (problem.pickups && isToWin(problem)) {
      // With more to spend, fewer trips for refills and for other pickups are needed.
      const IdSet<FactId> gathered = polisher.takeWhatIsOnTheWay();
      polisher.improveRooms(Polisher::Refills::All);
      const IdSet<FactId> needed = dropIdleProgress(*itinerary, context, gathered);
      polisher.goStraightFor(needed);
      // A trip that has gone may have been all that an earlier one was for.
      polisher.goStraightFor(needed);
    }
    polisher.improveLegs();
    polisher.cutTrips();
    polisher.improveRooms(Polisher::Refills::Vital);
  } catch (const Interrupted&) {
    if (!itinerary) return route;
  }
  return itinerary->settle();
}

}  // namespace smtroid

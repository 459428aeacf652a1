#include "solver/plan/trim.h"

#include "solver/monotone/routes.h"
#include "solver/plan/polish.h"
#include "solver/plan/portfolio.h"

namespace smtroid {
namespace {

/// The facts that the route cannot do without, if it has the `kept` ones. Going backwards, each is
/// tried against only the later ones that were needed.
IdSet<FactId> neededBy(Itinerary& itinerary, const SearchContext& context,
                       const IdSet<FactId>& kept) {
  const Route& route = itinerary.settle();
  Walker& walker = itinerary.walker();
  IdSet<FactId> needed;
  IdSet<FactId> ignored;
  Route rest;
  for (std::size_t position = route.size(); position-- > 0;) {
    const auto finishes = [&] {
      context.deadline().check();
      Walk walk = itinerary.walkTo(position);
      return walker.extend(walk, rest, ignored) && walker.finished(walk);
    };
    const std::vector<FactId> gains = itinerary.gainsAt(position);
    const Edge& edge = context.world().edges()[route[position]];
    const bool onTheSpot = edge.from == edge.to && !gains.empty() && !kept.contains(gains.front());
    if (onTheSpot && finishes()) continue;
    rest.insert(rest.begin(), route[position]);
    for (const FactId fact : gains) {
      if (kept.contains(fact)) continue;
      ignored.insert(fact);
      if ((onTheSpot && gains.size() == 1) || context.mayHarm(fact) || !finishes()) {
        ignored.erase(fact);
        needed.insert(fact);
      }
    }
  }
  itinerary.replace(0, route.size(), rest);
  itinerary.settle();
  return needed;
}

/// Plans again for only the progress that the route needs, for as long as that helps much.
IdSet<FactId> replan(Itinerary& itinerary, const SearchContext& context) {
  constexpr int kMostRounds = 3;
  IdSet<FactId> needed = neededBy(itinerary, context, {});
  for (int round = 0; round < kMostRounds && !needed.empty(); ++round) {
    const std::size_t length = itinerary.route().size();
    const std::optional<Route> route = planRoute(context, {.only = needed, .labels = kQuickLabels});
    if (!route || route->size() > length || !itinerary.replace(0, length, *route)) break;
    const IdSet<FactId> before = std::exchange(needed, neededBy(itinerary, context, {}));
    if (needed == before || route->size() > length - length / 6) break;
  }
  return needed;
}

}  // namespace

Route trim(const Problem& problem, Route route, const SearchEffort& effort) {
  if (auto quick = monotoneRoute(problem, {})) return std::move(*quick);
  const SearchContext context(problem, effort);
  std::optional<Itinerary> itinerary;
  try {
    Polisher polisher(context, itinerary.emplace(context, route));
    polisher.goStraightFor(replan(*itinerary, context));
    if (problem.pickups && isToWin(problem)) {
      // With more to spend, fewer trips for refills and for other pickups are needed.
      const IdSet<FactId> gathered = polisher.takeWhatIsOnTheWay();
      polisher.improveRooms(Polisher::Refills::All);
      polisher.goStraightFor(neededBy(*itinerary, context, gathered));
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

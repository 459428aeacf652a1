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

/// Just after the last boss before the last pickup, if the route goes back after that pickup to
/// where it has set a flag between those two.
std::optional<std::size_t> startOfLastErrands(const Itinerary& itinerary,
                                              const SearchContext& context) {
  IdSet<RoomId> afterPickup;
  bool pickup = false;
  bool goesBack = false;
  for (std::size_t position = itinerary.route().size(); position-- > 0;) {
    const RoomId room = context.world().stepOf(itinerary.route()[position]).room;
    for (const FactId id : itinerary.gainsAt(position)) {
      const Fact& fact = context.world().facts[id];
      if (pickup && fact.milestone) return goesBack ? std::optional(position + 1) : std::nullopt;
      goesBack =
          goesBack || (pickup && fact.kind == Fact::Kind::Flag && afterPickup.contains(room));
      pickup = pickup || fact.kind == Fact::Kind::Location;
    }
    if (!pickup) afterPickup.insert(room);
  }
  return std::nullopt;
}

/// A playthrough keeps its tanks and packs, unless a shorter way leaves them out.
IdSet<FactId> expansionsOn(const Itinerary& itinerary, const SearchContext& context) {
  IdSet<FactId> expansions;
  for (const FactId fact : itinerary.before(itinerary.route().size()).progress->facts.members()) {
    if (context.expands(fact)) expansions.insert(fact);
  }
  return expansions;
}

/// Returns the facts that the route then needs.
IdSet<FactId> putInOrder(Itinerary& itinerary, const SearchContext& context) {
  const bool playthrough = isPlaythrough(context.problem());
  const IdSet<FactId> kept = playthrough ? expansionsOn(itinerary, context) : IdSet<FactId>();
  IdSet<FactId> needed = dropIdleProgress(itinerary, context, kept);
  const auto replanFrom = [&](std::size_t first, const PlanRequest& request) {
    IdSet<FactId> wanted = needed;
    wanted.insertAll(kept);
    if (!wanted.empty() && replan(itinerary, context, wanted, first, request))
      needed = dropIdleProgress(itinerary, context, kept);
  };
  // A playthrough needs most of what it gains, so a new plan would be much the same.
  if (!playthrough) replanFrom(0, {});
  if (const auto errands = startOfLastErrands(itinerary, context))
    replanFrom(*errands, {.errandsFirst = true});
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
    polisher.goStraightFor(
        extent == Trim::AndStraighten ? dropIdleProgress(*itinerary, context, {})
                                      : putInOrder(*itinerary, context),
        isPlaythrough(problem) ? Polisher::Refills::All : Polisher::Refills::None);
    // A playthrough's legs are short, and nearly all as the planner found them.
    if (!isPlaythrough(problem)) polisher.improveLegs();
    polisher.cutTrips();
    polisher.improveRooms();
  } catch (const Interrupted&) {
    if (!itinerary) return route;
  }
  return itinerary->settle();
}

}  // namespace smtroid

#include "queries/softlocks/search/ways_in.h"

#include <algorithm>

#include "region/support/parallel.h"

namespace smtroid {
namespace {

/// So few ways in are each worth a search of their own.
constexpr std::size_t kFewLosses = 8;
/// Of all the ways in that have been shortened. Each step costs about a fifth of a millisecond.
constexpr std::size_t kMostSteps = 1'600;
constexpr std::size_t kLongWay = 400;

class Shortener {
 public:
  Shortener(SoftlockLedger& ledger, Scout& scout, Effort& effort)
      : ledger_(ledger),
        world_(*ledger.problem().world),
        scout_(scout),
        effort_(effort),
        waiting_(farthestSuspects(ledger)) {}

  /// Once one way in is short, a search from somewhere on it serves for many more.
  void run() {
    while (!waiting_.empty() && !isSpent()) {
      // The nearest is the least likely to be served by the farthest.
      std::vector<MomentId> both = {waiting_.front(), waiting_.back()};
      both.resize(std::min(both.size(), waiting_.size()));
      const std::vector<Route> routes = shortenEach(both);
      for (const Route& route : routes) note(route);
      for (const Route& route : routes) {
        if (wantsScouting()) scoutAfter(upToLastGain(route));
      }
      while (wantsScouting() && branchOff(routes.front())) continue;
    }
  }

 private:
  bool isSpent() const { return steps_ > kMostSteps || effort_.deadline.passed(); }
  bool wantsScouting() const {
    return waiting_.size() >= kFewLosses || (!waiting_.empty() && isSpent());
  }

  std::vector<Route> shortenEach(const std::vector<MomentId>& moments) {
    std::vector<Route> routes(moments.size());
    parallelFor(moments.size(), effort_.jobs, [&](std::size_t at, unsigned /*worker*/) {
      routes[at] = shortWayInto(moments[at]);
    });
    for (const Route& route : routes) steps_ += route.size();
    return routes;
  }

  Route shortWayInto(MomentId moment) const {
    const Problem problem = ledger_.wayInto({moment});
    const Route& known = ledger_.wayIn(moment);
    // A way that gathers everything leans on each pickup for a refill, so trimming leaves it long.
    const std::optional<Route> planned = problem.pickups && known.size() > 2 * kLongWay
                                             ? planRoute(problem, effort_.search(),
                                                         {.first = PlanStage::Gathering,
                                                          .last = PlanStage::Gathering,
                                                          .labels = kQuickLabels / 2})
                                             : std::nullopt;
    const Trim extent =
        planned && planned->size() > kLongWay ? Trim::AndStraighten : Trim::AndPolish;
    const Route route = trim(problem, planned.value_or(known), effort_.search(), extent);
    return tryReplay(problem, route, effort_.deadline) ? route : known;
  }

  void note(const Route& route) {
    ledger_.noteWayIn(route);
    for (const Moments::Occurrence& one : ledger_.moments().along(route))
      std::erase(waiting_, one.moment);
  }

  Route upToLastGain(Route route) const {
    const Problem& problem = ledger_.problem();
    while (!route.empty() &&
           problem.gainsOf(world_.stepOf(route.back()), problem.progress.facts).empty())
      route.pop_back();
    return route;
  }

  /// Searches from the last room that the farthest way in has in common with the route. Returns
  /// whether that served for any.
  bool branchOff(const Route& route) {
    const auto roomOf = [&](EdgeId edge) { return world_.stepOf(edge).room; };
    const Route& way = ledger_.wayIn(waiting_.front());
    const auto common = std::ranges::find_first_of(way.rbegin(), way.rend(), route.begin(),
                                                   route.end(), {}, roomOf, roomOf);
    if (common == way.rend()) return false;
    const std::size_t before = waiting_.size();
    scoutAfter({route.begin(), std::ranges::find(route, roomOf(*common), roomOf)});
    return waiting_.size() < before;
  }

  void scoutAfter(Route prefix) {
    scout_.setOut({.prefix = std::move(prefix)});
    for (const MomentId moment : std::vector(waiting_)) {
      const PlaceId place = ledger_.moments().placeOf(moment);
      if (place == kNo<PlaceId> || std::ranges::count(waiting_, moment) == 0) continue;
      if (const auto way = scout_.routeTo(place)) note(*way);
    }
  }

  SoftlockLedger& ledger_;
  const World& world_;
  Scout& scout_;
  Effort& effort_;
  /// The farthest first.
  std::vector<MomentId> waiting_;
  std::size_t steps_ = 0;
};

}  // namespace

std::vector<MomentId> farthestSuspects(const SoftlockLedger& ledger) {
  const World& world = *ledger.problem().world;
  std::vector<MomentId> suspects = ledger.suspects();
  std::map<MomentId, std::pair<std::size_t, std::size_t>> distances;
  for (const MomentId moment : suspects) {
    IdSet<FactId> flags;
    for (const EdgeId edge : ledger.wayIn(moment)) {
      for (const FactId fact : world.stepOf(edge).sets) {
        if (world.facts[fact].kind == Fact::Kind::Flag) flags.insert(fact);
      }
    }
    distances[moment] = {flags.members().size(), ledger.wayIn(moment).size()};
  }
  std::ranges::stable_sort(suspects, std::greater<>(),
                           [&](MomentId one) { return distances[one]; });
  return suspects;
}

void shortenWaysIn(SoftlockLedger& ledger, Scout& scout, Effort& effort) {
  const Stopwatch watch(effort.timing.search);
  try {
    Shortener(ledger, scout, effort).run();
  } catch (const Interrupted&) {
    return;
  }
}

}  // namespace smtroid

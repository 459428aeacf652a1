#include "queries/inventories/search/goal_boxes.h"

#include <fmt/format.h>

#include <algorithm>

#include "queries/inventories/search/cases.h"
#include "solver/proposals.h"

namespace smtroid {

std::optional<ReplayedRoute> GoalBoxes::replayAt(const Point& point, const Route& route) const {
  effort_.deadline.check();
  const Stopwatch watch(effort_.timing.search);
  return tryReplay(space_.problemAt(point, targets_), route, effort_.deadline);
}

Guess GoalBoxes::probe(const Point& point) {
  if (std::ranges::any_of(insufficient_, [&](const Box& box) { return box.contains(point); }))
    return LikelyNo();
  if (auto route = knownRouteAt(point)) return Yes{std::move(*route)};
  return searchAt(point);
}

std::optional<ReplayedRoute> GoalBoxes::knownRouteAt(const Point& point) {
  // The latest route was found nearest to the boundary.
  for (auto known = routes_.rbegin(); known != routes_.rend(); ++known) {
    if (!liesUnder(known->uses, point)) continue;
    if (auto route = replayAt(point, known->route)) return route;
  }
  if (!isLarge()) return std::nullopt;
  // The same steps often do with other weapons, or another mix of tanks.
  for (const Route* known : routesNear(point)) {
    std::optional<ReplayedRoute> route = replayAt(point, *known);
    if (!route) continue;
    note(point, *route);
    return route;
  }
  return std::nullopt;
}

void GoalBoxes::note(const Point& point, const ReplayedRoute& route) {
  routes_.push_back({space_.usedBy(route, point), route.edges()});
  sufficient_.push_back(point);
}

Guess GoalBoxes::searchAt(const Point& point) {
  Guess decision = mendOrSearch(point);
  if (const auto* yes = std::get_if<Yes>(&decision)) {
    note(point, yes->route);
  } else if (std::holds_alternative<LikelyNo>(decision)) {
    insufficient_.push_back({point, point});
  }
  return decision;
}

std::vector<const Route*> GoalBoxes::routesNear(const Point& point) const {
  constexpr std::size_t kTried = 8;
  std::vector<std::pair<double, const Route*>> all;
  for (auto known = routes_.rbegin(); known != routes_.rend(); ++known) {
    double lack = 0;
    for (std::size_t at = 0; at < point.size(); ++at) {
      if (known->uses[at] > point[at]) lack += 1 - 1.0 * point[at] / known->uses[at];
    }
    all.emplace_back(lack, &known->route);
  }
  std::ranges::stable_sort(all, {}, &decltype(all)::value_type::first);
  std::vector<const Route*> near;
  for (const auto& one : all) {
    if (near.size() < kTried &&
        std::ranges::none_of(near, [&](const Route* other) { return *other == *one.second; }))
      near.push_back(one.second);
  }
  return near;
}

Guess GoalBoxes::mendOrSearch(const Point& point) {
  const Problem problem = space_.problemAt(point, targets_);
  const bool mends = isLarge() && !routes_.empty();
  if (mends) {
    const Stopwatch watch(effort_.timing.search);
    const std::optional<Route> route =
        mendRoute(problem, *routesNear(point).front(), effort_.search());
    if (auto replayed = route ? tryReplay(problem, *route, effort_.deadline) : std::nullopt)
      return Yes{std::move(*replayed)};
  }
  // An untrimmed route with pickups takes far more than it needs, and so generalises badly.
  return guess(problem, effort_, {.trim = problem.pickups, .expectNo = mends});
}

Source GoalBoxes::shownAt(const Point& point) {
  if (!isYes(probe(point))) return invariants();
  return [this, point](const Problem& problem) -> Support {
    // The known route may have been found for another inventory, and go out of its way.
    Support direct = search(problem, effort_);
    const auto* route = std::get_if<Route>(&direct);
    return route != nullptr && tryReplay(problem, *route, effort_.deadline)
               ? direct
               : routeAt(point).edges();
  };
}

ReplayedRoute GoalBoxes::routeAt(const Point& point) {
  Guess found = probe(point);
  if (!isYes(found)) throw Rejected("two searches disagree about a route");
  return std::get<Yes>(std::move(found)).route;
}

Point GoalBoxes::leastForRoute(const Point& point) {
  const ReplayedRoute replayed = routeAt(point);
  const Route route = replayed.edges();
  const auto works = [&](const Point& less) { return replayAt(less, route).has_value(); };
  const Point used = space_.usedBy(replayed, point);
  Point least = pushToward(works(used) ? used : point, space_.bottom(), works);
  routes_.push_back({least, route});
  sufficient_.push_back(least);
  return least;
}

bool GoalBoxes::isLarge() const {
  const World& world = space_.world();
  return effort_.engine == Engine::Auto && !world.resources.empty() &&
         world.vertices.size() >= effort_.largeWorld.vertices;
}

Point GoalBoxes::leastUnder(const Point& point) {
  if (!isLarge()) return leastForRoute(point);
  const ReplayedRoute found = routeAt(point);
  Route route = found.edges();
  const auto mends = [&](const Point& less) {
    if (std::ranges::any_of(insufficient_, [&](const Box& box) { return box.contains(less); }))
      return false;
    const Stopwatch watch(effort_.timing.search);
    auto mended = mendRoute(space_.problemAt(less, targets_), route, effort_.search());
    if (mended) route = std::move(*mended);
    return mended.has_value();
  };
  const Point used = space_.usedBy(found, point);
  Point least = pushToward(mends(used) ? used : point, space_.bottom(), mends);
  if (!replayAt(least, route)) return leastForRoute(point);
  routes_.push_back({least, route});
  sufficient_.push_back(least);
  return least;
}

std::optional<Point> GoalBoxes::hopelessUpTo(const Box& box, const Point& ceiling) const {
  if (!isLarge() || space_.variesLocations()) return std::nullopt;
  const Stopwatch watch(effort_.timing.search);
  const auto hopeless = Hopeless::of(space_.problemOver(box, targets_), effort_.search());
  if (!hopeless) return std::nullopt;
  Point granted = box.high;
  return pushToward(box.high, ceiling, [&](const Point& high) {
    if (std::ranges::any_of(sufficient_, [&](const Point& one) { return liesUnder(one, high); }))
      return false;
    Additions more;
    for (std::size_t at = 0; at < high.size(); ++at) {
      if (high[at] > granted[at])
        more.push_back({space_.dimensions()[at].item, high[at] - granted[at]});
    }
    if (!hopeless->staysWith(more)) return false;
    granted = high;
    return true;
  });
}

std::optional<ServedBox> GoalBoxes::checkedBox(const Box& seed) {
  const ReplayedRoute route = routeAt(seed.low);
  Cases cases(space_, effort_);
  cases.ruleOut(space_.conditionFor(space_.problemAt(seed.low, targets_), route, cases.counts(),
                                    cases.terms()),
                "the route fails");
  const auto worksIn = [&](const Box& box) { return !cases.possible(cases.inside(box)); };
  if (worksIn({seed.low, space_.top()})) return ServedBox{{seed.low, space_.top()}, route.edges()};
  if (seed.low != seed.high && !worksIn(seed)) return std::nullopt;
  const Point high = pushToward(seed.high, space_.top(), [&](const Point& top) {
    return worksIn({seed.low, top});
  });
  return ServedBox{{seed.low, high}, route.edges()};
}

ServedBox GoalBoxes::boxOfYes(const Point& point) {
  // The route from a least point serves the most points, unless something in between does harm.
  const Point byRoute = leastForRoute(point);
  Point least = byRoute;
  pushToward(byRoute, space_.bottom(), [&](Point less) {
    std::ranges::transform(less, least, less.begin(), [](int a, int b) { return std::min(a, b); });
    if (less == least) return true;
    if (!std::holds_alternative<Yes>(probe(less))) return false;
    least = leastForRoute(less);
    return true;
  });
  if (auto box = checkedBox({least, point})) return *box;
  if (auto box = least == byRoute ? std::nullopt : checkedBox({byRoute, point})) return *box;
  return *checkedBox({point, point});
}

bool GoalBoxes::noRouteIn(const Box& box) {
  if (std::ranges::any_of(sufficient_, [&](const Point& point) { return box.contains(point); }))
    return false;
  const Problem problem = space_.problemOver(box, targets_);
  if (effort_.engine == Engine::Auto) {
    const Stopwatch watch(effort_.timing.search);
    if (hasQuickInvariant(problem, effort_.search())) return true;
  }
  return std::holds_alternative<LikelyNo>(probe(box.high)) &&
         std::holds_alternative<LikelyNo>(guess(problem, effort_, kExpectingNo));
}

Box GoalBoxes::boxOfNo(const Point& point, const Point& ceiling) {
  Box box{point, point};
  box.low = pushToward(point, space_.bottom(), [&](const Point& low) {
    return noRouteIn({low, box.high});
  });
  const auto holds = [&](const Point& high) { return noRouteIn({box.low, high}); };
  const std::optional<Point> hopeless = hopelessUpTo(box, ceiling);
  box.high = hopeless && holds(*hopeless) ? *hopeless
                                          : pushToward(point, hopeless.value_or(ceiling), holds);
  insufficient_.push_back(box);
  return box;
}

}  // namespace smtroid

#include "queries/inventories/goal_boxes.h"

#include <fmt/format.h>

#include <algorithm>

#include "queries/inventories/cases.h"
#include "solver/proposals.h"

namespace smtroid {
namespace {

constexpr ProposeOptions kExpectingNo{.trim = false, .expectNo = true};

/// Such as " with at least 1 Morph, no Varia, at most 2 ETank".
std::string wordsFor(const Space& space, const Box& box) {
  std::string words;
  for (std::size_t at = 0; at < box.low.size(); ++at) {
    const std::string& name = space.dimensions()[at].name;
    const auto add = [&](const std::string& bound) {
      words += fmt::format("{} {} {}", words.empty() ? " with" : ",", bound, name);
    };
    if (box.low[at] > 0) add(fmt::format("at least {}", box.low[at]));
    if (box.high[at] < space.top()[at])
      add(box.high[at] == 0 ? "no" : fmt::format("at most {}", box.high[at]));
  }
  return words;
}

}  // namespace

std::vector<Refutation> refutationsOf(const std::vector<Evidence>& evidence) {
  std::vector<Refutation> all;
  for (const Evidence& one : evidence) {
    for (Refutation& refutation : refutationsOf(one.subject, one.problem, one.decision))
      all.push_back(std::move(refutation));
  }
  return all;
}

bool isYes(const Decision& decision) {
  if (verdictOf(decision) == Verdict::Unknown) throw Interrupted(reasonOf(decision));
  return verdictOf(decision) == Verdict::Yes;
}

Decision decideUnproved(const Problem& problem, Effort& effort, const ProposeOptions& options) {
  Effort unproved = effort;
  unproved.certify = false;
  Decision decision = decide(problem, unproved, options);
  effort.timing = unproved.timing;
  effort.deadline.check();
  return decision;
}

Evidence refute(std::string subject, Problem problem, Effort& effort) {
  Decision decision = decide(problem, effort, kExpectingNo);
  if (isYes(decision)) {
    throw Interrupted(
        "two searches disagree about a route; this is a fault in smtroid, so please report it");
  }
  return {std::move(subject), std::move(problem), std::move(decision)};
}

Evidence refute(const Space& space, const Box& box, const std::vector<Target>& targets,
                const std::string& phrase, Effort& effort) {
  return refute(phrase + wordsFor(space, box), space.problemOver(box, targets), effort);
}

std::optional<ReplayedRoute> GoalBoxes::replayAt(const Point& point, const Route& route) const {
  effort_.deadline.check();
  const Stopwatch watch(effort_.timing.search);
  return tryReplay(space_.problemAt(point, targets_), route);
}

Decision GoalBoxes::probe(const Point& point) {
  if (std::ranges::any_of(insufficient_, [&](const Box& box) { return box.contains(point); }))
    return No{};
  // The latest route was found nearest to the boundary.
  for (auto known = routes_.rbegin(); known != routes_.rend(); ++known) {
    if (!liesUnder(known->uses, point)) continue;
    if (auto route = replayAt(point, known->route)) return Yes{std::move(*route)};
  }
  const Problem problem = space_.problemAt(point, targets_);
  // An untrimmed route with pickups takes far more than it needs, and so generalises badly.
  Decision decision = decideUnproved(problem, effort_, {.trim = problem.pickups});
  if (const auto* yes = std::get_if<Yes>(&decision)) {
    routes_.push_back({space_.usedBy(yes->route, point), yes->route.edges()});
    sufficient_.push_back(point);
  } else if (verdictOf(decision) == Verdict::No) {
    insufficient_.push_back({point, point});
  }
  return decision;
}

Evidence GoalBoxes::evidenceAt(const Point& point, std::string subject) {
  Problem problem = space_.problemAt(point, targets_);
  Decision known = probe(point);
  if (!isYes(known)) return refute(std::move(subject), std::move(problem), effort_);
  // The known route may have been found for another inventory, and go out of its way.
  Decision direct = decide(problem, effort_);
  return {std::move(subject), std::move(problem),
          std::move(verdictOf(direct) == Verdict::Yes ? direct : known)};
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

std::optional<Box> GoalBoxes::checkedBox(const Box& seed) {
  Cases cases(space_, effort_);
  cases.ruleOut(space_.conditionFor(space_.problemAt(seed.low, targets_), routeAt(seed.low),
                                    cases.counts(), cases.terms()),
                "the route fails");
  const auto worksIn = [&](const Box& box) { return !cases.possible(cases.inside(box)); };
  if (worksIn({seed.low, space_.top()})) return Box{seed.low, space_.top()};
  if (seed.low != seed.high && !worksIn(seed)) return std::nullopt;
  return Box{seed.low, pushToward(seed.high, space_.top(), [&](const Point& high) {
               return worksIn({seed.low, high});
             })};
}

Box GoalBoxes::boxOfYes(const Point& point) {
  // The route from a least point serves the most points, unless something in between does harm.
  const Point byRoute = leastForRoute(point);
  Point least = byRoute;
  pushToward(byRoute, space_.bottom(), [&](Point less) {
    std::ranges::transform(less, least, less.begin(), [](int a, int b) { return std::min(a, b); });
    if (less == least) return true;
    if (verdictOf(probe(less)) != Verdict::Yes) return false;
    least = leastForRoute(less);
    return true;
  });
  if (auto box = checkedBox({least, point})) return *box;
  if (auto box = least == byRoute ? std::nullopt : checkedBox({byRoute, point})) return *box;
  return checkedBox({point, point}).value_or(Box{point, point});
}

bool GoalBoxes::noRouteIn(const Box& box) {
  if (std::ranges::any_of(sufficient_, [&](const Point& point) { return box.contains(point); }))
    return false;
  const Problem problem = space_.problemOver(box, targets_);
  if (effort_.engine == Engine::Auto) {
    const Stopwatch watch(effort_.timing.search);
    if (hasQuickInvariant(problem, effort_.search())) return true;
  }
  return verdictOf(probe(box.high)) == Verdict::No &&
         verdictOf(decideUnproved(problem, effort_, kExpectingNo)) == Verdict::No;
}

Box GoalBoxes::boxOfNo(const Point& point) {
  Box box{point, point};
  box.low = pushToward(point, space_.bottom(), [&](const Point& low) {
    return noRouteIn({low, box.high});
  });
  box.high = pushToward(point, space_.top(), [&](const Point& high) {
    return noRouteIn({box.low, high});
  });
  insufficient_.push_back(box);
  return box;
}

}  // namespace smtroid

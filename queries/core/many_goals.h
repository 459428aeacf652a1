// Settles many goals at once. One search finds most of the routes. Then the question is whether any
// goal that is left can be met: a yes starts another search from where its route leads, and the no
// at the end is the proof for all the rest. With Z3 alone there are no searches, only those
// questions.
#pragma once

#include <functional>
#include <map>
#include <optional>

#include "queries/core/verdict.h"

namespace smtroid {

/// Asks the problem that `anyLeft` gives, and hands its route to `learn`, until there is no problem
/// or no route. Returns that last no or unknown. The first `likelyYeses` are expected to have
/// routes.
std::optional<Evidence> askUntilNo(const std::function<std::optional<Problem>()>& anyLeft,
                                   const std::function<void(const Route&)>& learn, Effort& effort,
                                   int likelyYeses = 0);

struct ManyGoals {
  /// Its targets are to be met after each goal.
  Problem start;
  std::vector<Target> goals{};
  /// For each goal, whether it is asked about.
  std::vector<bool> wanted{};
  /// From a goal to another that is no longer asked about once it is met.
  std::map<std::size_t, std::size_t> supersedes{};
  /// Routes that met the goals from another start, to try first.
  const Routes* earlier = nullptr;
  /// If only so many are likely to be met, they are asked for one by one.
  std::optional<int> few{};

  void add(Target goal) {
    goals.push_back(std::move(goal));
    wanted.push_back(true);
  }
  Problem problemFor(const Target& goal) const {
    Problem problem = start;
    problem.targets.insert(problem.targets.begin(), goal);
    return problem;
  }
};

struct MetGoals {
  /// For each goal.
  std::vector<std::optional<ReplayedRoute>> routes;
  /// About all that are wanted and have no route; absent if there are none.
  std::optional<Evidence> rest{};
};

MetGoals meetEach(ManyGoals goals, Effort& effort);

/// The route, cut down to what the problem needs.
ReplayedRoute shortened(const Problem& problem, ReplayedRoute route, Effort& effort);

}  // namespace smtroid

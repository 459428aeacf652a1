// Finds routes to many goals with one search. What it misses is left to propose().
#pragma once

#include <optional>
#include <vector>

#include "solver/plan/planner.h"

namespace smtroid {

class Sweep {
 public:
  /// Each goal is a set of steps to take. With `home`, a route then has to get to one of its
  /// vertices. The start's own targets play no part.
  Sweep(const Problem& start, const std::vector<Target>& goals, std::optional<Target> home,
        const Deadline& deadline, EvaluatorPool* evaluators);

  /// Routes that start with `prefix` and then, if `absorb`, make all the progress that has a way
  /// back. There is one entry for each goal; only those that are `wanted` are looked for.
  std::vector<std::optional<Route>> after(const Route& prefix, bool absorb,
                                          const std::vector<bool>& wanted);

 private:
  struct Hit {
    LabelId from;
    EdgeId edge;
    Front after;
  };
  static Problem markingGoals(Problem start, const std::vector<Target>& goals);
  std::optional<Route> finish(const std::vector<Hit>& hits);

  const std::vector<Target>& goals_;
  std::optional<Target> home_;
  Problem problem_;
  SearchContext context_;
  Walker walker_;
  Search outward_;
  Search homeward_;
};

}  // namespace smtroid

// Finds routes to every place with one search, and then ways on from them to a goal. It only
// proposes, and what it misses is left to propose().
#pragma once

#include <optional>

#include "solver/plan/planner.h"

namespace smtroid {

class Scout {
 public:
  /// The start's own targets play no part.
  Scout(const Problem& start, const Target& goal, const Deadline& deadline);

  /// Searches from the end of `prefix`; if `absorb`, after making all the progress that has a way
  /// back. The other calls answer from the latest search.
  void setOut(const Route& prefix, bool absorb);
  /// A route that ends standing at the place.
  std::optional<Route> routeTo(PlaceId place);
  /// A route that stands at the place, and then meets the goal.
  std::optional<Route> routeThrough(PlaceId place);

 private:
  const Target& goal() const { return problem_.targets.back(); }
  void planEnding();
  /// The rest of the route, if the label is as good as at the goal or one step from it.
  std::optional<Route> expandOnward(LabelId id);
  std::optional<Route> afterBase(const Route& path);

  Problem problem_;
  SearchContext context_;
  Planner planner_;
  Walker walker_;
  /// At the progress of `base_`.
  Evaluator evaluator_;
  Search outward_;
  Search onward_;
  /// Where the outward search starts.
  Walk base_;
  /// From there to the goal. It serves where the goal takes progress, which `onward_` never makes.
  std::optional<Route> ending_;
  /// The best labels of the outward search that stand at each place.
  IdVector<PlaceId, std::vector<LabelId>> arrivals_;
};

}  // namespace smtroid

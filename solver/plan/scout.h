// Finds routes to every place with one search, and then ways on from them to a goal. It only
// proposes, and what it misses is left to propose().
#pragma once

#include <memory>
#include <optional>

#include "solver/plan/portfolio.h"

namespace smtroid {

class Scout {
 public:
  /// The goal is the problem's last target. If there are `tolls`, steps that stay on the spot and
  /// only take away, to stand at a place is also to take its toll.
  static std::unique_ptr<Scout> of(const Problem& problem, IdSet<StepId> tolls,
                                   const SearchEffort& effort);
  virtual ~Scout() = default;

  /// The other calls answer from the latest search.
  virtual void setOut(const Outset& outset) = 0;
  /// A route that ends standing at the place.
  virtual std::optional<Route> routeTo(PlaceId place) = 0;
  /// A route that stands at the place, and then meets the goal.
  virtual std::optional<Route> routeThrough(PlaceId place) = 0;
  virtual const HeadStarts& headStarts() const = 0;
};

}  // namespace smtroid

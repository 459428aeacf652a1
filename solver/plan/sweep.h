// Finds routes to many goals with one search. What it misses is left to propose().
#pragma once

#include <memory>
#include <optional>

#include "solver/plan/portfolio.h"

namespace smtroid {

class Sweep {
 public:
  /// After a goal, a route has to get to a vertex of the start's last target, if it has any.
  static std::unique_ptr<Sweep> of(const Problem& start, std::vector<Target> goals,
                                   const SearchEffort& effort);
  virtual ~Sweep() = default;

  /// It looks only for the goals that are `wanted`.
  virtual Routes after(const Outset& outset, const std::vector<bool>& wanted) = 0;
  virtual const HeadStarts& headStarts() const = 0;
};

}  // namespace smtroid

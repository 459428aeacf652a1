// Which placements are no seed: they cannot be beaten even with every other item held.
//
// The cause is nearly always that some known items lock each other in. One invariant then rules out
// every placement that puts those items beyond what can be reached without them.
#pragma once

#include <optional>
#include <vector>

#include "queries/go_mode/judge.h"
#include "queries/go_mode/search/oracle.h"
#include "solver/formulas.h"

namespace smtroid {

class SeedFilter {
 public:
  SeedFilter(Placements& placements, Oracle& oracle)
      : placements_(placements), world_(placements.view().world()), oracle_(oracle) {}

  /// If not, the placement is now excluded.

  bool isSeed(const Placement& known);
  /// What has shown it to be one, or null.
  const Route* routeFor(const Placement& known) const;

  /// Its invariant is searched for only if the answer comes to rest on it.
  void exclude(Exclusion exclusion) {
    exclusions_.emplace_back(std::move(exclusion), oracle_.evidence());
  }
  /// For each exclusion, that a placement is not among its own.
  const std::vector<TermId>& notExcluded();
  /// Gives the covering just the exclusions that leave the solver no placement.
  void addExclusions(SmtSolver& solver, Covering& covering);
  /// The placement in the solver's model.
  Placement proposedBy(SmtSolver& solver) const;

 private:
  struct Lockout {
    Exclusion exclusion;
    Invariant invariant;
  };

  std::optional<Lockout> lockoutOf(const Placement& known, ItemCounts locked);
  void exclude(const Placement& known, Lockout lockout);

  Placements& placements_;
  const World& world_;
  Oracle& oracle_;
  std::vector<std::pair<Exclusion, Source>> exclusions_;
  std::vector<TermId> notExcluded_;
  std::vector<std::pair<Placement, Route>> seeds_;
};

}  // namespace smtroid

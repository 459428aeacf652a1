// Which placements are no seed: they cannot be beaten even with every other item held.
//
// The cause is nearly always that some known items lock each other in. One invariant then rules out
// every placement that puts those items beyond what can be reached without them.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "queries/go_mode/placements.h"
#include "queries/go_mode/search/oracle.h"

namespace smtroid {

using Exclusions = std::vector<std::pair<Exclusion, Source>>;

class SeedFilter {
 public:
  /// It adds to `exclusions` the placements that it finds to be no seed.
  SeedFilter(Placements& placements, Oracle& oracle, Exclusions& exclusions)
      : placements_(placements),
        world_(placements.view().world()),
        oracle_(oracle),
        exclusions_(exclusions) {}

  bool isSeed(const Placement& known);
  /// What has shown it to be one, or null.
  const Route* routeFor(const Placement& known) const;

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
  Exclusions& exclusions_;
  std::vector<std::pair<Placement, Route>> seeds_;
};

}  // namespace smtroid

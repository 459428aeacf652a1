// The terms in which answers are explained: what more a player could have, and where the way ends.
#pragma once

#include <variant>
#include <vector>

#include "region/model/problem.h"

namespace smtroid {

/// Leave to pick items up on the way.
struct Pickups {
  bool operator==(const Pickups&) const = default;
};

struct Addition {
  /// An item or trick, a fact, a higher level of a resource, or pickups.
  std::variant<ItemId, FactId, ResourceId, Pickups> what;
  int count = 1;
  bool operator==(const Addition&) const = default;
};
using Additions = std::vector<Addition>;

/// A level that outgrows its capacity raises that too. An expansion comes filled, unless its
/// resource is among `unfilled`.
void grant(const World& world, const Additions& additions, Progress& progress, Levels& levels,
           const IdSet<ResourceId>& unfilled = {});

/// The problem of a player who has the additions too.
Problem helpedBy(const Additions& additions, Problem problem, const IdSet<ResourceId>& unfilled);

/// The locations that can be checked with the items of the spheres before.
using Spheres = std::vector<std::vector<LocationId>>;

}  // namespace smtroid

// The terms in which answers are explained: what more a player could have, and where the way ends.
#pragma once

#include <variant>
#include <vector>

#include "region/model/progress.h"

namespace smtroid {

struct Addition {
  /// An item or trick, a fact, or a higher level of a resource.
  std::variant<ItemId, FactId, ResourceId> what;
  int count = 1;
  bool operator==(const Addition&) const = default;
};
using Additions = std::vector<Addition>;

/// A level that outgrows its capacity raises that too. An expansion comes filled, unless its
/// resource is among `unfilled`.
void grant(const World& world, const Additions& additions, Progress& progress, Levels& levels,
           const IdSet<ResourceId>& unfilled = {});

struct Blockage {
  StepId step;
  /// What would let it be taken, all together. Empty if nothing would.
  Additions lacks;
  /// The query forbids it.
  bool avoided = false;
};

/// The locations that can be checked with the items of the spheres before.
using Spheres = std::vector<std::vector<LocationId>>;

}  // namespace smtroid

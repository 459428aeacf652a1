// Something more that a player could have, and how to find a small set of such things.
#pragma once

#include <functional>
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

/// A subset that still suffices, with nothing to spare in its members or their counts. It prefers
/// the earlier candidates. All of them together must suffice.
Additions shrink(const Additions& candidates,
                 const std::function<bool(const Additions&)>& suffices);

}  // namespace smtroid

// Finds out why an optimistic route is no real one.
#pragma once

#include <functional>
#include <optional>

#include "solver/relax/layers.h"

namespace smtroid {

/// The fact, not yet tracked, that the route most plainly cheated on. Absent if there is none left,
/// in which case the route rests on something that is not modelled.
std::optional<FactId> factToTrack(const SearchContext& context, const Escape& escape,
                                  const IdSet<FactId>& tracked);

/// With pickups a route cheats on nearly everything, and the likeliest trap is a flag that closes
/// ways, such as the one that starts the escape. This is one that the route counts on both having
/// and lacking, or else the last that was gained.
std::optional<FactId> likeliestHarm(const SearchContext& context, const Escape& escape,
                                    const IdSet<FactId>& but);

/// Each tracked fact can double the layers, and most were only suspects. This takes those out of
/// the policy that the invariant can do without. It does not try a set that `isInVain`.
void trackFewer(const SearchContext& context, const std::vector<FactId>& suspects,
                LayerPolicy& policy, Invariant& invariant,
                const std::function<bool(const IdSet<FactId>&)>& isInVain = {});

}  // namespace smtroid

// Finds out why an optimistic route is no real one.
#pragma once

#include <optional>

#include "solver/relax/layers.h"
#include "solver/search/walk.h"

namespace smtroid {

/// The fact, not yet tracked, that the route most plainly cheated on. Absent if there is none left,
/// in which case the route rests on something that is not modelled.
std::optional<FactId> factToTrack(const SearchContext& context, const Escape& escape,
                                  const IdSet<FactId>& tracked);

/// A flag that the route counts on having, and later on lacking. No detour mends that.
std::optional<FactId> selfDefeatingHarm(const SearchContext& context, const Escape& escape,
                                        const IdSet<FactId>& but);

/// With pickups a route cheats on nearly everything, and the likeliest trap is a flag that closes
/// ways, such as the one that starts the escape. This is a self-defeating one, or else the last
/// that was gained.
std::optional<FactId> likeliestHarm(const SearchContext& context, const Escape& escape,
                                    const IdSet<FactId>& but);

/// The pickups of each item that the route counts on having few of, as some strats do of tanks.
IdSet<FactId> pickupsShunnedBy(const SearchContext& context, const Escape& escape);

/// Null unless the route is `real` right up to something that is not modelled. Then tracking will
/// not help.
const Step* unmodelledStepAfter(const World& world, const Escape& escape, const Walk& real);

/// Each tracked fact can double the layers, and most were only suspects. This takes the facts out
/// of the policy if there is still an invariant without them all, and gives that one.
void stopTracking(const SearchContext& context, const std::vector<FactId>& facts,
                  LayerPolicy& policy, Invariant& invariant);

}  // namespace smtroid
